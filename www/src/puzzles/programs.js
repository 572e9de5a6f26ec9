// The registry of Python examples, which only the page's Code view loads.

/** @typedef {import("../session/puzzle.js").Programs} Programs */

const folders = import.meta.glob("./*/programs/index.js", { eager: true, import: "default" });

/** @type {Record<string, Programs>} by the puzzle's name */
export const PROGRAMS = Object.fromEntries(
  Object.entries(folders).map(([path, programs]) => [path.split("/")[1], /** @type {Programs} */ (programs)]),
);
