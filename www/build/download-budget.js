import { gzipSync } from "node:zlib";

const BUDGET_BYTES = 200_000;

/**
 * Fails the build if a widget downloads too much before its first answer: its script with all that
 * it imports, the worker and one wasm module.
 * @returns {import("vite").Plugin}
 */
export function downloadBudget() {
  return {
    name: "download-budget",
    writeBundle(_, bundle) {
      const scripts = new Set([
        "hopcross.js",
        ...Object.keys(bundle).filter((name) => name.includes("/worker-")),
      ]);
      for (const name of scripts) {
        const file = bundle[name];
        if (file.type === "chunk") for (const imported of file.imports) scripts.add(imported);
      }
      /** @param {string} name */
      const size = (name) => {
        const file = bundle[name];
        return gzipSync(file.type === "chunk" ? file.code : file.source).length;
      };
      const wasm = Math.max(
        ...Object.keys(bundle)
          .filter((name) => name.endsWith(".wasm"))
          .map(size),
      );
      const total = [...scripts].map(size).reduce((sum, bytes) => sum + bytes, wasm);
      const report = `a widget downloads ${total} bytes gzipped before its first answer, ${wasm} of them wasm; the budget is ${BUDGET_BYTES}`;
      if (total > BUDGET_BYTES) this.error(report);
      this.info(report);
    },
  };
}
