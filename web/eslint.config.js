import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["test-results"] },
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.serviceworker } } },
  { files: ["tests/**", "browsers/**", "bench/**", "*.config.js"], languageOptions: { globals: globals.node } },
];
