import { wasmUrl } from "./wasm-url.js";

/**
 * Bytes, not a stream, so that the host's content type does not matter.
 * @returns {Promise<ArrayBuffer>}
 */
export async function downloadWasm() {
  const response = await fetch(wasmUrl);
  if (!response.ok) throw new Error(`${wasmUrl} answered ${response.status}`);
  return response.arrayBuffer();
}
