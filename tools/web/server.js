// Serves a folder on loopback as a plain file host would, with no special headers.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";

/** @type {Record<string, string>} */
const types = { ".html": "text/html", ".js": "text/javascript", ".png": "image/png" };

/**
 * @param {string} folder
 * @param {string} address
 */
function fileAt(folder, address) {
    // A path that starts at the root cannot be normalised to above it.
    const path = normalize(decodeURIComponent(new URL(address, "http://localhost").pathname));
    return join(folder, path, path.endsWith("/") ? "index.html" : "");
}

/**
 * @param {string} folder
 * @param {number} port 0 for any that is free
 * @returns {Promise<{ url: string, close: () => void }>}
 */
export function serve(folder, port = 0) {
    const server = createServer(async (request, response) => {
        try {
            const file = fileAt(folder, request.url ?? "/");
            const bytes = await readFile(file);
            const type = types[extname(file)] ?? "application/octet-stream";
            response.writeHead(200, { "Content-Type": type }).end(bytes);
        } catch {
            response.writeHead(404).end();
        }
    });
    return new Promise((resolve, reject) => {
        server.on("error", reject).listen(port, "127.0.0.1", () => {
            const bound = /** @type {import("node:net").AddressInfo} */ (server.address());
            const close = () => server.close().closeAllConnections();
            resolve({ url: `http://127.0.0.1:${bound.port}/`, close });
        });
    });
}
