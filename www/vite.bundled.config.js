// The npm package's entry points. The wasm and the worker are inside its scripts, because bundlers
// disagree on how to find a package's other files, and all of them can follow an import.
import { defineConfig } from "vite";
import { TARGETS } from "./build/site.js";

export default defineConfig({
  publicDir: false,
  resolve: { alias: [{ find: /\/hosted\//, replacement: "/bundled/" }] },
  build: {
    target: TARGETS,
    outDir: "bundled",
    rolldownOptions: { checks: { ineffectiveDynamicImport: false } },
    lib: {
      formats: ["es"],
      entry: {
        hopcross: "src/entries/widget/bundled.js",
        server: "src/entries/widget/server.js",
        solver: "src/entries/api/solver.js",
      },
    },
  },
});
