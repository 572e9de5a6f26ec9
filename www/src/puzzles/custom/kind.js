import { placeLabels } from "../../canvas/curve-labels.js";
import { plainKind } from "../plain/kind.js";
import { asTyped } from "./graph/layout.js";
import { graphScene } from "./graph/scene.js";
import { isGoal, longestNames, movesFrom, numberOf } from "./table.js";

/** @import { Puzzle } from "./definition.js" */

export const plain = plainKind((/** @type {Puzzle} */ { table }) => ({
  samples: longestNames(table, 60),
  isGoal: (state) => isGoal(table, state),
}));

/** @type {import("../../session/puzzle.js").Kind<Puzzle>} */
export const kind = {
  ...plain,
  costsFrom: ({ table }, state) =>
    new Map(movesFrom(table, numberOf(table, state)).map(({ label, cost }) => [label, cost])),
  placeLabels,
  offersLoopFree: ({ table }) => table.names.length <= 60,
  createScene: (puzzle) => graphScene(puzzle, plain.createScene(puzzle)),
  search: { ...plain.search, layOut: asTyped },
};
