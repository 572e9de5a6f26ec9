/** @import { Frame, Gesture, Target } from "../../../canvas/scene.js" */
/** @import { Box } from "../../../canvas/maths.js" */
/** @import { Layout } from "./layout.js" */
/** @import { Puzzle, Who } from "../notation.js" */
import { seat } from "./layout.js";
import { aboard, heads, KINDS, readState, writeLoad } from "../notation.js";

/** @type {(puzzle: Puzzle, layout: Layout, frame: Frame) => Target[]} */
export function targets(puzzle, layout, { state, play }) {
  if (!play) return [];
  const { scale, bank, boatLength } = layout;
  const { banks, side } = readState(puzzle, state);
  const load = aboard(play);
  /** @type {Target[]} */
  const found = [];
  /** @type {(id: string, role: string, detail: Target["detail"], box: Box) => void} */
  const add = (id, role, detail, { x, y, width, height }) => {
    found.push({
      id,
      role,
      detail,
      x: x * scale,
      y: y * scale,
      width: width * scale,
      height: height * scale,
    });
  };

  for (const who of KINDS) {
    const count = banks[side][who] - load[who];
    const box = {
      x: side ? layout.width - bank + 4 : 2,
      y: layout.feet[who] - 68,
      width: bank - 6,
      height: 74,
    };
    if (count > 0) add(`board-${who}`, "board", { who, count }, box);
  }

  // The boat is split between the kinds aboard, so that both targets are as big as can be.
  const [stern, bow] = [-boatLength / 2, boatLength / 2];
  const between = (seat(load, "monk", load.monk - 1) + seat(load, "monster", 0)) / 2;
  const split = load.monk ? (load.monster ? between : bow) : stern;
  for (const who of KINDS) {
    const [from, to] = who === "monk" ? [stern, split] : [split, bow];
    const box = { x: layout.boatX(side) + from, y: layout.waterline - 72, width: to - from, height: 80 };
    if (load[who] > 0) add(`unboard-${who}`, "unboard", { who, count: load[who] }, box);
  }

  add("row", "row", {}, layout.button);
  return found;
}

/** @type {(puzzle: Puzzle, target: Target, frame: Frame) => Gesture} */
export function tap(puzzle, { role, detail }, { play }) {
  const load = aboard(play);
  if (role === "row") return { move: writeLoad(load) };
  load[/** @type {Who} */ (detail.who)] += role === "board" ? 1 : -1;
  // One too many goes to the core as a move, so that it can say why not.
  if (heads(load) > puzzle.boat) return { move: writeLoad(load) };
  return heads(load) > 0 ? { selection: writeLoad(load) } : {};
}
