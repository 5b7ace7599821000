// Run from the course's root: tests/book/node_modules/.bin/eslint -c tests/book/eslint.config.js docs/book tests/book
import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "max-lines": ["error", 300],
      "no-nested-ternary": "error",
      "no-restricted-properties": ["error", { property: "innerHTML", message: "A reader's text must stay text." }],
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  { files: ["docs/book/site/**"], languageOptions: { globals: globals.browser } },
  { files: ["docs/book/generator/**"], languageOptions: { globals: globals.node } },
  { files: ["tests/book/**", "tests/card/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
