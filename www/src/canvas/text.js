/** @import { TextStyle } from "./surface.js" */

export const FONT_FAMILY = "system-ui, 'PingFang SC', 'Microsoft YaHei', 'Noto Sans CJK SC', sans-serif";

/** @param {TextStyle} style */
export const fontOf = ({ size, isBold }) => `${isBold ? 700 : 400} ${size}px ${FONT_FAMILY}`;

/** @type {OffscreenCanvasRenderingContext2D | undefined} */
let ruler;

/** @type {(text: string, style: TextStyle) => number} in this device's font */
export function textWidth(text, style) {
  ruler ??= /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(1, 1).getContext("2d"));
  ruler.font = fontOf(style);
  return ruler.measureText(text).width;
}
