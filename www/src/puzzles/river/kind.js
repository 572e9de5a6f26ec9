import { cellsOf, inGrid } from "./graph-layout.js";
import { headsOf } from "./notation.js";
import { createScene } from "./scene/index.js";

/** @type {import("../../session/puzzle.js").Kind<import("./definition.js").Puzzle>} */
export const kind = {
  offersLoopFree: ({ monks, monsters }) => monks + monsters <= 60,
  book: {
    state(puzzle, state) {
      const [monks, monsters] = headsOf(state);
      return `[${monks}, ${monsters}, ${puzzle.monks - monks}, ${puzzle.monsters - monsters}, ${state.endsWith("L") ? 0 : 1}]`;
    },
    move(state, move) {
      const crossing = state.endsWith("L");
      const changes = move.split(",").map((heads) => (crossing ? 0 - Number(heads) : heads));
      return `[${changes.join(", ")}, ${crossing ? 0 : 1}]`;
    },
    actionGroups: ({ monks, monsters }) => [
      { state: `${monks},${monsters},L`, arrow: "→" },
      { state: "0,0,R", arrow: "←" },
    ],
    isAction: (reason) => reason.code === "monks-outnumbered" && reason.place !== "boat",
  },
  remedy: "boat",
  createScene,
  search: { estimates: ["simple"], hasUnsafeMoves: true, showsText: true, layOut: inGrid, cells: cellsOf },
};
