import js from "@eslint/js";
import hooks from "eslint-plugin-react-hooks";
import globals from "globals";
import typescript from "typescript-eslint";

export default typescript.config(
  { ignores: ["dist", "src/gql"] },
  js.configs.recommended,
  { rules: { eqeqeq: ["error", "always", { null: "ignore" }] } },
  // Tests and scripts run in Node, and hand functions to the browser.
  { files: ["**/*.js"], languageOptions: { globals: { ...globals.nodeBuiltin, ...globals.browser } } },
  {
    files: ["src/**/*.{ts,tsx}"],
    extends: [typescript.configs.strict, typescript.configs.recommendedTypeCheckedOnly],
    plugins: { "react-hooks": hooks },
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      "react-hooks/rules-of-hooks": "error",
      "react-hooks/exhaustive-deps": "error",
      "no-restricted-syntax": [
        "error",
        { selector: "JSXAttribute[name.name='dangerouslySetInnerHTML']", message: "Text from users, models and tools stays text." },
      ],
    },
  },
);
