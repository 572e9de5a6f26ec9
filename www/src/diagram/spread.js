// The pan-and-zoom policy: every card at its full size, on a plane as large as that needs.

/** @import { Box } from "../canvas/maths.js" */
/** @import { Placing, Slot } from "./drawing.js" */

/** Room for rings, badges and captions. */
const MARGIN = 22;
/** Room for the levels' numbers. */
export const RULER = { width: 28, height: 18 };

/**
 * The box around some boxes, each given by its centre.
 * @type {(boxes: Iterable<Box>, margin?: number) => Box} by its corner
 */
export function boundsOf(boxes, margin = MARGIN) {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y, width, height } of boxes) {
    left = Math.min(left, x - width / 2 - margin);
    right = Math.max(right, x + width / 2 + margin);
    top = Math.min(top, y - height / 2 - margin);
    bottom = Math.max(bottom, y + height / 2 + margin);
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

/**
 * @param {Slot[]} slots
 * @param {number} stride from one level to the next
 * @param {boolean} [isDown] the levels go down, and not to the right
 * @param {number} [margin]
 * @returns {Placing} with room for the levels' numbers above or at the left
 */
export function spread(slots, stride, isDown = false, margin = MARGIN) {
  const places = new Map(
    slots.map(({ id, level, aside, width, height }) => [
      id,
      { width, height, x: isDown ? aside : level * stride, y: isDown ? level * stride : aside },
    ]),
  );
  const { x, y, width, height } = boundsOf(places.values(), margin);
  const [left, top] = isDown ? [x - RULER.width + 8, y] : [x, y - RULER.height + 8];
  return {
    places,
    shape: isDown ? "drop" : "curve",
    bounds: { x: left, y: top, width: x + width - left, height: y + height - top },
    numberAt: (level) =>
      isDown
        ? { x: left + RULER.width / 2, y: level * stride }
        : { x: level * stride, y: top + RULER.height / 2 },
  };
}
