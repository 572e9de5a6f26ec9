import { createScene } from "./scene/index.js";

/** @type {import("../../session/puzzle.js").Kind<import("./definition.js").Puzzle>} */
export const kind = {
  offersLoopFree: ({ passengers }) => passengers.length <= 8,
  stateNotation: (_, state) => state,
  moveNotation: (_, move) => move,
  createScene,
  search: { estimates: ["simple"], hasUnsafeMoves: true, captionsStates: false },
};
