/** @import { Pen } from "../../../canvas/pen.js" */
import { AMBER, BLUSH } from "../../../canvas/palette.js";
import { oval } from "../../../canvas/pen.js";

/** How far a cup's rim is above its saucer. A frog is drawn about the middle of the rim. */
export const RIM = 42;

const EDGE = "#3f5f80";
const LOTUS = "M0-9Q-5-15 0-22Q5-15 0-9M-2-9Q-11-9-13-18Q-4-17-2-9M2-9Q11-9 13-18Q4-17 2-9";
const GLAZE = "#fbf8ef";
const COBALT = "#6ba3d1";

/**
 * The parts of a cup that are behind its frog.
 * @type {(pen: Pen, marked?: boolean) => void}
 */
export function drawCupBack(pen, marked) {
  pen.fill(oval(0, -2, 40, 7), COBALT, EDGE);
  pen.fill(oval(0, -3.5, 30, 4), GLAZE);
  const handle = "M33-34C50-39 50-15 26-15";
  pen.line(handle, EDGE, 7.5);
  pen.line(handle, GLAZE, 4.2);
  pen.fill(oval(0, -RIM, 36, 8), GLAZE, EDGE);
  pen.fill(oval(0, 1 - RIM, 32, 6), marked ? AMBER : "#bccfdc");
}

/** @type {(pen: Pen, heading?: number) => void} an arrow for a one-way frog takes the flower's place */
export function drawCupFront(pen, heading = 0) {
  pen.fill("M-36-42A36 8 0 0 0 36-42C36-22 28-10 15-6V-3Q0 0-15-3V-6C-28-10-36-22-36-42z", GLAZE, EDGE);
  pen.fill("M-36-42A36 8 0 0 0 36-42L35.3-34A36 8.5 0 0 1-35.3-34z", COBALT);
  if (!heading) return pen.fill(LOTUS, COBALT);
  pen.at(0, -16, 1, () => pen.line("M-12 0H11M5-6L12 0L5 6", EDGE, 4), heading > 0 ? 0 : Math.PI);
}

/** @param {Pen} pen */
export function drawTeapot(pen) {
  const handle = "M-24-46C-50-54-50-14-24-16";
  pen.line(handle, EDGE, 8);
  pen.line(handle, GLAZE, 4.8);
  pen.fill("M24-38Q34-36 36-48Q38-56 47-55Q42-48 42-38Q40-18 24-14z", GLAZE, EDGE);
  pen.fill(oval(0, -56, 15, 9) + oval(0, -68, 4), COBALT, EDGE);
  pen.fill("M-17-55H17C38-42 34-12 18-4V0Q0 3-18 0V-4C-34-12-38-42-17-55z", GLAZE, EDGE);
  pen.at(0, -2, 1.6, () => pen.fill(LOTUS, COBALT));
}

/** @param {Pen} pen */
export function drawBuns(pen) {
  pen.fill(oval(0, -2, 34, 6), COBALT, EDGE);
  for (const [x, y] of [
    [0, -18],
    [-14, -2],
    [14, -2],
  ]) {
    pen.at(x, y, 1, () => {
      pen.fill("M-11 0C-20-10-8-19 0-22C8-19 20-10 11 0z", "#fde3d6", "#a5604e", 1.3);
      pen.fill("M0-22Q6-20 9-16Q0-9-9-16Q-6-20 0-22z", BLUSH);
    });
  }
}
