import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default typescript.config(
  js.configs.recommended,
  { files: ["**/*.js"], languageOptions: { globals: globals.node } },
  // Tests hand some of their functions to the browser to run.
  { files: ["tests/**/*.js"], languageOptions: { globals: globals.browser } },
  {
    files: ["src/**/*.ts"],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: { "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }] },
  },
);
