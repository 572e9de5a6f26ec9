/** @import { Pen } from "./pen.js" */
/** @import { Theme } from "./scene.js" */
import { PALETTES } from "./palette.js";

/**
 * The card behind a thumbnail. It is neutral, because the pictures use colour for a state's part in a search.
 * @type {(pen: Pen, size: { width: number, height: number }, theme: Theme) => void}
 */
export function drawStateCard(pen, { width, height }, theme) {
  const { stateCard, edge } = PALETTES[theme];
  // Two fills cost less than a stroke.
  pen.card({ x: 0, y: 0, width, height }, 7, edge);
  pen.card({ x: 1, y: 1, width: width - 2, height: height - 2 }, 6, stateCard);
}
