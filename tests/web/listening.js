// Hears the worklet through an analyser on its way to the speakers. The page gains `isHeard()`.
import assert from "node:assert/strict";

import { Tab } from "./tab.js";

// Runs in the page.
function listenIn() {
    const { connect } = AudioNode.prototype;
    AudioNode.prototype.connect = function (speakers) {
        const analyser = new AnalyserNode(this.context, { fftSize: 32768 });
        const samples = new Float32Array(analyser.fftSize);
        window.isHeard = () => {
            analyser.getFloatTimeDomainData(samples);
            return samples.some((sample) => Math.abs(sample) > 0.005);
        };
        connect.call(this, analyser);
        console.info(`sound is ${this.context.state}`);
        return connect.call(this, speakers);
    };
}

// A test's own scripts count as gestures, so none is run until the worklet is connected.
export async function openListening(visitor, path) {
    await visitor.context.addInitScript(listenIn);
    const connected = visitor.context.waitForEvent("console", (line) => line.type() === "info");
    const tab = new Tab(await visitor.visit(visitor.addressOf(path)));
    assert.equal((await connected).text(), "sound is suspended");
    return tab;
}
