// Text is drawn on the canvas, so that an exported file says all that the figure does.
import { FONT_FAMILY } from "../../canvas/text.js";

/** @typedef {{ size: number, ink?: string, isBold?: boolean, align?: "left" | "center" | "right" }} TextStyle */

const LINE_SPACING = 1.3;
const LEAST_SIZE = 10;
/** A list of numbers in brackets, a Chinese character or a word, with the punctuation that must stay on its line. */
const UNBREAKABLE =
  /(?:[（“]?(?:\[[-\d, ]*\]|\p{sc=Han}|[^\s\p{sc=Han}（“]+)[，。：；！？、）”,.:]*|\S)\s*/gu;

/** @type {CanvasRenderingContext2D | undefined} */
let measuringContext;

/** @param {TextStyle} style */
const fontOf = ({ size, isBold }) => `${isBold ? 600 : 400} ${size}px ${FONT_FAMILY}`;

/** @type {(text: string, style: TextStyle) => number} */
export function textWidth(text, style) {
  measuringContext ??= /** @type {CanvasRenderingContext2D} */ (
    document.createElement("canvas").getContext("2d")
  );
  measuringContext.font = fontOf(style);
  return measuringContext.measureText(text).width;
}

/** @type {(text: string, width: number, style: TextStyle) => string[]} */
export function wrapLines(text, width, style) {
  const lines = [""];
  for (const word of text.match(UNBREAKABLE) ?? []) {
    const line = lines[lines.length - 1];
    if (line && textWidth((line + word).trimEnd(), style) > width) lines.push(word);
    else lines[lines.length - 1] += word;
  }
  return lines.map((line) => line.trimEnd());
}

/** @type {(lines: number, size: number) => number} */
export const heightOfLines = (lines, size) => Math.ceil(lines * size * LINE_SPACING);

/**
 * Writes in a box, centred from top to bottom. A text that is too long is set smaller, and then cut.
 * @type {(context: CanvasRenderingContext2D, text: string, box: import("../../canvas/maths.js").Box, style: TextStyle) => void}
 */
export function writeIn(context, text, { x, y, width, height }, style) {
  let { size } = style;
  const maxLines = () => Math.max(1, Math.floor(height / (size * LINE_SPACING) + 0.01));
  let lines = wrapLines(text, width, style);
  while (lines.length > maxLines() && size > LEAST_SIZE) {
    size -= 0.5;
    lines = wrapLines(text, width, { ...style, size });
  }
  if (lines.length > maxLines()) lines.splice(maxLines() - 1, Infinity, `${lines[maxLines() - 1]}…`);
  const { align = "left", ink } = style;
  const font = fontOf({ ...style, size });
  Object.assign(context, { font, fillStyle: ink, textAlign: align, textBaseline: "middle" });
  const left = x + width * { left: 0, center: 0.5, right: 1 }[align];
  lines.forEach((line, index) => {
    const middle = y + height / 2 + (index - (lines.length - 1) / 2) * size * LINE_SPACING;
    context.fillText(line, left, middle + 0.5, Math.max(1, width));
  });
}
