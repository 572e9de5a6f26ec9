// The registry of puzzles. The first is the default.
import { frogs } from "./frogs/index.js";
import { river } from "./river/index.js";

/** @import { CleanPuzzle } from "../types.js" */

export const kinds = { river, frogs };

/**
 * @param {CleanPuzzle} puzzle
 * @returns {import("./kind.js").Kind<CleanPuzzle>}
 */
export function kindOf(puzzle) {
  return kinds[puzzle.kind];
}
