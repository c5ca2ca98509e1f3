// One running copy of the game's WebAssembly, and the way that text and bytes reach it. See
// ../bridge.hpp for the other side.

export class Program {
    /** @type {Record<string, (...numbers: (number | boolean)[]) => number>} */
    call = {};

    /** The last that it wrote to stderr, which is the reason if it stops. */
    lastWords = "";

    #memory = new WebAssembly.Memory({ initial: 0 });

    /**
     * An import that `imports` lacks throws if it is called, so the worklet need not list the page's.
     * @param {WebAssembly.Module} module
     * @param {Imports} imports
     */
    linkage(module, imports) {
        const known = { ...this.#systemImports(), ...imports };
        /** @type {WebAssembly.Imports} */
        const linked = {};
        for (const { module: group, name } of WebAssembly.Module.imports(module)) {
            const missing = () => {
                throw new Error(`the page has no ${name}`);
            };
            (linked[group] ??= {})[name] = known[name] ?? missing;
        }
        return linked;
    }

    /**
     * Runs the game's `main`, and throws if that fails.
     * @param {WebAssembly.Instance} instance
     */
    start({ exports }) {
        this.#memory = /** @type {WebAssembly.Memory} */ (exports.memory);
        this.call = /** @type {any} */ (exports);
        this.call._initialize();
        if (this.call.__main_argc_argv(0, 0)) throw new Error(this.lastWords);
    }

    /** A view of it lasts only until the next call, which may grow the memory. */
    get buffer() {
        return this.#memory.buffer;
    }

    /** @type {(at: number, size?: number) => Uint8Array<ArrayBuffer>} */
    bytes = (at, size) => new Uint8Array(this.buffer, at, size);

    /** @type {(at: number, count: number) => Int32Array} */
    integers = (at, count) => new Int32Array(this.buffer, at, count);

    /** @type {(at: number, count: number) => Float32Array} */
    floats = (at, count) => new Float32Array(this.buffer, at, count);

    /**
     * @param {number} at
     * @param {number} size unless it is a C string
     */
    text(at, size = this.bytes(at).indexOf(0)) {
        const bytes = this.bytes(at, size);
        // A worklet has no TextDecoder.
        return globalThis.TextDecoder
            ? new TextDecoder().decode(bytes)
            : String.fromCharCode(...bytes);
    }

    /**
     * Fills the program's inbox.
     * @param {Uint8Array | string} data
     */
    give(data) {
        const bytes = typeof data === "string" ? new TextEncoder().encode(data) : data;
        this.bytes(this.call.inbox(bytes.length), bytes.length).set(bytes);
    }

    /** What the C library asks of the system. @returns {Imports} */
    #systemImports() {
        return {
            emscripten_notify_memory_growth() {},
            minutesBehindUtc: (seconds) => new Date(seconds * 1000).getTimezoneOffset(),
            clock_time_get: (_clock, _precision, out) => {
                new BigInt64Array(this.buffer, out, 1)[0] = BigInt(Date.now()) * 1000000n;
            },
            fd_write: (_file, pieces, count, written) => {
                let total = 0;
                this.lastWords = "";
                for (let i = 0; i < count; ++i) {
                    const [at, size] = this.integers(pieces + 8 * i, 2);
                    this.lastWords += this.text(at, size);
                    total += size;
                }
                this.integers(written, 1)[0] = total;
                console.warn(this.lastWords);
            },
        };
    }
}
