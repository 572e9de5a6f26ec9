// A selection is a cell's number: a jug, or -1 for the tap, or one past the last jug for the drain.
/** @import { Frame, Gesture, Play, Target } from "../../../canvas/scene.js" */
/** @import { Layout } from "./layout.js" */
import { range } from "../../../canvas/maths.js";
import { amountsOf, OUTSIDE, readPour, writePour } from "../notation.js";
import { FRONT } from "./layout.js";

/** @param {Play} [play] */
export const selectedCell = (play) => (play?.selection ? Number(play.selection) : undefined);

/** @type {(move: string, jugs: number) => [from: number, to: number]} */
export function cellsOf(move, jugs) {
  const { from, to } = readPour(move);
  return [from, to === OUTSIDE ? jugs : to];
}

/** @type {(layout: Layout, frame: Frame) => Target[]} */
export function targets(layout, { state, play }) {
  if (!play) return [];
  const { sizes, hasTap, pitch, baseline, scale } = layout;
  const amounts = amountsOf(state);
  const top = Math.max(0, baseline - (layout.rim(-1) + 30) * scale);
  const cells = hasTap ? range(sizes.length + 2).map((cell) => cell - 1) : range(sizes.length);
  return cells.map((cell) => {
    const role = cell < 0 ? "tap" : cell < sizes.length ? "jug" : "drain";
    return {
      id: role === "jug" ? `jug-${cell + 1}` : role,
      role,
      detail: { cell, amount: amounts[cell], size: sizes[cell] },
      pressed: cell === selectedCell(play),
      x: layout.x(cell) - pitch / 2,
      y: top,
      width: pitch,
      height: baseline - top + FRONT,
    };
  });
}

/** @type {(target: Target, frame: Frame, puzzle: import("../definition.js").Puzzle) => Gesture} */
export function tap(target, { state, play }, puzzle) {
  const [cell, selected] = [Number(target.detail.cell), selectedCell(play)];
  const drain = puzzle.sizes.length;
  if (cell === selected) return {};
  if (selected === undefined) {
    // An empty jug that cannot be filled tries to pour, so that the core can say why not.
    const isUseless = !puzzle.tap && amountsOf(state)[cell] === 0;
    return isUseless ? { move: writePour(cell, cell ? cell - 1 : 1) } : { selection: `${cell}` };
  }
  // The tap only gives and the drain only takes, so either may come first.
  const [from, to] = cell < 0 || selected === drain ? [cell, selected] : [selected, cell];
  if (from < 0 && to === drain) return { selection: `${cell}` };
  return { move: writePour(from, to === drain ? OUTSIDE : to) };
}
