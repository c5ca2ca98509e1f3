// The other half of ../window.cpp: the canvas, its devices, and a call for each frame.
/** @import { Program } from "./program.js" */
import { cover, element, reasonOf, uncover } from "./cover.js";
import { Kind, send } from "./events.js";
import { followFullScreen } from "./full_screen.js";
import { Keyboard } from "./keyboard.js";
import { Pads, rumble } from "./pads.js";
import { listenToPointers } from "./pointer.js";

export class GameWindow {
    #program;
    #gl;
    #keyboard;
    #canvas = element("canvas");
    #pads = new Pads();
    #life = new AbortController();
    #contextIsNew = false;

    /** When the last frame was, unless play has stood still since. @type {number | undefined} */
    #lastTime;

    /**
     * @param {Program} program
     * @param {WebGL2RenderingContext} gl
     */
    constructor(program, gl) {
        this.#program = program;
        this.#gl = gl;
        this.#keyboard = new Keyboard(program);
        this.#resize();
    }

    /** @returns {Imports} */
    imports() {
        const canvas = this.#canvas;
        return {
            runFrames: () => this.#run(),
            width: () => canvas.width,
            height: () => canvas.height,
            setFullScreen: followFullScreen(this.#program),
            setTyping: (typing) => this.#keyboard.setTyping(Boolean(typing)),
            showPointer: (shown) => (canvas.style.cursor = shown ? "" : "none"),
            rumble,
            keyLabel: (usage) => this.#program.give(this.#keyboard.labels.get(usage) ?? ""),
            isHidden: () => document.hidden,
            takeNewContext: () => this.#contextIsNew,
        };
    }

    /** A hidden page is given no frames, yet must still pause and finish its saves. */
    wake() {
        if (document.hidden) this.#frame(0);
    }

    #run() {
        const { signal } = this.#life;
        this.#keyboard.listen(signal);
        listenToPointers(this.#program, signal);
        this.#watchFocus(signal);
        this.#watchContext(signal);
        uncover();

        /** @param {number} time */
        const onFrame = (time) => {
            if (signal.aborted) return;
            requestAnimationFrame(onFrame);
            this.#resize();
            this.#pads.poll(this.#program);
            this.#frame((time - (this.#lastTime ?? time)) / 1000);
            this.#lastTime = time;
        };
        requestAnimationFrame(onFrame);
    }

    /** @param {number} seconds */
    #frame(seconds) {
        if (this.#life.signal.aborted || this.#gl.isContextLost()) return;
        try {
            if (!this.#program.call.frame(seconds)) this.#end("Thanks for playing.", "Play again");
            this.#contextIsNew = false;
        } catch (error) {
            const reason = this.#program.lastWords || reasonOf(error);
            this.#end(`The game has crashed. Your saves are safe.\n${reason}`, "Start again");
            console.error(error);
        }
    }

    /**
     * @param {string} message
     * @param {string} action
     */
    #end(message, action) {
        this.#life.abort();
        dispatchEvent(new Event("gameend"));
        cover(message, action);
    }

    // Setting a canvas's size clears it, even to the same size.
    #resize() {
        const canvas = this.#canvas;
        const width = Math.max(Math.round(canvas.clientWidth * devicePixelRatio), 1);
        const height = Math.max(Math.round(canvas.clientHeight * devicePixelRatio), 1);
        if (canvas.width !== width) canvas.width = width;
        if (canvas.height !== height) canvas.height = height;
    }

    #pause() {
        send(this.#program, { kind: Kind.focusLost });
    }

    /** @param {AbortSignal} signal */
    #watchFocus(signal) {
        const onVisibility = () => {
            this.#lastTime = undefined;
            if (document.hidden) this.#pause();
            this.wake();
        };
        const takeFocus = () => document.hasFocus() || this.#keyboard.focus();
        document.addEventListener("visibilitychange", onVisibility, { signal });
        addEventListener("blur", () => this.#pause(), { signal });
        addEventListener("pointerdown", takeFocus, { signal });
    }

    /** @param {AbortSignal} signal */
    #watchContext(signal) {
        /** @param {Event} event */
        const onLost = (event) => {
            event.preventDefault(); // which asks for it back
            cover("The browser has taken the graphics away. The game is paused until they return.");
        };
        const onRestored = () => {
            this.#contextIsNew = true;
            this.#pause();
            uncover();
        };
        this.#canvas.addEventListener("webglcontextlost", onLost, { signal });
        this.#canvas.addEventListener("webglcontextrestored", onRestored, { signal });
    }
}
