// Puts each function of a WebAssembly program beside those most like it, which Brotli rewards with
// about 6% of the download. The program does just what it did.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";

import { functionsOf, nameSection } from "./wasm.js";

const phraseLength = 4; // bytes
const fading = 0.85; // how much a placed function still counts after each later one
const overhead = 10; // phrases, so that tiny functions do not seem like everything

const features = [
    "bulk-memory",
    "exception-handling",
    "multivalue",
    "mutable-globals",
    "nontrapping-float-to-int",
    "reference-types",
    "sign-ext",
    "simd",
];

/** @param {Buffer} code */
function phrasesOf(code) {
    const phrases = new Set();
    for (let at = 0; at + phraseLength <= code.length; ++at)
        phrases.add(code.readUIntLE(at, phraseLength));
    return [...phrases];
}

/**
 * Takes next, each time, the function that shares the most with those just taken. A rare phrase
 * counts for more than a common one.
 * @param {Buffer[]} functions
 * @returns {number[]} the place of each
 */
function placesOf(functions) {
    const all = functions.map((code) => ({ phrases: phrasesOf(code), likeness: 0, place: 0 }));
    /** @type {Map<number, typeof all>} */
    const users = new Map(all.flatMap(({ phrases }) => phrases.map((phrase) => [phrase, []])));
    for (const one of all) one.phrases.forEach((phrase) => users.get(phrase)?.push(one));

    for (let left = all; left.length > 0;) {
        const next = left.reduce((best, one) => (one.likeness > best.likeness ? one : best));
        next.place = all.length - left.length;
        left = left.filter((one) => one !== next);
        for (const one of left) one.likeness *= fading;
        for (const phrase of next.phrases) {
            const sharers = users.get(phrase) ?? [];
            const worth = 1 / Math.sqrt(sharers.length);
            for (const one of sharers) one.likeness += worth / (one.phrases.length + overhead);
        }
    }
    return all.map(({ place }) => place);
}

/**
 * Binaryen renumbers the calls. It can sort only by name, so each function is named by its place.
 * @param {string} from
 * @param {string} to
 * @param {string} optimiser the path of wasm-opt
 */
export function arrange(from, to, optimiser) {
    const program = readFileSync(from);
    const { first, functions } = functionsOf(program);
    const names = placesOf(functions).map((place) => String(place).padStart(8, "0"));
    writeFileSync(to, Buffer.concat([program, nameSection(first, names)]));
    const options = ["--optimize-level=2", "--shrink-level=2", "--reorder-functions-by-name"];
    const allowed = features.map((feature) => `--enable-${feature}`);
    execFileSync(optimiser, [...allowed, ...options, to, "-o", to]);
}
