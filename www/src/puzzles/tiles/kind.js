import { readBoard } from "./notation.js";
import { createScene } from "./scene/index.js";

/** @type {import("../../session/puzzle.js").Kind<import("./definition.js").Puzzle>} */
export const kind = {
  offersLoopFree: ({ start }) => readBoard(start).cells.length <= 4,
  createScene,
  search: { estimates: ["simple", "strong"], hasUnsafeMoves: false, showsText: false },
};
