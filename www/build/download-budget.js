import { readdirSync } from "node:fs";
import { gzipSync } from "node:zlib";

const BUDGET_BYTES = 200_000;

/**
 * Fails the build if a widget downloads too much before its first answer: its script, the worker,
 * one wasm module, and the code and words of one puzzle in one language, with all that they import.
 * @returns {import("vite").Plugin}
 */
export function downloadBudget() {
  return {
    name: "download-budget",
    writeBundle(_, bundle) {
      const files = Object.values(bundle);
      /** @param {string} source */
      const chunksOf = (source) =>
        files.filter((file) => file.type === "chunk" && file.moduleIds.some((id) => id.endsWith(source)));
      /** @param {typeof files} roots */
      const size = (roots) => {
        const needed = new Set(roots);
        for (const file of needed)
          if (file.type === "chunk") for (const name of file.imports) needed.add(bundle[name]);
        return [...needed].reduce(
          (sum, file) => sum + gzipSync(file.type === "chunk" ? file.code : file.source).length,
          0,
        );
      };
      const wasm = Math.max(
        ...files.filter(({ fileName }) => fileName.endsWith(".wasm")).map((file) => size([file])),
      );
      const common = files.filter(
        ({ fileName }) => fileName === "hopcross.js" || fileName.includes("/worker-"),
      );
      const totals = readdirSync("src/puzzles", { withFileTypes: true })
        .filter((entry) => entry.isDirectory())
        .flatMap(({ name }) =>
          ["en", "zh"].map((language) => {
            const lazy = [`${name}/kind.js`, `${name}/words/${language}.js`, `i18n/${language}.js`].flatMap(
              chunksOf,
            );
            if (lazy.length !== 3) this.error(`the chunks of ${name} in ${language} were not found`);
            return wasm + size([...common, ...lazy]);
          }),
        );
      const total = Math.max(...totals);
      const report = `a widget downloads up to ${total} bytes gzipped before its first answer, ${wasm} of them wasm; the budget is ${BUDGET_BYTES}`;
      if (total > BUDGET_BYTES) this.error(report);
      this.info(report);
    },
  };
}
