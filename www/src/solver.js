// The public JavaScript API. Its types are in ../public/solver.d.ts.
import instantiate from "../generated/hopcross_wasm.js";
import { downloadWasm } from "./solver/download.js";
import { wasmUrl } from "./solver/wasm-url.js";

export { Search, Solutions, Solver, solve, step } from "../generated/hopcross_wasm.js";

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
  await instantiate({ module_or_path: bytes });
}
