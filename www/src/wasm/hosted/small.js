import { fetchFile } from "./fetch-file.js";

/** @type {(kind: string) => Promise<BufferSource>} */
export const smallBytes = (kind) =>
  fetchFile(new URL(`../../../generated/small/${kind}.wasm`, import.meta.url));
