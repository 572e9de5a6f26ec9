// What the picture frame shows at one step: nodes while they can be told apart, else totals.
import { ALGORITHMS } from "../algorithms.js";
import { OPENING_STEPS } from "../run.js";
import { inColumns } from "./columns.js";
import { extentOf, GraphPicture, reachableCount, wayTo } from "./graph.js";
import { grow } from "./growth.js";
import { MOST_BARS, merged, totalsChart } from "./totals.js";
import { drawTree } from "./tree.js";

/** @import { StateGraph } from "../../../../generated/hopcross_wasm.js" */
/** @import { Moment } from "../../../worker/search-jobs.js" */
/** @import { Run } from "../run.js" */
/** @import { Strings } from "../strings/en.js" */
/** @import { Drawing, Setting } from "./drawing.js" */

/**
 * @typedef {object} Content
 * @property {Drawing} [drawing]
 * @property {unknown} [subject] what it is a drawing of
 * @property {number} [readable] the least scale at which it is shown before the reader zooms
 * @property {unknown} [charts] of totals, for what is not drawn
 * @property {(keyof Strings["marks"])[]} legend
 * @property {string} note
 */
/** @typedef {(run: Run, moment: Moment, setting: Setting) => Content | undefined} ContentMaker nothing until the worker has answered */

/** Values for `readable`. A growing tree's captions must be legible on a projector. */
const SCALES = { tree: 0.95, graph: 0.8, whole: 0.1 };
/** The largest drawing whose shape is still clear when all of it is shown. */
const LARGEST_WHOLE = { width: 3200, height: 1500 };
/** Of a chart's height, the least in which a search's bars can be read. */
const LEAST_SHARE = 0.1;
/** @type {string[]} */
const NO_STATES = [];

/** @param {Drawing} drawing */
const isClearWhenWhole = ({ bounds }) =>
  bounds.width <= LARGEST_WHOLE.width && bounds.height <= LARGEST_WHOLE.height;

/** @type {ContentMaker} */
export function searchTree(run, moment, setting) {
  const { opening, graph } = run;
  const { strings, notationKey } = setting;
  const presentation = ALGORITHMS[run.method.algorithm];
  run.watch(NO_STATES);
  if (moment.counters.steps > OPENING_STEPS) return treeTotals(moment, backdropOf(run, moment), setting);
  if (!opening) return undefined;
  const growth = grow(opening.slice(0, moment.counters.steps), presentation.frontier === "stack");
  const drawing = drawTree(growth, presentation, setting, (state) => graph && wayTo(graph, state));
  return {
    drawing,
    subject: run,
    readable: moment.finished && isClearWhenWhole(drawing) ? SCALES.whole : SCALES.tree,
    legend: ["current", "waiting", "order", "solution"],
    note: strings.sentences(notationKey, strings.pickHint),
  };
}

/**
 * Whether depth in the tree is distance from the start, so that its totals can lie over the graph's.
 * @type {(run: Pick<Run, "graph" | "method">, moment: Moment) => boolean}
 */
export function liesOverGraph({ graph, method: { algorithm } }, { trees }) {
  const fits = graph?.complete && graph.totals.length <= MOST_BARS && trees[0].span === 1;
  return Boolean(fits) && (algorithm === "bfs" || algorithm === "astar");
}

/**
 * The graph's totals, unless they would flatten the tree's. The state graph shows both in any case.
 * @type {(run: Run, moment: Moment) => number[] | undefined}
 */
function backdropOf(run, moment) {
  const all = liesOverGraph(run, moment) ? run.graph?.totals : undefined;
  return all && Math.max(...moment.trees[0].nodes) >= LEAST_SHARE * Math.max(...all) ? all : undefined;
}

/** @type {(moment: Moment, all: number[] | undefined, setting: Setting) => Content} */
function treeTotals({ trees, event }, all, { strings }) {
  const solvedAt = event.kind === "solution" && trees.length === 1 ? event.depth : undefined;
  /** @type {Content["legend"]} */
  const legend = ["done", "waiting"];
  if (all) legend.push("everyState");
  if (solvedAt) legend.push("solution");
  const most = Math.max(...trees.flatMap(({ nodes }) => nodes), ...(all ?? []));
  return {
    charts: trees.map((tree, side) =>
      totalsChart(
        { ...tree, all, most, solvedAt, axis: side ? strings.depthFromGoal : strings.depth },
        strings,
      ),
    ),
    legend,
    note: strings.treeTooLarge(OPENING_STEPS),
  };
}

/** @type {WeakMap<StateGraph, GraphPicture>} */
const pictures = new WeakMap();

/** @type {(graph: StateGraph, setting: Setting) => GraphPicture} */
function pictureOf(graph, setting) {
  const kept = pictures.get(graph);
  if (
    kept?.setting.strings === setting.strings &&
    kept.setting.scene.thumbnail.height === setting.scene.thumbnail.height &&
    kept.setting.notation.name === setting.notation.name
  )
    return kept;
  const { traits, puzzle, words } = setting;
  const layout = traits.layOut?.(graph, puzzle, words.graph ?? {}) ?? inColumns(graph, setting);
  const picture = new GraphPicture(graph, layout, setting);
  pictures.set(graph, picture);
  return picture;
}

/** @type {ContentMaker} */
export function stateGraph(run, moment, setting) {
  const { graph } = run;
  const { strings } = setting;
  run.fetchGraph();
  if (!graph) return undefined;
  const notes = extentOf(graph, strings);
  const isWhole = graph.states.length === reachableCount(graph);
  let charts;
  if (!isWhole) {
    charts = liesOverGraph(run, moment)
      ? treeTotals(moment, graph.totals, setting).charts
      : totalsChart({ ...merged(graph.totals), axis: strings.distance }, strings);
  }
  if (graph.states.length === 0) return { charts, legend: [], note: strings.sentences(...notes) };
  if (isWhole && moment.event.backward && graph.shortest === 0) notes.push(strings.goalSideApart);
  const picture = pictureOf(graph, setting);
  if (picture.hidesReturns) notes.push(strings.onlyCurrentReturns);
  run.watch(picture.watched);
  if (run.marked !== picture.watched) return undefined;
  const { candidates, key = strings.pickHint } = picture.layout;
  const drawing = picture.draw(moment);
  /** @type {Content["legend"]} */
  const legend = ["current", "waiting", "done", "unseen"];
  if (graph.shortest > 0) legend.push("shortest");
  if (drawing.links.some(({ isOneWay }) => isOneWay)) legend.push("oneWay");
  if (candidates.length > 0) legend.push("unsafe");
  if (!isWhole) legend.push("everyState");
  return {
    drawing,
    charts,
    subject: graph,
    readable: isClearWhenWhole(drawing) ? SCALES.whole : SCALES.graph,
    legend,
    note: strings.sentences(...notes, isWhole ? key : ""),
  };
}
