// Starts the system's Chromium for tests and benchmarks. CHROMIUM names another.
import { execSync } from "node:child_process";

import { chromium } from "playwright-core";

export function launchChromium() {
    const executablePath =
        process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim();
    // A headless browser would otherwise play sound with no gesture, as no player's does.
    const args = ["--autoplay-policy=document-user-activation-required", "--disable-quic"];
    return chromium.launch({ executablePath, args });
}
