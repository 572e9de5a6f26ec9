import { freeJugs, onLattice } from "./graph-layout.js";
import { createScene } from "./scene/index.js";

/** @type {import("../../session/puzzle.js").Kind<import("./definition.js").Puzzle>} */
export const kind = {
  offersLoopFree(puzzle) {
    const free = freeJugs(puzzle);
    return free.length <= 2 && free.every((jug) => puzzle.sizes[jug] <= 30);
  },
  createScene,
  search: { estimates: ["simple"], hasUnsafeMoves: false, showsText: false, layOut: onLattice },
};
