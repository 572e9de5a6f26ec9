import { decode } from "./decode.js";

const FILES = /** @type {Record<string, () => Promise<{ default: string }>>} */ (
  import.meta.glob("../../../generated/small/*.wasm", { query: "?url&inline" })
);

/** @type {(kind: string) => Promise<BufferSource>} */
export const smallBytes = (kind) => FILES[`../../../generated/small/${kind}.wasm`]().then(decode);
