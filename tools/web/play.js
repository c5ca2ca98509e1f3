// node play.js SITE GAME: serves the site until it is interrupted, and opens the game if it can.
import { spawn } from "node:child_process";

import { serve } from "./server.js";

// Saves belong to an origin, so the port is the same each time unless it is taken.
const usualPort = 8060;

const [site, game] = process.argv.slice(2);
const { url } = await serve(site, usualPort).catch(() => serve(site));
const address = `${url}${game}/`;
console.error(`dev: ${game} is at ${address} until you press Ctrl+C`);
if (process.env.DISPLAY || process.env.WAYLAND_DISPLAY)
    spawn("xdg-open", [address], { stdio: "ignore" }).on("error", () => {});
