// What only a game made for the purpose can show. See turntable/src/main.cpp.
import assert from "node:assert/strict";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { openListening } from "./listening.js";
import { build, inBrowser, onDesktop, scratch } from "./support.js";
import { Tab } from "./tab.js";

const path = "web-tests/turntable/";
const open = async (visitor) => new Tab(await visitor.visit(visitor.addressOf(path)));

// The test answers for every made-up host itself, so nothing is looked up.
function serveEverywhere(context) {
    return context.route(
        (url) => url.hostname.endsWith(".example"),
        (route) => {
            const file = new URL(route.request().url()).pathname;
            const body = '<iframe src="https://games.example/index.html"></iframe>';
            if (file === "/framer") return route.fulfill({ contentType: "text/html", body });
            return route.fulfill({ path: join(build, path, file) });
        },
    );
}

inBrowser(
    "a recorded song comes after play has begun, even if at first it fails",
    async (visitor) => {
        let isUp = false;
        await visitor.context.route("**/late-0.ogg?*", (route) =>
            isUp ? route.continue() : route.fulfill({ status: 503 }),
        );
        const refused = visitor.context.waitForEvent(
            "response",
            (answer) => answer.status() === 503,
        );
        const tab = await openListening(visitor, path);
        await tab.newGame();
        await tab.frame.waitForFunction(() => !window.isHeard());
        await refused;
        isUp = true;
        await tab.frame.waitForFunction(() => window.isHeard());

        const song = readFileSync(join(build, path, "late-0.ogg"));
        assert.ok(!readFileSync(join(build, path, "game.pack")).includes(song));
    },
);

inBrowser("a locked game runs on its own hosts alone", async (visitor) => {
    await serveEverywhere(visitor.context);
    await new Tab(await visitor.visit("https://www.games.example/index.html")).dialog("start");

    const refusal = "can only be played on games.example";
    const copy = await visitor.visit("https://stolengames.example/index.html");
    await copy.getByText(refusal).waitFor();
    const framer = await visitor.visit("https://portal.example/framer");
    await framer.frameLocator("iframe").getByText(refusal).waitFor();
});

inBrowser("a title is text, not markup", async (visitor) => {
    const { page } = await open(visitor);
    assert.equal(await page.locator("h1").textContent(), "<Turn & table>");
});

inBrowser("a save that fails an assertion is refused, and play goes on", async (visitor) => {
    const content = join(scratch, "hardy");
    cpSync(new URL("turntable/content", import.meta.url), content, { recursive: true });
    const rules = join(content, "game.toml");
    writeFileSync(rules, readFileSync(rules, "utf8").replace("100000", "200000"));
    onDesktop("hindsight", "bake", content, "-o", "hardy.pack");
    onDesktop("turntable", "sim", "--pack", "hardy.pack", "--ticks", 100100, "--save", "worn");

    const tab = await open(visitor);
    await tab.pressStart();
    await tab.choose("Load");
    await tab.importFile(join(scratch, "worn"));
    await tab.widget("worn out");
    await tab.choose("OK");
    await tab.choose("Back");
    await tab.choose("New game");
    await tab.playing();
});

inBrowser("a crash is explained", async (visitor) => {
    const tab = await open(visitor);
    await tab.newGame();
    await tab.page.keyboard.press("KeyX");
    await tab.page.getByText(/has crashed.*the record is scratched/s).waitFor();
});
