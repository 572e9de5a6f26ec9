/** @import { Frame, Gesture, Target } from "../../../canvas/scene.js" */
import { GAP, placeOf, readBoard } from "../notation.js";

/** @type {(layout: import("./layout.js").Layout, frame: Frame) => Target[]} */
export function targets({ corner, pitch }, { state, play }) {
  if (!play) return [];
  const board = readBoard(state);
  const gap = placeOf(board, board.cells.indexOf(GAP));
  // By cell, so that the keyboard's focus stays put as tiles slide.
  return board.cells.map((tile, cell) => {
    const place = placeOf(board, cell);
    const [right, down] = [gap.column - place.column, gap.row - place.row];
    return {
      id: `cell-${cell + 1}`,
      role: "cell",
      detail: { tile, ...place },
      swipe: Math.abs(right) + Math.abs(down) === 1 ? [right, down] : undefined,
      ...corner(cell),
      width: pitch,
      height: pitch,
    };
  });
}

/** @type {(target: Target) => Gesture} */
export const tap = ({ detail: { tile } }) => (tile === GAP ? { selection: undefined } : { move: `${tile}` });
