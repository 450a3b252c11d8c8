import js from "@eslint/js";

const tests = ["URL", "console", "process", "document", "location", "navigator", "innerWidth", "getComputedStyle", "addEventListener"];

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error", "no-shadow": "error" } },
  {
    // The page joins these files into one script. TypeScript sees them together, and finds names that none declares.
    files: ["resources/report/*.js"],
    languageOptions: { sourceType: "script" },
    rules: {
      "no-undef": "off",
      "no-unused-vars": ["error", { vars: "local" }],
      "no-restricted-properties": ["error", ...["innerHTML", "outerHTML", "insertAdjacentHTML"]
        .map((property) => ({ property, message: "A project's text must stay text: use element()." }))],
    },
  },
  { files: ["tests/browser/*.js"], languageOptions: { globals: Object.fromEntries(tests.map((name) => [name, "readonly"])) } },
];
