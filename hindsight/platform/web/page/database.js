// The other half of ../database.cpp. A file is kept under [the game's id, its key].
/** @import { Program } from "./program.js" */
import { reasonOf } from "./cover.js";

// Some browsers that block storage never answer at all.
const patience = 20000;

/** @returns {Promise<IDBDatabase>} */
export function openDatabase() {
    return new Promise((resolve, reject) => {
        const request = indexedDB.open("hindsight", 1);
        request.onupgradeneeded = () => request.result.createObjectStore("files");
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
        setTimeout(() => reject(new Error("the browser's storage does not answer")), patience);
    });
}

/** @param {Event} event */
const askBeforeLeaving = (event) => event.preventDefault();

/**
 * @param {Program} program
 * @param {IDBDatabase | undefined} database
 * @param {() => void} onSettled
 * @returns {Imports}
 */
export function databaseImports(program, database, onSettled) {
    /** @type {string[]} */
    const wanted = [];
    /** @type {IDBRequest<Uint8Array | undefined>[]} */
    let reads = [];
    /** @type {IDBObjectStore} */
    let files;
    let gameId = "";

    // The browser closes the connection if the player clears the site's data.
    async function beginTransaction() {
        /** @param {IDBDatabase | undefined} from */
        const begin = (from) => from?.transaction("files", "readwrite", { durability: "strict" });
        try {
            return begin(database);
        } catch {
            return begin((database = await openDatabase()));
        }
    }

    /**
     * Resolves once it has committed. No other tab can write between the reading and the writing.
     * @param {string[]} keys
     * @param {number} shelf
     */
    async function transact(keys, shelf) {
        const transaction = /** @type {IDBTransaction} */ (await beginTransaction());
        files = transaction.objectStore("files");
        reads = keys.map((key) => files.get([gameId, key]));
        reads[reads.length - 1].onsuccess = () => program.call.decide(shelf);
        await new Promise((resolve, reject) => {
            transaction.oncomplete = resolve;
            transaction.onabort = () => reject(transaction.error ?? "the browser gave up");
        });
    }

    /**
     * @param {number} shelf
     * @param {unknown} [error]
     */
    function settle(shelf, error) {
        removeEventListener("beforeunload", askBeforeLeaving);
        const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
        if (error) program.give(isFull ? "the browser's storage is full" : reasonOf(error));
        program.call.settle(shelf, !error);
        onSettled();
    }

    return {
        hasDatabase: () => Boolean(database),
        wantFile: (key) => wanted.push(program.text(key)),
        transact(id, shelf) {
            gameId = program.text(id);
            addEventListener("beforeunload", askBeforeLeaving);
            transact(wanted.splice(0), shelf).then(
                () => settle(shelf),
                (error) => settle(shelf, error),
            );
        },
        foundFile(index) {
            const bytes = reads[index].result;
            if (bytes) program.give(bytes);
            return Boolean(bytes);
        },
        putFile: (key, at, size) =>
            files.put(program.bytes(at, size).slice(), [gameId, program.text(key)]),
        removeFile: (key) => files.delete([gameId, program.text(key)]),
    };
}
