// How long a sound takes from the frame that asks for it to the output, by the browser's own clocks.
/** @import { Browser } from "playwright-core" */

const presses = 21;
const rest = 400; // milliseconds, in which the last sound dies away

// Runs on the audio thread, and tells the time of each sound that follows silence.
const ear = `registerProcessor("ear", class extends AudioWorkletProcessor {
    lastHeard = -1;
    process([[samples]]) {
        const first = samples?.findIndex((sample) => Math.abs(sample) > 0.001) ?? -1;
        if (first < 0) return true;
        if (currentTime > this.lastHeard + 0.1) this.port.postMessage(currentTime + first / sampleRate);
        this.lastHeard = currentTime;
        return true;
    }
})`;

/**
 * Runs in the page, which gains `delays`.
 * @param {string} script
 */
function listenIn(script) {
    const { delays } = Object.assign(window, { delays: /** @type {number[]} */ ([]) });
    let [frameBegan, askedAt] = [0, 0];
    const requestFrame = requestAnimationFrame;
    window.requestAnimationFrame = (draw) =>
        requestFrame((time) => ((frameBegan = performance.now()), draw(time)));

    window.AudioWorkletNode = class extends AudioWorkletNode {
        /** @param {ConstructorParameters<typeof AudioWorkletNode>} options */
        constructor(...options) {
            super(...options);
            if (options[1] !== "ear") this.#tap(/** @type {AudioContext} */ (options[0]));
        }

        /** @param {AudioContext} context */
        async #tap(context) {
            const post = this.port.postMessage.bind(this.port);
            this.port.postMessage = (commands) => ((askedAt = frameBegan), post(commands));
            await context.audioWorklet.addModule(
                `data:text/javascript,${encodeURIComponent(script)}`,
            );
            const node = new AudioWorkletNode(context, "ear", { numberOfOutputs: 0 });
            this.connect(node);
            node.port.onmessage = ({ data: heardAt }) => {
                const { contextTime = 0, performanceTime = 0 } = context.getOutputTimestamp();
                delays.push(performanceTime + 1000 * (heardAt - contextTime) - askedAt);
            };
        }
    };
}

/**
 * Moves through the title menu of a game that has no music there.
 * @param {Browser} browser
 * @param {string} url
 * @returns {Promise<number[]>} milliseconds
 */
export async function soundDelays(browser, url) {
    const page = await browser.newPage({ viewport: { width: 640, height: 360 } });
    await page.addInitScript(listenIn, ear);
    await page.goto(url);
    await page.waitForFunction("window.hindsight?.status().dialog");
    await page.keyboard.press("Enter");
    await page.waitForFunction("hindsight.status().dialog === 'title'");
    for (let press = 0; press <= presses; ++press) {
        await page.waitForTimeout(rest);
        if (press < presses) await page.keyboard.press("ArrowDown");
    }
    /** @type {number[]} */
    const delays = await page.evaluate("delays");
    await page.close();
    if (delays.length < presses / 2) throw new Error("most of the menu's sounds were not heard");
    return delays;
}
