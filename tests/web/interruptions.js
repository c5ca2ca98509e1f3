// What a browser takes away, and gives back.
import assert from "node:assert/strict";

import { anyGame, inBrowser, inEachGame } from "./support.js";

// Runs in the page. A headless browser never hides a tab, so this does as a real one would: it
// stops the frames, and lets the clock run on.
function allowHiding() {
    const original = window.requestAnimationFrame;
    const parked = [];
    let skipped = 0;
    let hidden = false;
    Object.defineProperty(document, "hidden", { get: () => hidden });
    window.requestAnimationFrame = (call) =>
        original((time) => (hidden ? parked.push(call) : call(time + skipped)));
    window.setHidden = (now) => {
        hidden = now;
        skipped += 5 * 60 * 1000;
        document.dispatchEvent(new Event("visibilitychange"));
        parked.splice(0).forEach(window.requestAnimationFrame);
        return window.hindsight.status();
    };
}

inEachGame("a lost context pauses, and comes back with the game intact", async (visitor, game) => {
    const tab = await visitor.open(game);
    await tab.newGame();
    await tab.frame.evaluate(() => {
        const gl = document.querySelector("canvas").getContext("webgl2");
        window.context = gl.getExtension("WEBGL_lose_context");
        window.context.loseContext();
    });
    await tab.frame.getByText("taken the graphics away").waitFor();
    const { hash } = await tab.status();
    await tab.frame.evaluate(() => window.context.restoreContext());
    assert.equal((await tab.dialog("pause")).hash, hash);

    const error = () => document.querySelector("canvas").getContext("webgl2").getError();
    await tab.frame.evaluate(error); // the loss itself
    await tab.choose("Resume");
    await tab.playing();
    assert.equal(await tab.frame.evaluate(error), 0);
    assert.ok((await tab.coloursShown()) > 4);
});

inBrowser("a hidden tab pauses, saves, and does not catch up", async (visitor) => {
    await visitor.context.addInitScript(allowHiding);
    const tab = await visitor.open(anyGame);
    await tab.newGame();
    const { dialog, hash } = await tab.frame.evaluate(() => window.setHidden(true));
    assert.equal(dialog, "pause");
    await tab.frame.waitForFunction(() => !window.hindsight.status().saving, null, { polling: 20 });
    await tab.frame.evaluate(() => window.setHidden(false));
    await tab.coloursShown();
    assert.equal((await tab.status()).hash, hash);

    await tab.page.reload();
    await tab.pressStart();
    await tab.expectToLoad(hash, "Continue");
});

inBrowser("quitting leaves a way back in", async (visitor) => {
    const tab = await visitor.open(anyGame);
    await tab.pressStart();
    await tab.choose("Quit");
    await tab.dialog("quit");
    await tab.choose("Quit");
    await tab.page.getByRole("button", { name: "Play again" }).click();
    await tab.dialog("start");
});
