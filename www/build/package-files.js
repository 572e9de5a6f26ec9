import { readFileSync } from "node:fs";

/**
 * Adds what makes a copy of dist usable from Node and TypeScript, wherever it is put.
 * @returns {import("vite").Plugin}
 */
export function packageFiles() {
  return {
    name: "package-files",
    generateBundle() {
      /** @type {(fileName: string, source: string) => void} */
      const emit = (fileName, source) => void this.emitFile({ type: "asset", fileName, source });
      emit("package.json", '{ "type": "module" }\n');
      emit("assets/core.d.ts", readFileSync("generated/hopcross_wasm.d.ts", "utf8"));
      emit("LICENSE", readFileSync("../LICENSE", "utf8"));
    },
  };
}
