/** @import { Box } from "../../../canvas/maths.js" */

/** Room for rings, badges and captions. */
const MARGIN = 22;

/**
 * The box around some boxes, each given by its centre.
 * @param {Box[]} boxes
 * @returns {Box} by its corner
 */
export function boundsOf(boxes) {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y, width, height } of boxes) {
    left = Math.min(left, x - width / 2 - MARGIN);
    right = Math.max(right, x + width / 2 + MARGIN);
    top = Math.min(top, y - height / 2 - MARGIN);
    bottom = Math.max(bottom, y + height / 2 + MARGIN);
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}
