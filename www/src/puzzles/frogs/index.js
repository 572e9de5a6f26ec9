import { readWhole } from "../numbers.js";
import { createScene } from "./scene/index.js";
import { words } from "./words.js";

const example = { start: "WWW*BBB", goal: "BBB*WWW", reach: "3" };

/** @type {import("../kind.js").Kind<import("../../types.js").FrogPuzzle>} */
export const frogs = {
  example,
  fieldsFrom(parameter) {
    const [start, goal] = [parameter("start"), parameter("goal")];
    // One row of the reader's and one of the example's would be a puzzle that nobody asked for.
    const rows = !start && !goal ? example : { start: start ?? "", goal: goal ?? "" };
    return { ...rows, reach: parameter("reach") || example.reach };
  },
  puzzleFrom: ({ start, goal, reach }) => ({ kind: "frogs", start, goal, reach: readWhole(reach) }),
  clean: (puzzle, ends) => ({ ...puzzle, ...ends }),
  fieldsOf: ({ start, goal, reach }) => ({ start, goal, reach: `${reach}` }),
  moveSeparator: ">",
  offersLoopFree: ({ start }) => start.length <= 7,
  stateNotation: (_, state) => state,
  moveNotation: (_, move) => move,
  createScene,
  words,
};
