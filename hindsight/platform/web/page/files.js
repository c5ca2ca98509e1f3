// Saves as files: out as a download, and in through the browser's picker.
/** @import { Program } from "./program.js" */
import { reasonOf } from "./cover.js";

const largestFile = 256 << 20;
const timeToDownload = 60000;

/** @param {File} file */
async function read(file) {
    if (file.size > largestFile) throw new Error("it is larger than 256 MB");
    return new Uint8Array(await file.arrayBuffer());
}

/**
 * @param {Program} program
 * @returns {Imports}
 */
export function fileImports(program) {
    const picker = document.createElement("input");
    picker.type = "file";
    picker.onchange = async () => {
        const file = picker.files?.[0];
        if (!file) return;
        const bytesOrReason = await read(file).catch(reasonOf);
        program.give(bytesOrReason);
        program.call.takeChosenFile(typeof bytesOrReason !== "string");
    };

    return {
        chooseFile() {
            picker.value = ""; // or choosing the same file again is no change
            picker.click();
        },
        download(name, at, size) {
            const link = document.createElement("a");
            link.download = program.text(name);
            link.href = URL.createObjectURL(new Blob([program.bytes(at, size)]));
            link.click();
            setTimeout(() => URL.revokeObjectURL(link.href), timeToDownload);
        },
    };
}
