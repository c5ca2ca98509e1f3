// Whether the game can run here, and if not, what to tell the player.

// The smallest modules that use a vector and a `try`.
const header = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0];
const usesSimd = [...header, 10, 9, 1, 7, 0, 65, 0, 253, 15, 26, 11];
const usesExceptions = [...header, 10, 8, 1, 6, 0, 6, 64, 25, 11, 11];

/** @param {number[]} module */
const compiles = (module) => globalThis.WebAssembly?.validate(new Uint8Array(module));

/** @param {string} host */
function isAllowed(host) {
    if (host === "localhost" || host === "127.0.0.1") return true;
    return GAME.hosts.some((allowed) => `.${host}`.endsWith(`.${allowed}`));
}

/** This page's host, and those of the pages that frame it as far as the browser tells. */
function hostsInvolved() {
    const referrers = window.parent !== window && document.referrer ? [document.referrer] : [];
    const framers = [...(location.ancestorOrigins ?? referrers)];
    return [location.href, ...framers].map((url) => (url === "null" ? "" : new URL(url).hostname));
}

/** @returns {string | undefined} */
export function findObstacle() {
    if (location.protocol === "file:")
        return "A browser cannot run this game from a file. Put its folder on a web server.";
    if (GAME.hosts.length > 0 && !hostsInvolved().every(isAllowed))
        return `This game can only be played on ${GAME.hosts[0]}.`;
    if (!compiles(usesSimd) || !compiles(usesExceptions)) {
        return (
            "This browser lacks the WebAssembly that the game needs. " +
            "Try Chrome 95, Firefox 100, Safari 16.4 or a later one."
        );
    }
    return undefined;
}

export const noWebGl =
    "This game needs WebGL 2, which this browser lacks or has switched off. " +
    "Try switching on hardware acceleration in its settings.";
