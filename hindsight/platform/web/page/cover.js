// What covers the canvas while there is no game to show: progress, a failure, or a goodbye.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag the page has one of each
 */
export const element = (tag) => document.getElementsByTagName(tag)[0];

/** @param {number} fraction */
export function showProgress(fraction) {
    element("progress").value = fraction;
}

/**
 * @param {string} message
 * @param {string} [action] the label of a button that loads the page again
 */
export function cover(message, action) {
    element("main").hidden = false;
    element("progress").hidden = true;
    element("p").textContent = message;
    const button = element("button");
    button.hidden = !action;
    button.textContent = action ?? "";
    button.onclick = () => location.reload();
    button.focus();
}

export function uncover() {
    element("main").hidden = true;
    element("canvas").focus({ preventScroll: true });
}

/** @param {unknown} error */
export const reasonOf = (error) => (error instanceof Error ? error.message : String(error));
