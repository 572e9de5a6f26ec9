/** @import { Pen } from "../../../../canvas/pen.js" */
/** @import { Mood } from "./face.js" */
import { oval } from "../../../../canvas/pen.js";

/** Where the elbow and the hand go. A fierce figure has its hands on its hips. */
const POSES = {
  calm: [15, -22, 15, -14],
  happy: [17, -24, 19, -31],
  alarmed: [17, -21, 18, -28],
  fierce: [23, -21, 12, -15],
};

/**
 * Goes behind the body, which hides the shoulders.
 * @type {(pen: Pen, mood: Mood, sleeve: string, hand: string, edge: string) => void}
 */
export function drawArms(pen, mood, sleeve, hand, edge) {
  const [elbowX, elbowY, x, y] = POSES[mood];
  const arm = `M8-27Q${elbowX} ${elbowY} ${x} ${y}`;
  pen.mirrored(() => {
    pen.line(arm, edge, 7.2);
    pen.line(arm, sleeve, 5);
    pen.fill(oval(x, y, 2.7), hand, edge, 1);
  });
}
