// What several figures share.
import { INKS } from "../../canvas/inks.js";
import { textWidth } from "../../canvas/text.js";
import { figureStrings } from "../../i18n/figure/index.js";
import { clipped, ordinal } from "../../i18n/format.js";
import { MARGIN, writeIn } from "../text.js";

/** @import { Box, Size } from "../../canvas/maths.js" */
/** @import { Pen } from "../../canvas/pen.js" */
/** @import { Pose } from "../../canvas/scene.js" */
/** @import { Setting } from "../../session/setting.js" */

export const HEADING_HEIGHT = 34;
/** A heading is made this much smaller before it takes a second line. */
const HEADING_SIZES = [15, 14.5, 14, 13.5, 13, 12.5, 12];
/** Below this width a figure is laid out for a phone. */
export const NARROW = 520;
/** A longer list is no help to a screen reader. */
const MOST_READ_OUT = 100;

/** @type {<T>(items: T[]) => T[]} all of them, or none */
export const fewEnoughToReadOut = (items) => (items.length > MOST_READ_OUT ? [] : items);

/** @param {number} width the height that suits a map so wide */
export const mapHeight = (width) => Math.round(150 + 0.3 * width);

/** @param {Setting} setting */
export const stringsOf = (setting) => figureStrings.for(setting);

/**
 * What a reader is told that the puzzle is. "Your own" is true only for the author of a typed graph.
 * @param {Setting} setting
 */
export function titleOf(setting) {
  const { table, start, title } = setting;
  if (!table) return title;
  const { ownRoute, ownPuzzle } = stringsOf(setting);
  // The names of states that are drawn are seldom meant to be read.
  return table.goals.length === 1 && !table.drawings
    ? ownRoute(clipped(start), clipped(table.names[table.goals[0]]))
    : ownPuzzle(table.names.length);
}

/** @type {(named: import("./data.js").LineName, setting: Setting) => string} */
export function wordLineName(named, setting) {
  const { subjects } = stringsOf(setting);
  return typeof named === "string" ? subjects[named] : subjects[named.set](ordinal(named.number));
}

/** @type {(pen: Pen, setting: Setting, size: Size) => void} */
export const drawPaper = (pen, { theme }, { width, height }) =>
  pen.rect(0, 0, width, height, INKS[theme].card);

/** @type {(pen: Pen, setting: Setting, box: Box, pose: Pose) => void} */
export function drawScene(pen, { scene, theme, words: { captions } }, box, pose) {
  const frame = { width: box.width, height: Math.max(1, box.height), theme, captions, ...pose };
  pen.within(box, 0, () => scene.draw(pen, frame));
}

/**
 * A line in bold, with a remark at its right end.
 * @type {(pen: Pen, setting: Setting, line: { y: number, width: number }, heading: string, remark?: string) => void}
 */
export function drawHeading(pen, { theme }, { y, width }, heading, remark = "") {
  const { ink, soft } = INKS[theme];
  const box = { x: MARGIN, y, width: width - 2 * MARGIN, height: HEADING_HEIGHT };
  const remarkStyle = { size: 13, ink: soft, align: /** @type {const} */ ("right") };
  const remarkWidth = remark ? Math.min(textWidth(remark, remarkStyle) + 2, 0.55 * box.width) : -MARGIN;
  const room = box.width - remarkWidth - MARGIN;
  const size = HEADING_SIZES.find((size) => textWidth(heading, { size, isBold: true }) <= room);
  // Two lines would fill the box, and touch the top of the figure.
  const inset = size || y ? 0 : 4;
  const headingBox = { x: MARGIN, y: y + inset, width: room, height: HEADING_HEIGHT - inset };
  writeIn(pen, heading, headingBox, { size: size ?? HEADING_SIZES[0], isBold: true, ink });
  writeIn(pen, remark, { ...box, x: width - MARGIN - remarkWidth, width: remarkWidth }, remarkStyle);
}
