import { newGlue } from "../../generated/new-glue.js";

/** Of the worker's 256 MiB; the rest is for code, stack and answers on their way out. */
const POOL_MIB = 240;

/** @typedef {Awaited<ReturnType<typeof instantiate>>} Instance */

/**
 * A running wasm module, with its memory budget.
 * @param {BufferSource} bytes
 */
export async function instantiate(bytes) {
  const core = newGlue();
  const { memory } = await core({ module_or_path: bytes });
  return { core, heap: memory, pool: new core.Pool(POOL_MIB) };
}
