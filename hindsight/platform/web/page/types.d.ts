// What the page's scripts share, and what TypeScript's own library lacks.

/** What tools/web/page.js knows of a game. */
declare const GAME: {
    name: string;
    stamp: string;
    /** Each address ends in a hash of the file, so no cache can mix two releases. */
    program: Download;
    pack: Download;
    worklet: Download;
    late: Download[];
    /** Empty if it may run anywhere. */
    hosts: string[];
};

interface Download {
    url: string;
    size: number;
}

/** All that crosses between the program and a script is numbers. */
type Imports = Record<string, (...numbers: number[]) => unknown>;

interface Window {
    hindsight?: { status(): unknown; replay(recording: Uint8Array): unknown };
}

interface Navigator {
    keyboard?: { getLayoutMap(): Promise<Map<string, string>> };
}

declare class AudioWorkletProcessor {
    readonly port: MessagePort;
}
declare function registerProcessor(name: string, processor: unknown): void;
