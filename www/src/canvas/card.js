/** @import { Pen } from "./pen.js" */
/** @import { Theme } from "./scene.js" */
import { tint } from "./palette.js";

/**
 * The tinted card behind a thumbnail.
 * @type {(pen: Pen, size: { width: number, height: number }, state: string, theme: Theme) => void}
 */
export function drawStateCard(pen, { width, height }, state, theme) {
  const { fill, edge } = tint(state, theme);
  // Two fills cost less than a stroke.
  pen.card({ x: 0, y: 0, width, height }, 7, edge);
  pen.card({ x: 1, y: 1, width: width - 2, height: height - 2 }, 6, fill);
}
