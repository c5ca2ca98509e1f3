import js from "@eslint/js";
import globals from "globals";

const rules = {
    eqeqeq: "error",
    "max-lines-per-function": ["error", 70],
    "no-unused-vars": ["error", { argsIgnorePattern: "^_" }],
    "no-var": "error",
    "prefer-const": "error",
};

export default [
    { ignores: ["build"] },
    js.configs.recommended,
    { rules },
    {
        files: ["hindsight/**"],
        languageOptions: { globals: { ...globals.browser, ...globals.audioWorklet, GAME: false } },
    },
    { files: ["tools/**"], languageOptions: { globals: globals.node } },
    // These send functions to be run in the page.
    {
        files: ["tests/**", "bench/**"],
        languageOptions: { globals: { ...globals.node, ...globals.browser } },
    },
];
