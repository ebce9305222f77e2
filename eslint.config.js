import { readFileSync } from "node:fs";

import js from "@eslint/js";

const { files } = JSON.parse(readFileSync(new URL("tsconfig.json", import.meta.url), "utf8"));
const checked = files.filter(file => file.endsWith(".js"));

export default [
  { ignores: ["**/*", "!gmscreen/", "!gmscreen/web/", "!gmscreen/web/static/", ...checked.map(file => `!${file}`)] },
  {
    files: checked,
    // An old phone refuses a whole script for one piece of newer syntax.
    languageOptions: { ecmaVersion: 2019, sourceType: "module" },
    rules: {
      ...js.configs.recommended.rules,
      // tsc finds the names that are not defined.
      "no-undef": "off",
      "no-var": "error",
      "prefer-const": "error",
      eqeqeq: "error"
    }
  }
];
