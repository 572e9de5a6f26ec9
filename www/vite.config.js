import { defineConfig } from "vite";
import { downloadBudget } from "./build/download-budget.js";
import { packageFiles } from "./build/package-files.js";

/** Blogs and programs import these by name. */
const PUBLIC_MODULES = { hopcross: "src/entries/widget/hopcross.js", solver: "src/entries/api/solver.js" };
/**
 * Chunks, each with all that it imports, unless an earlier one has it. Left alone, what a first
 * answer needs would be a dozen small files, which compress worse.
 */
const GROUPS = [
  // Apart, because solver.js must run with no DOM.
  { name: "download", test: /src.wasm./ },
  {
    name: "app",
    test: /src.(views.app|components.system-theme|session.session|puzzles.index|canvas.(card|scenery|signs|text))\.js$/,
  },
];

export default defineConfig({
  base: "./",
  plugins: [packageFiles(), downloadBudget()],
  worker: { format: "es" },
  build: {
    target: ["chrome105", "firefox114", "safari16"],
    // Preloading would add links to the host page's head.
    modulePreload: false,
    assetsInlineLimit: 0,
    rolldownOptions: {
      input: {
        index: "index.html",
        embed: "embed.html",
        post: "post.html",
        "post.zh": "post.zh.html",
        ...PUBLIC_MODULES,
      },
      preserveEntrySignatures: "allow-extension",
      output: {
        entryFileNames: ({ name }) => (name in PUBLIC_MODULES ? "[name].js" : "assets/[name]-[hash].js"),
        codeSplitting: { groups: GROUPS },
      },
    },
  },
});
