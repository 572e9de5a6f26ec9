/** @import { Frame, Gesture, Target } from "../../../canvas/scene.js" */
/** @import { Layout } from "./layout.js" */
/** @import { Who } from "../notation.js" */
/** @import { Puzzle } from "../definition.js" */
import { loadAboard } from "../../../canvas/crossing/motion.js";
import { loadGesture } from "../../../canvas/crossing/scene.js";
import { heads, KINDS, readLoad, readState, writeLoad } from "../notation.js";
import { seat } from "./layout.js";

/** @type {(puzzle: Puzzle, layout: Layout, frame: Frame) => Target[]} */
export function targets(puzzle, layout, { state, play }) {
  const { bank, boatLength } = layout;
  const { banks, side } = readState(puzzle, state);
  const load = readLoad(loadAboard(play));
  /** @type {Target[]} */
  const found = [];

  for (const who of KINDS) {
    const count = banks[side][who] - load[who];
    const x = side ? layout.width - bank + 4 : 2;
    const box = { x, y: layout.feet[who] - 68, width: bank - 6, height: 74 };
    if (count > 0) found.push({ id: `board-${who}`, role: "board", detail: { who, count }, ...box });
  }

  // The boat is split between the kinds aboard, so that both targets are as big as can be.
  const [stern, bow] = [-boatLength / 2, boatLength / 2];
  const between = (seat(load, "monk", load.monk - 1) + seat(load, "monster", 0)) / 2;
  const split = load.monk ? (load.monster ? between : bow) : stern;
  for (const who of KINDS) {
    const [from, to] = who === "monk" ? [stern, split] : [split, bow];
    const box = { x: layout.boatX(side) + from, y: layout.waterline - 72, width: to - from, height: 80 };
    const count = load[who];
    if (count > 0) found.push({ id: `unboard-${who}`, role: "unboard", detail: { who, count }, ...box });
  }
  return found;
}

/** @type {(puzzle: Puzzle, target: Target, frame: Frame) => Gesture} */
export function tap(puzzle, { role, detail }, { play }) {
  const load = readLoad(loadAboard(play));
  if (role === "row") return { move: writeLoad(load) };
  load[/** @type {Who} */ (detail.who)] += role === "board" ? 1 : -1;
  return loadGesture(writeLoad(load), heads(load), puzzle.boat);
}
