// Run from the top of the checkout, as .ci/lint does.
import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "max-len": ["error", { code: 130 }],
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
      // A level's text must stay text.
      "no-restricted-properties": ["error", { property: "innerHTML" }, { property: "insertAdjacentHTML" }],
    },
  },
  { files: ["tests/page/*.js"], languageOptions: { globals: globals.node } },
];
