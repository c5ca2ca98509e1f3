// A game in a tab or a frame, used as a player uses it. Every step waits for what it expects to
// see, and never for a length of time.
import { readFileSync } from "node:fs";

// After this many milliseconds, what has not happened is taken never to.
export const patience = 120000;

export class Tab {
    constructor(page, frame = page.mainFrame()) {
        this.page = page;
        this.frame = frame;
        this.pointAt = (x, y) => page.mouse.click(x, y);
    }

    // A game may reword the standard screens.
    get newGameLabel() {
        return this.frame.url().includes("/hollow/") ? "Get off the bus" : "New game";
    }

    status() {
        return this.until(() => true);
    }

    // `holds` runs in the page, and is given the status and the argument.
    async until(holds, argument) {
        const test = `(status => status && (${holds})(status, ${JSON.stringify(argument)}) && status)`;
        try {
            const found = await this.frame.waitForFunction(`${test}(window.hindsight?.status())`);
            return await found.jsonValue();
        } catch (error) {
            const last = await this.frame.evaluate(() => window.hindsight?.status());
            throw new Error(`never saw ${holds} of ${argument}: ${JSON.stringify(last)}`, {
                cause: error,
            });
        }
    }

    // The game is given a frame to answer each act.
    async repeatUntil(act, isDone) {
        const deadline = AbortSignal.timeout(patience);
        while (!(await isDone())) {
            deadline.throwIfAborted();
            await act();
            await this.frame.evaluate(() => new Promise(requestAnimationFrame));
        }
    }

    dialog(name) {
        return this.until((status, name) => status.dialog === name && !status.saving, name);
    }

    async widget(label) {
        const shows = (status, label) =>
            !status.saving && status.widgets.some((widget) => widget.label.includes(label));
        const { widgets } = await this.until(shows, label);
        return (
            widgets.find((widget) => widget.label === label) ??
            widgets.find((widget) => widget.label.includes(label))
        );
    }

    async point(x, y) {
        const density = await this.frame.evaluate(() => devicePixelRatio);
        await this.pointAt(x / density, y / density);
    }

    async choose(label) {
        const { x, y } = await this.widget(label);
        await this.point(x, y);
    }

    async pressStart() {
        await this.dialog("start");
        await this.point(20, 20);
        await this.widget(this.newGameLabel);
    }

    async playing() {
        const { ticks } = await this.until((status) => !status.dialog);
        return this.until((status, from) => status.ticks > from + 10, ticks);
    }

    async newGame() {
        await this.pressStart();
        await this.choose(this.newGameLabel);
        return this.playing();
    }

    async pause() {
        await this.page.keyboard.press("Escape");
        return this.dialog("pause");
    }

    // From the pause page, into the first slot, which must be empty.
    async save() {
        await this.choose("Save");
        await this.dialog("save");
        await this.choose("Slot 1");
        await this.until((status) => !status.saving && status.widgets[0].value !== "Empty");
    }

    // From the pause page, as `save` is.
    async exportSave() {
        await this.save();
        await this.choose("Back");
        await this.choose("Load");
        await this.dialog("load");
        await this.choose("Slot 1");
        return this.downloadBy("Export as a file");
    }

    replay(recording) {
        const play = (text) => window.hindsight.replay(Uint8Array.fromBase64(text));
        return this.frame.evaluate(play, recording.toString("base64"));
    }

    async downloadBy(label) {
        const arrival = this.page.waitForEvent("download");
        await this.choose(label);
        return readFileSync(await (await arrival).path());
    }

    async importFile(path) {
        const picker = this.page.waitForEvent("filechooser");
        await this.choose("Import a file");
        await (await picker).setFiles(path);
    }

    async expectToLoad(hash, label) {
        await this.choose(label);
        await this.until((status, hash) => status.oldest.hash === hash, hash);
    }

    // How many different ones the next frame has.
    coloursShown() {
        return this.frame.evaluate(async () => {
            await new Promise(requestAnimationFrame);
            const canvas = document.querySelector("canvas");
            const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
            copy.drawImage(canvas, 0, 0);
            const { data } = copy.getImageData(0, 0, canvas.width, canvas.height);
            return new Set(new Uint32Array(data.buffer)).size;
        });
    }
}
