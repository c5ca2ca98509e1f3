// The page before there is a game, and the gallery.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { anyGame, games, inBrowser, site } from "./support.js";
import { Tab } from "./tab.js";

const fileOf = (name) => readFileSync(join(site, anyGame, name));

function failsWith(name, message, sabotage) {
    inBrowser(name, async (visitor) => {
        await sabotage(visitor.context);
        const { page } = await visitor.open(anyGame);
        await page.getByText(message).waitFor();
    });
}

const serving = (file, answer) => (context) =>
    context.route(`**/${file}?*`, (route) => route.fulfill(answer()));

failsWith(
    "a missing file is named",
    "game.wasm could not be loaded: the server said 404",
    serving("game.wasm", () => ({ status: 404 })),
);
failsWith(
    "a file that is cut short is named",
    "game.pack could not be loaded: it is cut short",
    serving("game.pack", () => ({ body: fileOf("game.pack").subarray(0, 1000) })),
);
failsWith(
    "a damaged pack is refused",
    "cannot load the pack",
    serving("game.pack", () => ({ body: fileOf("game.pack").fill(1, 500, 600) })),
);
failsWith("a browser with no WebGL 2 is told so", "needs WebGL 2", (context) =>
    context.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null)),
);
failsWith("a browser with no WebAssembly is told so", "lacks the WebAssembly", (context) =>
    context.addInitScript(() => delete window.WebAssembly),
);

inBrowser("progress shows, and a file that never comes is given up on", async (visitor) => {
    await visitor.context.route("**/game.pack?*", () => {});
    await visitor.context.addInitScript(() => {
        window.timers = new Map();
        let last = 0;
        window.setTimeout = (call) => window.timers.set(++last, call) && last;
        window.clearTimeout = (timer) => window.timers.delete(timer);
    });
    const { page } = await visitor.open(anyGame);
    const share =
        fileOf("game.wasm").length / (fileOf("game.wasm").length + fileOf("game.pack").length);
    await page.waitForFunction(
        (share) => document.querySelector("progress").value === share,
        share,
    );
    await page.evaluate(() => window.timers.forEach((call) => call()));
    await page.getByText("could not be loaded: the server has gone quiet").waitFor();
});

inBrowser("the gallery shows each game and leads to it", async (visitor) => {
    const page = await visitor.visit(visitor.addressOf("web/"));
    const widths = await page.$$eval("a img", (images) =>
        images.map((image) => image.naturalWidth),
    );
    assert.equal(widths.filter((width) => width > 0).length, games.length);
    await page.getByRole("link").last().click();
    await new Tab(page).dialog("start");
});
