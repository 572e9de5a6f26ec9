import { defineConfig } from "vite";
import { downloadBudget } from "./build/download-budget.js";
import { packageFiles } from "./build/package-files.js";

/** Blogs and programs import these by name. */
const PUBLIC_MODULES = ["hopcross", "solver"];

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
        ...Object.fromEntries(PUBLIC_MODULES.map((name) => [name, `src/${name}.js`])),
      },
      preserveEntrySignatures: "allow-extension",
      output: {
        entryFileNames: ({ name }) =>
          PUBLIC_MODULES.includes(name) ? "[name].js" : "assets/[name]-[hash].js",
      },
    },
  },
});
