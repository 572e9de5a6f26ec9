// What the figures of a search have in common: its steps, and the words around its diagram.
import { INKS } from "../../canvas/inks.js";
import { clamp, range } from "../../canvas/maths.js";
import { sentencePieces } from "../search/narration.js";
import { OPENING_STEPS } from "../search/run.js";
import { searchStrings } from "../search/strings/index.js";
import { drawHeading, fillBox, HEADING_HEIGHT, MARGIN, NARROW, stringsOf } from "./common.js";
import { drawLegend, legendHeight } from "./diagram/legend.js";
import { heightOfLines, wrapLines, writeIn } from "./text.js";

/** @import { Box } from "../../canvas/maths.js" */
/** @import { Panel } from "../../components/panel.js" */
/** @import { Connection } from "../../worker/connection.js" */
/** @import { Method, Moment } from "../../worker/search-jobs.js" */
/** @import { Legend } from "./diagram/legend.js" */
/** @import { Figure, FigureImage, Size } from "./figure.js" */

/**
 * A search's picture at one step.
 * @typedef {object} Diagram
 * @property {string} name
 * @property {string[]} [details]
 * @property {(size: Size) => FittedDiagram} fit
 */
/**
 * A diagram as it is drawn in a box of some size. Only `draw` may depend on the step.
 * @typedef {object} FittedDiagram
 * @property {Legend} legend
 * @property {string} [note]
 * @property {number} neededHeight
 * @property {(context: CanvasRenderingContext2D, box: Box) => void} draw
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
const MOST_FRAMES = 240;
const ANIMATION_MS = 36_000;

/** @type {WeakMap<Connection, Promise<unknown>>} the worker has one recording for each, so seeks take turns */
const lastSeek = new WeakMap();

/** @type {(connection: Connection, method: Method, step: number, watched: string[], signal: AbortSignal) => Promise<Moment>} */
function seekStep(connection, method, step, watched, signal) {
  const request = { step: Math.max(1, step), watched, reportPassing: false };
  const seek = async () => {
    for (;;) {
      const { moment } = await connection.run("searchTowards", [method, request], { signal });
      if (moment) return moment;
    }
  };
  const sought = (lastSeek.get(connection) ?? Promise.resolve()).then(seek, seek);
  lastSeek.set(connection, sought);
  return sought;
}

/** @type {(panel: Panel, method: Method, moment: Moment, length: number | undefined, diagram: Diagram) => FigureImage} */
function searchImage(panel, { algorithm }, moment, length, { name, details, fit }) {
  const { theme } = panel;
  const [strings, { pair }, inks] = [searchStrings.in(panel.language), stringsOf(panel), INKS[theme]];
  const heading = pair(name, strings.algorithms[algorithm]);
  const stepText = strings.stepOf(moment.counters.steps, length);
  const sentence = sentencePieces(panel, { algorithm }, moment).join("");
  /** @type {(diagram: FittedDiagram, width: number) => TextHeights} */
  const textHeights = ({ legend, note }, width) => ({
    legend: legendHeight(legend, width),
    note: note ? heightOfLines(wrapLines(note, width - 2 * MARGIN, NOTE).length, NOTE.size) + 2 : 0,
    sentence: heightOfLines(width < NARROW ? 3 : 2, SENTENCE_SIZE) + 8,
  });
  /** @param {TextHeights} heights */
  const allText = ({ legend, note, sentence }) => HEADING_HEIGHT + legend + note + sentence;
  /** @type {(size: Size) => { diagram: FittedDiagram, room: number, heights: TextHeights }} */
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
    title: `${panel.puzzleTitle} · ${heading}`,
    description: pair(stepText, sentence),
    details,
    height(width) {
      const diagram = fit({ width, height: TALLEST });
      return Math.ceil(clamp(diagram.neededHeight, LOWEST, TALLEST)) + allText(textHeights(diagram, width));
    },
    draw(context, { width, height }) {
      const { diagram, room, heights } = layOut({ width, height });
      const column = { x: MARGIN, width: width - 2 * MARGIN };
      const sentenceBox = { ...column, y: height - heights.sentence + 4, height: heights.sentence - 8 };
      const noteBox = { ...column, y: height - heights.sentence - heights.note, height: heights.note };
      fillBox(context, { x: 0, y: 0, width, height }, inks.card);
      drawHeading(context, panel, { y: 0, width }, heading, stepText);
      diagram.draw(context, { x: 0, y: HEADING_HEIGHT, width, height: Math.max(1, room) });
      if (heights.legend)
        drawLegend(context, diagram.legend, { y: noteBox.y - heights.legend, width }, theme);
      if (heights.note) writeIn(context, diagram.note ?? "", noteBox, { ...NOTE, ink: inks.soft });
      if (heights.sentence) writeIn(context, sentence, sentenceBox, { size: SENTENCE_SIZE, ink: inks.ink });
    },
  };
}

/**
 * A search up to the step that was asked for, or else to its end.
 * @param {Panel} panel
 * @param {number | undefined} step
 * @param {string[]} watched the states that each moment has marks for
 * @param {AbortSignal} signal
 * @param {(method: Method, last: Moment) => Promise<(moment: Moment) => Diagram>} prepare
 * @returns {Promise<Figure>}
 */
export async function searchFigure(panel, step, watched, signal, prepare) {
  const { connection } = panel.parts.context;
  const { algorithm, estimate } = panel.session.search;
  const method = { algorithm, estimate };
  const last = await seekStep(connection, method, step ?? Infinity, watched, signal);
  const { steps } = last.counters;
  const length = last.finished && steps < LONG_NUMBER ? steps : undefined;
  const diagramAt = await prepare(method, last);
  return {
    steps,
    until: (earlier) => searchFigure(panel, earlier, watched, signal, prepare),
    async imageAt(position = steps) {
      const moment =
        position === steps ? last : await seekStep(connection, method, position, watched, signal);
      return searchImage(panel, method, moment, length, diagramAt(moment));
    },
    frames() {
      const count = Math.min(steps, MOST_FRAMES);
      /** @param {number} frame */
      const stepAt = (frame) => {
        const share = frame / Math.max(1, count - 1);
        // Only a long search's first steps are drawn node by node, so it begins slowly.
        return steps > OPENING_STEPS
          ? Math.max(frame + 1, Math.round(steps ** share))
          : 1 + Math.round(share * (steps - 1));
      };
      return { positions: range(count).map(stepAt), frameMs: Math.min(700, ANIMATION_MS / count) };
    },
  };
}

/**
 * Remembers the last few results of a function of the panel's look and some other values.
 * @template {unknown[]} A
 * @template T
 * @param {Panel} panel
 * @param {(...values: A) => T} compute
 * @returns {(...values: A) => T}
 */
export function memoized(panel, compute) {
  /** @type {Map<string, T>} */
  const results = new Map();
  return (...values) => {
    const key = JSON.stringify([panel.theme, panel.language, panel.session.notation, values]);
    if (results.size > 200) results.clear();
    if (!results.has(key)) results.set(key, compute(...values));
    return /** @type {T} */ (results.get(key));
  };
}
