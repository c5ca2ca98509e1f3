// The mouse and the fingers, in the canvas's real pixels. A pen is a finger.
/** @import { Program } from "./program.js" */
import { element } from "./cover.js";
import { Device, Kind, send, tap } from "./events.js";

// The bit of `buttons` for each `MouseControl`, in its order.
const buttonBits = [1, 4, 2, 8, 16];
const wheelUp = 5;
const wheelDown = 6;

// A touchpad reports many small movements where a wheel reports one notch.
const pixelsInNotch = 40;

/**
 * @param {Program} program
 * @param {AbortSignal} signal
 */
export function listenToPointers(program, signal) {
    const canvas = element("canvas");
    let held = 0;
    let rolled = 0;

    /** @param {PointerEvent} event */
    function move({ type, pointerId, pointerType, clientX, clientY, buttons }) {
        const x = (clientX * canvas.width) / canvas.clientWidth;
        const y = (clientY * canvas.height) / canvas.clientHeight;
        if (pointerType !== "mouse") {
            const isLifted = type === "pointerup" || type === "pointercancel";
            const value = isLifted ? 0 : 1;
            if (isLifted || buttons)
                send(program, { kind: Kind.touch, value, x, y, source: pointerId });
            return;
        }
        // Captured, so that a button let go outside a frame is not stuck down.
        if (type === "pointerdown") canvas.setPointerCapture(pointerId);
        send(program, { kind: Kind.pointer, x, y });
        buttonBits.forEach((bit, code) => {
            const value = buttons & bit ? 1 : 0;
            if ((buttons ^ held) & bit) send(program, { device: Device.mouse, code, value });
        });
        held = buttons;
    }

    /** @param {WheelEvent} event */
    function roll(event) {
        if (event.ctrlKey) return; // the browser's zoom
        event.preventDefault();
        rolled += event.deltaY * (event.deltaMode === event.DOM_DELTA_PIXEL ? 1 : pixelsInNotch);
        if (Math.abs(rolled) < pixelsInNotch) return;
        tap(program, Device.mouse, rolled < 0 ? wheelUp : wheelDown);
        rolled = 0;
    }

    for (const type of /** @type {const} */ (["down", "move", "up", "cancel"]))
        canvas.addEventListener(`pointer${type}`, move, { signal });
    canvas.addEventListener("wheel", roll, { signal, passive: false });
    // These would open a menu, take the focus from the text field, or go back a page.
    for (const type of ["contextmenu", "mousedown", "mouseup"])
        canvas.addEventListener(type, (event) => event.preventDefault(), { signal });
}
