import js from "@eslint/js";
import globals from "globals";

import { unchecked } from "./.ci/unchecked.js";

export default [
  { ignores: [".venv*/", ...unchecked] },
  js.configs.recommended,
  { rules: { eqeqeq: ["error", "smart"], "no-var": "error", "prefer-const": "error" } },
  { files: ["src/**", "tests/**"], languageOptions: { globals: globals.browser } },
  { files: [".ci/**"], languageOptions: { globals: globals.node } },
];
