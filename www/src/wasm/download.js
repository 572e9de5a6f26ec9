// Each wasm module is downloaded once and kept, so that a new worker needs no network.
import { fullBytes } from "./hosted/full.js";
import { smallBytes } from "./hosted/small.js";
import { FULL } from "./names.js";

/** @type {Map<string, Promise<BufferSource>>} */
const downloads = new Map();
let hasFull = false;

/** @param {string} name */
export function download(name) {
  const known = downloads.get(name);
  if (known) return known;
  const bytes = name === FULL ? fullBytes() : smallBytes(name);
  downloads.set(name, bytes);
  bytes.then(
    () => {
      hasFull ||= name === FULL;
    },
    () => downloads.delete(name),
  );
  return bytes;
}

/**
 * The best module for a puzzle that takes no long download.
 * @param {string} kind
 */
export const moduleFor = (kind) => (hasFull ? FULL : kind);

/** Resolves once the downloads under way have ended. */
export const downloadsEnded = () => Promise.allSettled(downloads.values());
