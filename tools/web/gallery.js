// node gallery.js SITE BIN GAME...: writes the site's front page. Each picture is of a bot's play.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { escape, fill } from "./html.js";

const [site, bin, ...games] = process.argv.slice(2);

/**
 * @param {string} game
 * @param {string[]} command
 */
const run = (game, ...command) => JSON.parse(execFileSync(join(bin, game), command).toString());

/** @param {string} game */
function card(game) {
    // Two thirds of the way through, play is busy and not yet over.
    const ticks = Math.round((run(game, "sim", "--ticks", "12000").ticks * 2) / 3);
    run(game, "sim", "--ticks", String(ticks), "--screenshot", join(site, `${game}.png`));
    const title = escape(run(game, "load").title);
    const link = escape(encodeURIComponent(game));
    return `<li><a href="${link}/index.html"><img src="${link}.png" alt="">
<span><b>${title}</b><small>Play</small></span></a>`;
}

const template = readFileSync(new URL("gallery.html", import.meta.url), "utf8");
writeFileSync(join(site, "index.html"), fill(template, { games: games.map(card).join("\n") }));
