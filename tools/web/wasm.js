// As much of WebAssembly's file format as arrange.js needs.

const headerLength = 8;
const [customSection, codeSection] = [0, 10];
const functionNames = 1;

class Cursor {
    #at = 0;

    /** @param {Buffer} bytes */
    constructor(bytes) {
        this.bytes = bytes;
    }

    /** Seven bits to a byte, lowest first. */
    number() {
        for (let value = 0, scale = 1; ; scale *= 128) {
            const byte = this.bytes.readUInt8(this.#at++);
            value += (byte % 128) * scale;
            if (byte < 128) return value;
        }
    }

    /** A length, and then that many bytes. */
    piece() {
        const length = this.number();
        return this.bytes.subarray(this.#at, (this.#at += length));
    }
}

/** @type {(n: number) => number[]} */
const number = (n) => (n < 128 ? [n] : [128 + (n % 128), ...number(n >> 7)]);

/** @param {number[]} bytes */
const piece = (bytes) => [...number(bytes.length), ...bytes];

/** @param {string} letters */
const text = (letters) => piece([...Buffer.from(letters)]);

/**
 * The code of each function, and the number of the first, which follows those that are imported.
 * @param {Buffer<ArrayBuffer>} program
 */
export function functionsOf(program) {
    const sections = new Cursor(program.subarray(headerLength));
    while (sections.number() !== codeSection) sections.piece();
    const code = new Cursor(sections.piece());
    const imports = WebAssembly.Module.imports(new WebAssembly.Module(program));
    return {
        first: imports.filter(({ kind }) => kind === "function").length,
        functions: Array.from({ length: code.number() }, () => code.piece()),
    };
}

/**
 * @param {number} first the number of the function that has the first name
 * @param {string[]} names
 */
export function nameSection(first, names) {
    const entries = names.flatMap((name, index) => [...number(first + index), ...text(name)]);
    const list = [functionNames, ...piece([...number(names.length), ...entries])];
    return Buffer.from([customSection, ...piece([...text("name"), ...list])]);
}
