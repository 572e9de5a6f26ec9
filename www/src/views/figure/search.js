// What the figures of a search have in common: its steps, and the words around its diagram.
import { INKS } from "../../canvas/inks.js";
import { clamp, range } from "../../canvas/maths.js";
import { sentencePieces } from "../search/narration.js";
import { OPENING_STEPS } from "../search/run.js";
import { searchStrings } from "../search/strings/index.js";
import { drawHeading, fillBox, HEADING_HEIGHT, MARGIN, NARROW, stringsOf } from "./common.js";
import { drawLegend, legendHeight } from "./diagram/legend.js";
import { heightOfLines, wrapped, writeIn } from "./lettering.js";

/** @import { Box } from "../../canvas/maths.js" */
/** @import { Panel } from "../../components/panel.js" */
/** @import { Connection } from "../../worker/connection.js" */
/** @import { Method, Moment } from "../../worker/search-jobs.js" */
/** @import { Legend } from "./diagram/legend.js" */
/** @import { Figure, Plate, Size } from "./figure.js" */

/**
 * A search's picture at one step.
 * @typedef {object} Diagram
 * @property {string} name
 * @property {string[]} [details]
 * @property {(size: Size) => Version} fit
 */
/**
 * A diagram as it is drawn in a box of some size. Only `draw` may depend on the step.
 * @typedef {object} Version
 * @property {Legend} legend
 * @property {string} [note]
 * @property {number} neededHeight
 * @property {(context: CanvasRenderingContext2D, box: Box) => void} draw
 */

/** The most that a diagram asks for. */
const TALLEST = 780;
/** The diagram keeps this much before the legend, the note and the sentence get any. */
const LEAST_ROOM = [170, 170, 140];
const SENTENCE_SIZE = 14;
const NOTE = { size: 12 };
/** Two such numbers would crowd the heading. */
const LONG_NUMBER = 10_000;
const MOST_FRAMES = 240;
const FILM_MS = 36_000;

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

/** @type {(panel: Panel, method: Method, moment: Moment, length: number | undefined, diagram: Diagram) => Plate} */
function searchPlate(panel, { algorithm }, moment, length, { name, details, fit }) {
  const { theme } = panel;
  const [strings, { pair }, inks] = [searchStrings.in(panel.language), stringsOf(panel), INKS[theme]];
  const heading = pair(name, strings.algorithms[algorithm]);
  const place = strings.stepOf(moment.counters.steps, length);
  const sentence = sentencePieces(panel, { algorithm }, moment).join("");
  /** @type {(version: Version, width: number) => number[]} of the legend, the note and the sentence */
  const heightsOfWords = ({ legend, note }, width) => [
    legendHeight(legend, width),
    note ? heightOfLines(wrapped(note, width - 2 * MARGIN, NOTE).length, NOTE.size) + 2 : 0,
    heightOfLines(width < NARROW ? 3 : 2, SENTENCE_SIZE) + 8,
  ];
  /** @param {number[]} heights */
  const withHeading = (heights) => heights.reduce((sum, each) => sum + each, HEADING_HEIGHT);
  /** @type {(size: Size) => { version: Version, room: number, heights: number[] }} */
  function arranged({ width, height }) {
    // The words depend on what fits, and what fits on the words.
    for (let room = height - HEADING_HEIGHT; ; ) {
      const version = fit({ width, height: Math.max(1, room) });
      const heights = heightsOfWords(version, width);
      // In a low box the note goes first, then the legend, then the sentence.
      for (const part of [1, 0, 2]) if (height - withHeading(heights) < LEAST_ROOM[part]) heights[part] = 0;
      if (room + withHeading(heights) <= height) return { version, room, heights };
      room = height - withHeading(heights);
    }
  }
  return {
    title: `${panel.puzzleTitle} · ${heading}`,
    description: pair(place, sentence),
    details,
    height(width) {
      const version = fit({ width, height: TALLEST });
      return (
        Math.ceil(clamp(version.neededHeight, Math.max(...LEAST_ROOM), TALLEST)) +
        withHeading(heightsOfWords(version, width))
      );
    },
    draw(context, size) {
      const { width, height } = size;
      const { version, room, heights } = arranged(size);
      const [legend, note, said] = heights;
      const column = { x: MARGIN, width: width - 2 * MARGIN };
      fillBox(context, { x: 0, y: 0, width, height }, inks.card);
      drawHeading(context, panel, { y: 0, width }, heading, place);
      version.draw(context, { x: 0, y: HEADING_HEIGHT, width, height: Math.max(1, room) });
      if (legend) drawLegend(context, version.legend, { y: height - said - note - legend, width }, theme);
      if (note)
        writeIn(
          context,
          version.note ?? "",
          { ...column, y: height - said - note, height: note },
          { ...NOTE, ink: inks.soft },
        );
      if (said)
        writeIn(
          context,
          sentence,
          { ...column, y: height - said + 4, height: said - 8 },
          { size: SENTENCE_SIZE, ink: inks.ink },
        );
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
  const diagramAt = await prepare(method, last);
  return {
    steps,
    async plateAt(position = steps) {
      const moment =
        position === steps ? last : await seekStep(connection, method, position, watched, signal);
      return searchPlate(
        panel,
        method,
        moment,
        last.finished && steps < LONG_NUMBER ? steps : undefined,
        diagramAt(moment),
      );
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
      return { positions: range(count).map(stepAt), frameMs: Math.min(700, FILM_MS / count) };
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
export function remembered(panel, compute) {
  /** @type {Map<string, T>} */
  const results = new Map();
  return (...values) => {
    const key = JSON.stringify([panel.theme, panel.language, panel.session.notation, values]);
    if (results.size > 200) results.clear();
    if (!results.has(key)) results.set(key, compute(...values));
    return /** @type {T} */ (results.get(key));
  };
}
