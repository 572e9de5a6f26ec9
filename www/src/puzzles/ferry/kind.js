import { createScene } from "./scene/index.js";

/** @type {import("../../session/puzzle.js").Kind<import("./definition.js").Puzzle>} */
export const kind = {
  offersLoopFree: ({ passengers }) => passengers.length <= 8,
  createScene,
  search: { estimates: ["simple"], hasUnsafeMoves: true, showsText: false },
};
