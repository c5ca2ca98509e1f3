// Keys by position, and letters in the player's layout. Letters come from a hidden text field, as
// only a field calls up a phone's keyboard or an input method.
/** @import { Program } from "./program.js" */
import { element } from "./cover.js";
import { Device, Kind, send, tap } from "./events.js";

/** @type {(prefix: string, endings: Iterable<string>) => string} */
const each = (prefix, endings) => [...endings].map((ending) => prefix + ending).join(" ");

// Each run of keys has consecutive USB usage numbers.
const runs = {
    4: `${each("Key", "ABCDEFGHIJKLMNOPQRSTUVWXYZ")} ${each("Digit", "1234567890")}`,
    40: "Enter Escape Backspace Tab Space Minus Equal BracketLeft BracketRight Backslash",
    51: "Semicolon Quote Backquote Comma Period Slash CapsLock",
    58: `${each("F", "123456789")} F10 F11 F12`,
    73: "Insert Home PageUp Delete End PageDown ArrowRight ArrowLeft ArrowDown ArrowUp",
    84: each("Numpad", [
        "Divide",
        "Multiply",
        "Subtract",
        "Add",
        "Enter",
        ..."1234567890",
        "Decimal",
    ]),
    224: "ControlLeft ShiftLeft AltLeft MetaLeft ControlRight ShiftRight AltRight MetaRight",
};

/** @type {Record<string, number>} */
export const usages = {};
for (const [first, codes] of Object.entries(runs))
    codes.split(" ").forEach((code, i) => (usages[code] = Number(first) + i));

// A phone's keyboard tells of Backspace only by deleting, so the field is never left empty.
const padding = " ".repeat(1000);

export class Keyboard {
    #program;
    #field = element("input");
    #typing = false;
    #typed = padding;

    /** What is printed on each key, as far as is known. @type {Map<number, string>} */
    labels = new Map();

    /** @param {Program} program */
    constructor(program) {
        this.#program = program;
        // Only Chromium will tell, and not in a frame. Others are learnt a key at a time.
        navigator.keyboard?.getLayoutMap().then(
            (layout) => layout.forEach((letter, code) => this.#learn(code, letter)),
            () => {},
        );
    }

    /** @param {AbortSignal} signal */
    listen(signal) {
        addEventListener("keydown", (event) => this.#press(event), { signal });
        addEventListener("keyup", (event) => this.#send(event, 0), { signal });
        this.#field.addEventListener("input", () => this.#takeTyped(), { signal });
    }

    /** @param {boolean} typing */
    setTyping(typing) {
        if (typing === this.#typing) return;
        this.#typing = typing;
        this.#field.value = this.#typed = padding;
        this.focus();
    }

    focus() {
        (this.#typing ? this.#field : element("canvas")).focus({ preventScroll: true });
    }

    /** @param {KeyboardEvent} event */
    #press(event) {
        if (event.isComposing) return;
        const chord = event.ctrlKey || event.metaKey || event.altKey;
        if (!chord && !event.shiftKey) this.#learn(event.code, event.key);
        this.#send(event, 1);

        // The browser keeps its shortcuts. F5 and F9 are quick save and load, and F11 is a setting.
        const isShortcut = (chord && event.key !== "Backspace") || event.code === "F12";
        const isTyped = this.#typing && [...event.key].length === 1;
        const isDead = this.#typing && event.key === "Dead";
        if (event.code in usages && !isShortcut && !isTyped && !isDead) event.preventDefault();
    }

    /**
     * @param {KeyboardEvent} event
     * @param {number} value
     */
    #send({ code, repeat }, value) {
        const kind = repeat ? Kind.keyRepeat : Kind.control;
        if (code in usages) send(this.#program, { kind, code: usages[code], value });
    }

    /**
     * @param {string} code
     * @param {string} letter
     */
    #learn(code, letter) {
        const isPrinted = /^\S$/u.test(letter) && !code.startsWith("Numpad");
        if (isPrinted) this.labels.set(usages[code], letter.toUpperCase());
    }

    // An input method rewrites whole words, so the change is told as erasing and then typing.
    #takeTyped() {
        const before = [...this.#typed];
        const after = [...(this.#typed = this.#field.value)];
        let same = 0;
        while (same < before.length && before[same] === after[same]) ++same;
        before.slice(same).forEach(() => tap(this.#program, Device.keyboard, usages.Backspace));
        for (const letter of after.slice(same))
            send(this.#program, { kind: Kind.letter, code: letter.codePointAt(0) });
    }
}
