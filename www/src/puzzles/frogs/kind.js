import { createScene } from "./scene/index.js";

/** @type {import("../../session/puzzle.js").Kind<import("./definition.js").Puzzle>} */
export const kind = {
  offersLoopFree: ({ start, oneWay }) => start.length <= (oneWay ? 15 : 7),
  createScene,
  search: { estimates: ["simple", "strong"], hasUnsafeMoves: false, showsText: false },
};
