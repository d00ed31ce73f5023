import js from "@eslint/js";
import globals from "globals";

// Scripts that are older than these checks. One leaves the list when it is rewritten.
const UNCHECKED = [
  "render/page/parts/{dom,table,words}.js",
  "render/puzzles/page/{answers,marking,page,view}.js",
  "web/editor/page/{focus,header,keys,main,server,waiting}.js",
  "web/editor/page/map/{changes,cursor,hand}.js",
  "web/editor/page/panels/{bench,cards,composer,deck,findings,study}.js",
  "web/editor/page/tools/{inventions,jobs,picture,toolbox}.js",
  "web/play/page/{bar,dialogs,island,main,panels,state}.js",
];

// tsc checks only the files that ask for it, so that it can read the older ones as they are.
const asksForTypes = {
  create: (context) => ({
    Program(node) {
      if (!context.sourceCode.text.startsWith("// @ts-check\n")) context.report({ node, message: "Begin with // @ts-check" });
    },
  }),
};

export default [
  { ignores: [".venv/", ...UNCHECKED.map((pattern) => `tobago_tools/${pattern}`)] },
  js.configs.recommended,
  { languageOptions: { globals: globals.browser }, rules: { eqeqeq: ["error", "smart"], "prefer-const": "error" } },
  {
    files: ["tobago_tools/**/*.js"],
    plugins: { tobago: { rules: { "ts-check": asksForTypes } } },
    rules: { "tobago/ts-check": "error" },
  },
];
