// What the figures of a search have in common: the words around the diagram, and bars for what is too large.
import { INKS } from "../../canvas/inks.js";
import { clamp } from "../../canvas/maths.js";
import { searchStrings } from "../../i18n/search/index.js";
import { sentencePieces } from "../../i18n/search/narration.js";
import { castEntries, entriesOf, legendIn } from "../legend.js";
import { heightOfLines, MARGIN, wrapLines, writeIn } from "../text.js";
import { drawTotals, TOTALS_HEIGHT, totalsLegend, treeTotals } from "../totals.js";
import { drawHeading, drawPaper, HEADING_HEIGHT, NARROW, stringsOf } from "./common.js";

/** @import { Box, Size } from "../../canvas/maths.js" */
/** @import { Pen } from "../../canvas/pen.js" */
/** @import { Setting } from "../../session/setting.js" */
/** @import { Moment } from "../../worker/search-jobs.js" */
/** @import { Searched } from "./data.js" */

/**
 * A diagram as it is drawn in a box of some size. Only `draw` may depend on the step.
 * @typedef {object} Fitted
 * @property {import("../legend.js").Legend} legend
 * @property {boolean} [hasPictures]
 * @property {string} [note]
 * @property {number} neededHeight
 * @property {(pen: Pen, box: Box) => void} draw
 */
/** @typedef {{ legend: number, note: number, sentence: number }} TextHeights */

/** The most that a diagram asks for. */
const TALLEST = 780;
/** The least that a diagram asks for. */
const LOWEST = 170;
/** @type {[keyof TextHeights, number][]} in this order, each text goes if it leaves the diagram less room than this */
const TEXTS_TO_DROP = [
  ["note", LOWEST],
  ["legend", LOWEST],
  ["sentence", 140],
];
const SENTENCE_SIZE = 14;
const NOTE = { size: 12 };
/** From here on, "step N of M" would crowd the heading, so M is left out. */
const LONG_NUMBER = 10_000;
/** Of the height, for the part that is drawn above the bars. */
const PART_SHARE = 0.64;
const LABEL_HEIGHT = 20;

/**
 * @param {{ search: Searched, moment: Moment }} data
 * @param {Setting} setting
 * @param {{ name: "tree" | "graph", details: string[], fit: (size: Size) => Fitted }} diagram
 * @returns {import("../drawing.js").Image}
 */
export function searchImage({ search: { method, last }, moment }, setting, { name, details, fit }) {
  const [strings, { pair }, inks] = [
    searchStrings.in(setting.language),
    stringsOf(setting),
    INKS[setting.theme],
  ];
  const heading = pair(strings.tabs[name], strings.algorithms[method.algorithm]);
  const { steps } = last.counters;
  const stepText = strings.stepOf(
    moment.counters.steps,
    last.finished && steps < LONG_NUMBER ? steps : undefined,
  );
  const sentence = sentencePieces(moment, method, setting).join("");
  /** @type {(diagram: Fitted, width: number) => ReturnType<typeof legendIn>} */
  const legendOf = ({ legend, hasPictures }, width) =>
    legendIn([...(hasPictures ? castEntries(setting) : []), ...entriesOf(legend)], width, setting);
  /** @type {(diagram: Fitted, width: number) => TextHeights} */
  const textHeights = (diagram, width) => ({
    legend: legendOf(diagram, width).height,
    note: diagram.note
      ? heightOfLines(wrapLines(diagram.note, width - 2 * MARGIN, NOTE).length, NOTE.size) + 2
      : 0,
    sentence: heightOfLines(width < NARROW ? 3 : 2, SENTENCE_SIZE) + 8,
  });
  /** @param {TextHeights} heights */
  const allText = ({ legend, note, sentence }) => HEADING_HEIGHT + legend + note + sentence;
  /** @type {(size: Size) => { diagram: Fitted, room: number, heights: TextHeights }} */
  function layOut({ width, height }) {
    // The legend and the note depend on how the diagram fits, and take room from it.
    let room = height - HEADING_HEIGHT;
    for (;;) {
      const diagram = fit({ width, height: Math.max(1, room) });
      const heights = textHeights(diagram, width);
      for (const [text, least] of TEXTS_TO_DROP) if (height - allText(heights) < least) heights[text] = 0;
      if (room + allText(heights) <= height) return { diagram, room, heights };
      room = height - allText(heights);
    }
  }
  return {
    title: `${setting.title} · ${heading}`,
    description: pair(stepText, sentence),
    details,
    height(width) {
      const diagram = fit({ width, height: TALLEST });
      return Math.ceil(clamp(diagram.neededHeight, LOWEST, TALLEST)) + allText(textHeights(diagram, width));
    },
    draw(pen, { width, height }) {
      const { diagram, room, heights } = layOut({ width, height });
      const column = { x: MARGIN, width: width - 2 * MARGIN };
      const sentenceBox = { ...column, y: height - heights.sentence + 4, height: heights.sentence - 8 };
      const noteBox = { ...column, y: height - heights.sentence - heights.note, height: heights.note };
      drawPaper(pen, setting, { width, height });
      drawHeading(pen, setting, { y: 0, width }, heading, stepText);
      diagram.draw(pen, { x: 0, y: HEADING_HEIGHT, width, height: Math.max(1, room) });
      if (heights.legend) legendOf(diagram, width).draw(pen, noteBox.y - heights.legend);
      if (heights.note) writeIn(pen, diagram.note ?? "", noteBox, { ...NOTE, ink: inks.soft });
      if (heights.sentence) writeIn(pen, sentence, sentenceBox, { size: SENTENCE_SIZE, ink: inks.ink });
    },
  };
}

/**
 * The part of a search that can be drawn, if any, above a bar for each depth.
 * @param {{ search: Searched, moment: Moment, all?: number[] }} data `all` counts the states at each depth
 * @param {Setting} setting
 * @param {Size} size
 * @param {(size: Size) => (Fitted & { label: string }) | undefined} partIn
 * @returns {Fitted}
 */
export function withTotals({ search: { last }, moment, all }, setting, { width, height }, partIn) {
  const strings = stringsOf(setting);
  const room = height * PART_SHARE - LABEL_HEIGHT;
  const size = {
    width,
    height: Math.min(room, (partIn({ width, height: room })?.neededHeight ?? 0) + MARGIN),
  };
  const part = partIn(size);
  const top = part ? LABEL_HEIGHT + size.height : 0;
  const ownLegend = totalsLegend(treeTotals(last, all), setting);
  return {
    ...part,
    legend: part
      ? { ...part.legend, all: ownLegend.all, solution: part.legend.solution || ownLegend.solution }
      : ownLegend,
    neededHeight: top + TOTALS_HEIGHT,
    draw(pen, { y }) {
      const line = { x: MARGIN, width: width - 2 * MARGIN, height: LABEL_HEIGHT };
      const style = { size: 13, ink: INKS[setting.theme].soft };
      const label = searchStrings
        .in(setting.language)
        .sentences(strings.tooLarge, part?.label ?? strings.totals);
      writeIn(pen, label, { ...line, y: y - 4 }, style);
      part?.draw(pen, { ...size, x: 0, y: y + LABEL_HEIGHT });
      if (part) writeIn(pen, strings.totals, { ...line, y: y + top }, style);
      const box = { x: 0, y: y + top + LABEL_HEIGHT, width, height: height - top - LABEL_HEIGHT };
      drawTotals(pen, box, treeTotals(moment, all, last), setting);
    },
  };
}
