/** @import { Thumbnails } from "../../../canvas/scene.js" */
import { onCards } from "../../../canvas/card.js";
import { GAP, readBoard } from "../notation.js";

/** @type {(board: import("../notation.js").Board) => Thumbnails} */
export function thumbnails({ rows, columns, cells }) {
  const [across, down] = [cells.length > 10 ? 16 : 12, rows > 3 ? 10 : 12];
  const thumbnail = { width: Math.max(44, columns * across + 8), height: rows * down + 4 };
  const left = (thumbnail.width - (columns - 1) * across) / 2;
  return onCards({ ...thumbnail, leastScale: 1 }, (pen, state, { ink }) => {
    readBoard(state).cells.forEach((tile, cell) => {
      const [x, y] = [left + (cell % columns) * across, 2 + (Math.floor(cell / columns) + 0.5) * down];
      if (tile !== GAP) pen.text(tile, x, y, 10, ink, across - 2);
      else pen.faded(0.3, () => pen.rect(x - 4, y - down / 2 + 1.5, 8, down - 3, ink));
    });
  });
}
