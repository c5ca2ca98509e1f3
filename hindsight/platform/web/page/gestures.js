// A browser allows sound and full screen only in answer to the player.

/** @param {() => void} act is called at each key, click and touch */
export function onGesture(act) {
    for (const type of ["keydown", "pointerdown", "pointerup"]) addEventListener(type, act);
}
