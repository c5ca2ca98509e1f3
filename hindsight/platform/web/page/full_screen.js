// Keeps the browser's full screen and the game's setting the same.
/** @import { Program } from "./program.js" */
import { Device, tap } from "./events.js";
import { onGesture } from "./gestures.js";
import { usages } from "./keyboard.js";

/**
 * @param {Program} program
 * @returns {(full: number) => void} what the game calls when its setting changes
 */
export function followFullScreen(program) {
    let wanted = false;

    // A refusal is tried again at the next gesture.
    function apply() {
        if (wanted === Boolean(document.fullscreenElement) || !document.fullscreenEnabled) return;
        const change = wanted ? document.body.requestFullscreen() : document.exitFullscreen();
        change.catch(() => {});
    }

    onGesture(apply);
    // The browser takes Escape for itself, so the game is told as if the player had pressed F11.
    document.addEventListener("fullscreenchange", () => {
        if (!wanted || document.fullscreenElement) return;
        wanted = false;
        tap(program, Device.keyboard, usages.F11);
    });
    return (full) => {
        wanted = Boolean(full);
        apply();
    };
}
