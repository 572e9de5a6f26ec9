// What the figures of a search have in common: the words around the diagram, and the map for what is too large.
import { INKS } from "../../canvas/inks.js";
import { clamp } from "../../canvas/maths.js";
import { searchStrings } from "../../i18n/search/index.js";
import { sentencePieces } from "../../i18n/search/narration.js";
import { castEntries, entriesOf, legendIn } from "../legend.js";
import { paintMapIn } from "../map/paint.js";
import { mapLegend, mapNotes, searchScene, strayNotes } from "../search-map.js";
import { heightOfLines, MARGIN, wrapLines, writeIn } from "../text.js";
import { drawHeading, drawPaper, HEADING_HEIGHT, mapHeight, NARROW, stringsOf, titleOf } from "./common.js";

/** @import { Box, Size } from "../../canvas/maths.js" */
/** @import { Pen } from "../../canvas/pen.js" */
/** @import { Setting } from "../../session/setting.js" */
/** @import { Space } from "../../types.js" */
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
    title: `${titleOf(setting)} · ${heading}`,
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

/** @type {(space: Space, data: { search: Searched, moment: Moment }, setting: Setting, size: Size) => Fitted} */
export function fitMap(space, { search: { method, last }, moment }, setting, { width }) {
  const notes = [...mapNotes(space, setting), ...strayNotes(space, last, setting)];
  return {
    legend: {
      ...mapLegend(space, method, setting, last.counters.solutions > 0),
      path: searchStrings.in(setting.language).marks.way,
    },
    note: searchStrings.in(setting.language).sentences(...notes),
    neededHeight: mapHeight(width),
    // The answer is not given away before the search has one.
    draw: (pen, box) =>
      paintMapIn(pen, box, {
        ...searchScene(space, moment, setting),
        hidesShortest: moment.counters.solutions === 0,
      }),
  };
}
