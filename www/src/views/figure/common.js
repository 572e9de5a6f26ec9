// What several figures share.
import { INKS } from "../../canvas/inks.js";
import { figureStrings } from "./strings/index.js";
import { heightOfLines, textWidth, wrapLines, writeIn } from "./text.js";

/** @import { Box } from "../../canvas/maths.js" */
/** @import { Panel } from "../../components/panel.js" */
/** @import { Moment } from "../../components/stage.js" */
/** @import { FigureImage } from "./figure.js" */

export const MARGIN = 12;
export const HEADING_HEIGHT = 34;
/** Below this width a figure is laid out for a phone. */
export const NARROW = 520;
/** A longer list is no help to a screen reader. */
const MOST_READ_OUT = 100;

/** @type {<T>(items: T[]) => T[]} all of them, or none */
export const fewEnoughToReadOut = (items) => (items.length > MOST_READ_OUT ? [] : items);

/** @param {Panel} panel */
export const stringsOf = ({ language }) => figureStrings.in(language);

/**
 * Whether states and moves are written out beside their pictures.
 * @param {Panel} panel
 */
export const writesStates = ({ session, kind }) => Boolean(session.notation) || kind.search.showsText;

/** @type {(context: CanvasRenderingContext2D, box: Box, ink: string, radius?: number) => void} */
export function fillBox(context, { x, y, width, height }, ink, radius = 0) {
  context.beginPath();
  context.roundRect(x, y, Math.max(0, width), Math.max(0, height), radius);
  context.fillStyle = ink;
  context.fill();
}

/** @type {(context: CanvasRenderingContext2D, panel: Panel, box: Box, moment: Moment) => void} */
export function drawScene(context, { parts, theme, words }, { x, y, width, height }, moment) {
  context.save();
  context.translate(x, y);
  const { captions } = words;
  parts.context.scene.draw(context, { width, height: Math.max(1, height), theme, captions, ...moment });
  context.restore();
}

/**
 * A line in bold, with a remark at its right end.
 * @type {(context: CanvasRenderingContext2D, panel: Panel, line: { y: number, width: number }, heading: string, remark?: string) => void}
 */
export function drawHeading(context, { theme }, { y, width }, heading, remark = "") {
  const { ink, soft } = INKS[theme];
  const box = { x: MARGIN, y, width: width - 2 * MARGIN, height: HEADING_HEIGHT };
  const remarkStyle = { size: 13, ink: soft, align: /** @type {const} */ ("right") };
  const remarkWidth = remark ? Math.min(textWidth(remark, remarkStyle) + 2, 0.55 * box.width) : -MARGIN;
  writeIn(
    context,
    heading,
    { ...box, width: box.width - remarkWidth - MARGIN },
    { size: 15, isBold: true, ink },
  );
  writeIn(context, remark, { ...box, x: width - MARGIN - remarkWidth, width: remarkWidth }, remarkStyle);
}

/**
 * The scene, with a sentence below it if there is one.
 * @param {Panel} panel
 * @param {Moment} moment
 * @param {string} caption
 * @param {boolean} [isAlarm]
 * @returns {Pick<FigureImage, "height" | "draw">}
 */
export function captionedScene(panel, moment, caption, isAlarm = false) {
  const inks = INKS[panel.theme];
  const ink = isAlarm ? inks.alarm : inks.ink;
  const style = { size: 14, isBold: true, ink, align: /** @type {const} */ ("center") };
  /** @param {number} width */
  const captionHeight = (width) =>
    caption
      ? heightOfLines(Math.min(3, wrapLines(caption, width - 2 * MARGIN, style).length), style.size) + 16
      : 0;
  return {
    height: (width) => panel.parts.context.scene.height(width) + captionHeight(width),
    draw(context, { width, height }) {
      const top = height - captionHeight(width);
      drawScene(context, panel, { x: 0, y: 0, width, height: top }, moment);
      fillBox(context, { x: 0, y: top, width, height: height - top }, inks.card);
      const box = { x: MARGIN, y: top + 6, width: width - 2 * MARGIN, height: height - top - 12 };
      writeIn(context, caption, box, style);
    },
  };
}

/**
 * The start, with the reason why there is no other picture.
 * @type {(panel: Panel, why: string) => FigureImage}
 */
export const noticeImage = (panel, why) => ({
  ...captionedScene(panel, { state: panel.parts.context.start }, why),
  title: panel.puzzleTitle,
  description: why,
  isNotice: true,
});
