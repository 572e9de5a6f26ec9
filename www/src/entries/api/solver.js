// The public JavaScript API. Its types are in public/solver.d.ts.
import * as wasm from "../../../generated/hopcross_wasm.js";
import { downloadWasm } from "../../wasm/download.js";
import { wasmUrl } from "../../wasm/wasm-url.js";
import { guarded, markLoaded } from "./guard.js";

export const solve = guarded(wasm.solve);
export const step = guarded(wasm.step);
export const Solver = guarded(wasm.Solver);
export const Solutions = guarded(wasm.Solutions);
export const Search = guarded(wasm.Search);

/** @type {Promise<void> | undefined} */
let loading;

/**
 * Loads the wasm, once. Await it before anything else.
 * @returns {Promise<void>}
 */
export default function init() {
  loading ??= load().catch((error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

async function load() {
  // Node cannot fetch a file, and an import of node:fs would trouble bundlers.
  const files = Reflect.get(globalThis, "process")?.getBuiltinModule?.("node:fs");
  const bytes = wasmUrl.protocol === "file:" && files ? files.readFileSync(wasmUrl) : await downloadWasm();
  await wasm.default({ module_or_path: bytes });
  markLoaded();
}
