// What a player must download.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";

import { brotliSizes, sizeBudget, total } from "../../bench/web/size.js";
import { games, site } from "./support.js";

for (const game of games) {
    test(`${game}: all its files come to at most ${sizeBudget(game) / 1000} KB`, () => {
        const sizes = brotliSizes(join(site, game));
        assert.ok(
            total(sizes) <= sizeBudget(game),
            `they come to ${total(sizes)} bytes: ${JSON.stringify(sizes)}. See docs/web.md`,
        );
    });
}
