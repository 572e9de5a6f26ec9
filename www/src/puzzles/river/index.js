import { readSwitch, readWhole } from "../numbers.js";
import { createScene } from "./scene/index.js";
import { words } from "./words.js";

const example = { monks: "3", monsters: "3", boat: "2", "banks-only": "" };

/** @type {import("../kind.js").Kind<import("../../types.js").RiverPuzzle>} */
export const river = {
  example,
  fieldsFrom: (parameter) => ({
    monks: parameter("monks") || example.monks,
    monsters: parameter("monsters") || example.monsters,
    boat: parameter("boat") || example.boat,
    "banks-only": readSwitch(parameter("banks-only")) ? "1" : "",
  }),
  puzzleFrom: (fields) => ({
    kind: "river",
    monks: readWhole(fields.monks),
    monsters: readWhole(fields.monsters),
    boat: readWhole(fields.boat),
    checkBoat: !fields["banks-only"],
  }),
  clean: (puzzle) => puzzle,
  fieldsOf: ({ monks, monsters, boat, checkBoat }) => ({
    monks: `${monks}`,
    monsters: `${monsters}`,
    boat: `${boat}`,
    "banks-only": checkBoat ? "" : "1",
  }),
  moveSeparator: ",",
  offersLoopFree: ({ monks, monsters }) => monks + monsters <= 60,
  stateNotation(puzzle, state) {
    const [monks, monsters] = state.split(",").map(Number);
    return `[${monks}, ${monsters}, ${puzzle.monks - monks}, ${puzzle.monsters - monsters}, ${state.endsWith("L") ? 0 : 1}]`;
  },
  moveNotation(state, move) {
    const crossing = state.endsWith("L");
    const changes = move.split(",").map((heads) => (crossing ? 0 - Number(heads) : heads));
    return `[${changes.join(", ")}, ${crossing ? 0 : 1}]`;
  },
  createScene,
  words,
};
