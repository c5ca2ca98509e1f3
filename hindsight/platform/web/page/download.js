// Fetches the game's files. Each ends whole or with a reason, and none waits for ever.
import { reasonOf } from "./cover.js";

const patience = 20000; // milliseconds in which no byte arrives

/**
 * @param {Download} file
 * @param {(bytes: number) => void} [onProgress] hears the size of each piece
 */
export async function download({ url, size }, onProgress) {
    const stop = new AbortController();
    let timer = 0;
    const waitAnew = () => {
        clearTimeout(timer);
        timer = window.setTimeout(
            () => stop.abort(new Error("the server has gone quiet")),
            patience,
        );
    };
    try {
        waitAnew();
        const response = await fetch(url, { signal: stop.signal });
        if (!response.ok || !response.body) throw new Error(`the server said ${response.status}`);
        return await readAll(response.body.getReader(), size, (bytes) => {
            waitAnew();
            onProgress?.(bytes);
        });
    } catch (error) {
        throw new Error(`${url.split("?")[0]} could not be loaded: ${reasonOf(error)}.`);
    } finally {
        clearTimeout(timer);
    }
}

/**
 * @param {ReadableStreamDefaultReader<Uint8Array>} reader
 * @param {number} size
 * @param {(bytes: number) => void} onPiece
 */
async function readAll(reader, size, onPiece) {
    const bytes = new Uint8Array(size);
    let filled = 0;
    for (let piece; (piece = (await reader.read()).value);) {
        if (filled + piece.length <= size) bytes.set(piece, filled);
        filled += piece.length;
        onPiece(piece.length);
    }
    if (filled !== size) throw new Error("it is cut short, or from another release");
    return bytes;
}
