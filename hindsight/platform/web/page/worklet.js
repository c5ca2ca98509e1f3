// Runs a second copy of the game's program on the audio thread, where its `main` makes only the
// soundboard. So a slow frame in the page never breaks the sound.
import { Program } from "./program.js";

class Soundboard extends AudioWorkletProcessor {
    #program = new Program();

    /** @param {{ processorOptions: { module: WebAssembly.Module, pack: Uint8Array } }} options */
    constructor({ processorOptions: { module, pack } }) {
        super();
        const program = this.#program;
        const imports = {
            name() {},
            stamp() {},
            pack: () => program.give(pack),
            isWorklet: () => true,
        };
        program.start(new WebAssembly.Instance(module, program.linkage(module, imports)));

        this.port.onmessage = ({ data }) => {
            program.give(data.file ?? data);
            if (data.file) program.call.takeLateFile(data.number);
            else program.call.obey();
        };
    }

    /**
     * @param {Float32Array[][]} _inputs
     * @param {Float32Array[][]} outputs
     */
    process(_inputs, [[left, right]]) {
        const stereo = this.#program.floats(this.#program.call.mix(left.length), 2 * left.length);
        for (let i = 0; i < left.length; ++i) {
            left[i] = stereo[2 * i];
            right[i] = stereo[2 * i + 1];
        }
        return true;
    }
}

registerProcessor("soundboard", Soundboard);
