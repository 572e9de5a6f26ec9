// Puzzles that are too large for the address. The browser keeps them, and the address holds `src=kept:…`.
import { createStore, delMany, get, keys, set } from "idb-keyval";

const VERSION = 1;
/** Older ones are removed, apart from the reader's drafts. */
const MOST_KEPT = 12;

/** @typedef {Record<string, string>} Parameters those of a link to the puzzle */

/** @type {Map<string, Parameters>} this page's own, which need no storage */
const inMemory = new Map();

const store = createStore("hopcross", "puzzles");

/**
 * Rejects if it will last only as long as the page.
 * @param {string} src
 * @param {Parameters} parameters
 * @param {Parameters[]} drafts
 */
export async function keep(src, parameters, drafts) {
  const spared = [src, ...drafts.map((draft) => draft.src)];
  inMemory.set(src, parameters);
  /** @type {(names: string[]) => string[]} */
  const surplus = (names) => names.slice(0, -MOST_KEPT).filter((name) => !spared.includes(name));
  for (const name of surplus([...inMemory.keys()])) inMemory.delete(name);
  await set(src, { version: VERSION, parameters }, store);
  await delMany(surplus(await keys(store)), store);
}

/** @type {(src: string) => Promise<Parameters | undefined>} */
export async function keptPuzzle(src) {
  try {
    const stored = inMemory.has(src) ? undefined : await get(src, store);
    return stored?.version === VERSION ? stored.parameters : inMemory.get(src);
  } catch {
    return undefined;
  }
}
