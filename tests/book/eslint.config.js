// Run from the course's root, as .ci/book-build.sh does.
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
  { files: ["docs/book/site/**", "common/three/**"], languageOptions: { globals: globals.browser } },
  { files: ["docs/book/generator/**"], languageOptions: { globals: globals.node } },
  { files: ["tests/book/**", "tests/card/**", "tests/engine/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
