// The typed line of an adventure, and its whole walkthrough.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { inBrowser, onDesktop, scratch } from "./support.js";

inBrowser("hollow: the walkthrough ends as it does on the desktop", async (visitor) => {
    const { ticks, hash, outcome } = onDesktop("hollow", "sim", "--record", "whole");
    assert.equal(outcome, "won");
    const tab = await visitor.open("hollow");
    await tab.dialog("start");
    assert.deepEqual(await tab.replay(readFileSync(join(scratch, "whole"))), { ticks, hash });
});

inBrowser("hollow: one Backspace deletes one letter, and a held one repeats", async (visitor) => {
    const tab = await visitor.open("hollow");
    const { keyboard } = tab.page;
    await tab.newGame();
    await keyboard.type("read forx");
    await keyboard.press("Backspace");
    await keyboard.type("mabc");
    for (let i = 0; i < 3; ++i) await keyboard.down("Backspace");
    await keyboard.up("Backspace");
    await tab.playing();
    await tab.pause();
    writeFileSync(join(scratch, "typed"), await tab.exportSave());
    assert.match(JSON.stringify(onDesktop("hollow", "inspect", "typed")), /"read form"/);
});
