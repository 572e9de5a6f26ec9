import { svgOf } from "../../../canvas/in-svg.js";
import { canvasOf } from "../../../canvas/on-canvas.js";

/** @import { Sheet } from "../../../diagram/figures/sheets.js" */

/** Up to this many pixels, a picture is drawn at twice its size. */
const SHARP_PIXELS = 1_500_000;
/** Safari's largest canvas. */
const MAX_PIXELS = 16_000_000;
const MAX_SIDE = 16_000;

/** @type {(sheet: Sheet) => Promise<Blob>} */
export function png({ size, draw }) {
  const { width, height } = size;
  const density = Math.min(
    width * height > SHARP_PIXELS ? 1 : 2,
    Math.sqrt(MAX_PIXELS / width / height),
    MAX_SIDE / Math.max(width, height),
  );
  return new Promise((resolve, reject) =>
    canvasOf(size, draw, density).toBlob((blob) => (blob ? resolve(blob) : reject(new Error("no PNG")))),
  );
}

/** @type {(sheet: Sheet) => Promise<Blob>} */
export const svg = async ({ size, title, draw }) =>
  new Blob([svgOf(size, title, draw)], { type: "image/svg+xml" });
