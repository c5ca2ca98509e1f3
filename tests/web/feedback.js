// A tester's feedback, from the browser to the desktop's report, which is then opened too.
import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

import { inEachGame, onDesktop, scratch } from "./support.js";

inEachGame("a tester's note and replay reach the report", async (visitor, game) => {
    const note = "<img src=x onerror=alert(1)> was hard";
    const tab = await visitor.open(game);
    await tab.newGame();
    const { hash } = await tab.pause();
    await tab.choose("Feedback");
    await tab.choose("Note");
    await tab.dialog("keyboard");
    await tab.page.keyboard.type(note);
    await tab.widget("was hard");
    await tab.choose("Done");
    await tab.dialog("feedback");

    const people = join(scratch, `${game}-people`);
    mkdirSync(people);
    writeFileSync(join(people, "ann"), await tab.downloadBy("Export as a file"));
    assert.equal(onDesktop(game, "replay", join(people, "ann")).hash, hash);

    const brief = ["--runs", 1, "--only", "runs", "--ticks", 300];
    const made = onDesktop(
        game,
        "playtest",
        ...brief,
        "--people",
        people,
        "--out",
        `${game}-report`,
    );
    assert.equal(JSON.parse(readFileSync(join(scratch, made.summary))).people[0].caveat, "");
    const report = await visitor.visit(pathToFileURL(join(scratch, made.report)).href);
    assert.equal(await report.locator("blockquote").textContent(), note);
});
