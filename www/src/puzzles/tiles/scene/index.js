import { paint } from "../../../canvas/pen.js";
import { GAP, readBoard } from "../notation.js";
import { layOut, preferredHeight } from "./layout.js";
import { drawPicture } from "./picture.js";
import { thumbnails } from "./thumbnail.js";

/**
 * A painted puzzle in a wooden tray, on an easel in a bamboo grove.
 * @param {import("../definition.js").Puzzle} puzzle
 * @returns {import("../../../canvas/scene.js").Scene}
 */
export function createScene(puzzle) {
  const goal = readBoard(puzzle.goal);
  return {
    moveMs: 600,
    height: (width) => preferredHeight(goal, width),
    draw: (context, frame) =>
      paint(context, frame, (pen) => drawPicture(pen, layOut(goal, frame), goal, frame)),
    targets(frame) {
      const { corner, pitch } = layOut(goal, frame);
      const cells = frame.play ? readBoard(frame.state).cells : [];
      const placeOf = (/** @type {number} */ cell) => ({
        row: Math.floor(cell / goal.columns) + 1,
        column: (cell % goal.columns) + 1,
      });
      const gap = placeOf(cells.indexOf(GAP));
      // By cell, so that the keyboard's focus stays put as tiles slide.
      return cells.map((tile, cell) => {
        const place = placeOf(cell);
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
    },
    targetColumns: goal.columns,
    tap: ({ detail: { tile } }) => (tile === GAP ? { selection: undefined } : { move: `${tile}` }),
    ...thumbnails(goal),
  };
}
