// Text in lines. It is part of the picture, so that an exported file says all that the figure does.
import { LEAST_TEXT } from "../canvas/pen.js";
import { textWidth } from "../canvas/text.js";

/** @import { TextStyle } from "../canvas/surface.js" */

/** Between an image's words and its sides. */
export const MARGIN = 12;
const LINE_SPACING = 1.3;
/** A list of numbers in brackets, a Chinese character or a word, with the punctuation that must stay on its line. */
const UNBREAKABLE =
  /(?:[（“]?(?:\[[-\d, ]*\]|\p{sc=Han}|[^\s\p{sc=Han}（“]+)[，。：；！？、）”,.:]*|\S)\s*/gu;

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
 * @type {(pen: import("../canvas/pen.js").Pen, text: string, box: import("../canvas/maths.js").Box, style: TextStyle) => void}
 */
export function writeIn(pen, text, { x, y, width, height }, style) {
  let { size } = style;
  const maxLines = () => Math.max(1, Math.floor(height / (size * LINE_SPACING) + 0.01));
  let lines = wrapLines(text, width, style);
  while (lines.length > maxLines() && size > LEAST_TEXT) {
    size -= 0.5;
    lines = wrapLines(text, width, { ...style, size });
  }
  if (lines.length > maxLines()) lines.splice(maxLines() - 1, Infinity, `${lines[maxLines() - 1]}…`);
  const anchor = x + width * { left: 0, center: 0.5, right: 1 }[style.align ?? "left"];
  lines.forEach((line, index) => {
    const middle = y + height / 2 + (index - (lines.length - 1) / 2) * size * LINE_SPACING;
    pen.write(line, anchor, middle, { ...style, size, room: width });
  });
}
