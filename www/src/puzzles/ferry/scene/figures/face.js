/** @import { Pen } from "../../../../canvas/pen.js" */
import { BLUSH, CREAM, INK } from "../../../../canvas/palette.js";
import { oval, pair } from "../../../../canvas/pen.js";
import { drawSweat } from "../../../../canvas/signs.js";

/** @typedef {"calm" | "happy" | "alarmed" | "fierce"} Mood The fierce are about to harm the alarmed. */

/**
 * @typedef {object} Character
 * @property {(pen: Pen, mood: Mood, facing: number) => void} head drawn about the origin
 * @property {(pen: Pen, mood: Mood) => void} body stands on the origin
 * @property {number} [headHeight] how far the middle of the head is above the ground
 * @property {number} [scale]
 * @property {number} [number] tells one couple from another
 */

export const MOUTH = "#6e2430";

/**
 * A pale `ink` makes the eyes show on a mask.
 * @type {(pen: Pen, mood: Mood, ink?: string) => void}
 */
export function drawEyes(pen, mood, ink = INK) {
  if (mood === "alarmed") {
    pen.fill(pair(5.5, 0.5, 3.4), "#fff", INK, 0.6);
    pen.fill(pair(5.5, 0.5, 1.4), INK);
    pen.line("M-9-4L-4-5.6M9-4L4-5.6", ink, 1.1);
    drawSweat(pen, 15, -8, 0.85);
  } else if (mood === "fierce") {
    pen.fill("M-9-2L-2.5 1A3.4 3.4 0 1 1-9-2zM9-2L2.5 1A3.4 3.4 0 1 0 9-2z", "#fff3b8", INK, 0.5);
    pen.fill(pair(5.4, 1.2, 1.6), INK);
    pen.line("M-10-3.2L-2.2 .4M10-3.2L2.2 .4", INK, 1.9);
  } else if (mood === "happy") {
    pen.line("M-8.5 2q3-4.5 6 0M2.5 2q3-4.5 6 0", ink, 1.4);
  } else {
    if (ink !== INK) pen.fill(pair(5.6, 1, 3, 3.2), ink);
    pen.fill(pair(5.6, 1.3, 1.6, 2.1), INK);
  }
}

/** @type {(pen: Pen, mood: Mood) => void} */
export function drawMouth(pen, mood) {
  if (mood === "alarmed") pen.fill(oval(0, 8.6, 2.2, 2.8), MOUTH);
  else if (mood === "fierce") pen.fill("M-4.5 10Q-4.5 6.6 0 6.6T4.5 10Q0 9-4.5 10z", CREAM, MOUTH, 0.9);
  else if (mood === "happy") pen.fill("M-3.8 5.5h7.6a3.8 4.6 0 0 1-7.6 0z", MOUTH);
  else pen.line("M-2.6 6.7q2.6 2.5 5.2 0", INK, 1.1);
}

/** @type {Character["head"]} */
export function drawFace(pen, mood, facing) {
  pen.at(facing * 2, 0, 1, () => {
    pen.fill(pair(8.6, 5.8, 2.7, 1.8), BLUSH);
    drawEyes(pen, mood);
    drawMouth(pen, mood);
  });
}
