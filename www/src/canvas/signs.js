/** @import { Pen } from "./pen.js" */
import { ALARM, AMBER, CREAM, INK } from "./palette.js";
import { oval } from "./pen.js";

/**
 * A number on a pill, centred on a point.
 * @type {(pen: Pen, text: string | number, x: number, y: number, colour?: string) => void}
 */
export function drawBadge(pen, text, x, y, colour = CREAM) {
  const width = Math.max(21, 11 + String(text).length * 10);
  pen.card({ x: x - width / 2, y: y - 10, width, height: 20 }, 10, colour, INK);
  pen.text(text, x, y, 15, INK, width - 6);
}

/**
 * An arrowhead that points down at a point.
 * @type {(pen: Pen, x: number, y: number, scale: number) => void}
 */
export function drawPointer(pen, x, y, scale) {
  pen.at(x, y, scale, () => pen.fill("M0 0L-8-9H-3.5V-16H3.5V-9H8z", AMBER, INK, 1.2));
}

/** @type {(pen: Pen, x: number, y: number, scale: number) => void} */
export function drawCross(pen, x, y, scale) {
  pen.at(x, y, scale, () => {
    pen.fill(oval(0, 0, 10), ALARM, CREAM);
    pen.line("M-4-4L4 4M4-4L-4 4", CREAM, 2.6);
  });
}

/**
 * A bead of sweat, for a worried face.
 * @type {(pen: Pen, x: number, y: number, scale: number) => void}
 */
export function drawSweat(pen, x, y, scale) {
  pen.at(x, y, scale, () => pen.fill("M0-7Q4-1 4 1A4 4 0 0 1-4 1Q-4-1 0-7z", "#c9eefb", "#3d7fa6", 0.9));
}
