import { defineConfig } from "vite";
import { downloadBudget } from "./build/download-budget.js";
import { packageFiles } from "./build/package-files.js";

/** Blogs and programs import these by name. */
const PUBLIC_MODULES = { hopcross: "src/entries/widget/hopcross.js", solver: "src/entries/api/solver.js" };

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
      },
    },
  },
});
