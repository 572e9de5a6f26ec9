/** @import { Pen } from "../../../canvas/pen.js" */
/** @import { Board } from "../notation.js" */
import { AMBER, CREAM, INK } from "../../../canvas/palette.js";
import { oval } from "../../../canvas/pen.js";

// A tile is drawn in a square of 100 units.
const FACE = "M14 3H86a11 11 0 0 1 11 11V81a11 11 0 0 1-11 11H14A11 11 0 0 1 3 81V14A11 11 0 0 1 14 3z";
export const EDGE = "#55321f";
export const PLACED = "#1f7a5c";
const RAINBOW = ["#ee8172", "#f6b04e", "#f9df78", "#8fd08a", "#8f9be8"];

/**
 * What the tiles show once they are in place, in a square of 100 units.
 * @param {Pen} pen
 */
function drawPainting(pen) {
  pen.rect(0, 0, 100, 100, "#c4e8f4");
  RAINBOW.forEach((colour, band) => {
    pen.line(oval(50, 70, 56 - band * 6), colour, 6.2);
  });
  pen.fill(oval(7, 7, 13), "#fbc765");
  pen.fill(oval(88, 12, 10, 5) + oval(94, 8, 7, 6), "#fff");
  pen.fill("M0 68Q20 52 46 70T100 60V100H0z", "#a6d67f");
  pen.fill("M0 88Q30 72 60 84T100 80V100H0z", "#6fb870");
}

/**
 * With its own piece of the painting, which is where it lies in the goal.
 * @type {(pen: Pen, tile: number, goal: Board, look: { isPlaced?: boolean, isHinted?: boolean }) => void}
 */
export function drawTile(pen, tile, { rows, columns, cells }, { isPlaced, isHinted }) {
  const home = cells.indexOf(tile);
  pen.at(0, 5, 1, () => pen.fill(FACE, "#c48a52", EDGE, 1.2));
  pen.line(FACE, EDGE, 2.4);
  pen.at(0, 0, 1, () => {
    pen.clip(FACE);
    pen.transform(columns, 0, 0, rows, -100 * (home % columns), -100 * Math.floor(home / columns));
    drawPainting(pen);
  });
  pen.fill(oval(50, 48, 27), isHinted ? AMBER : CREAM, isPlaced ? PLACED : EDGE, isPlaced ? 3 : 1.2);
  pen.text(tile, 50, 48, tile > 9 ? 31 : 38, INK, 44);
  if (!isPlaced) return;
  pen.fill(oval(73, 69, 10), PLACED, CREAM, 1.4);
  pen.line("M68.5 69.5l3 3l6-6.5", CREAM, 2.6);
}
