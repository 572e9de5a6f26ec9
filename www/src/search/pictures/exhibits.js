// What the picture frame shows at one step: nodes while they can be told apart, else totals.
import { ALGORITHMS } from "../algorithms.js";
import { lessonFor } from "../puzzles.js";
import { OPENING_STEPS } from "../run.js";
import { inColumns } from "./columns.js";
import { extentOf, StateGraph, wayTo } from "./graph.js";
import { grow } from "./growth.js";
import { MOST_BARS, merged, totalsChart } from "./totals.js";
import { drawTree } from "./tree.js";

/** @import { Atlas } from "../../../generated/hopcross_wasm.js" */
/** @import { Moment } from "../jobs.js" */
/** @import { Run } from "../run.js" */
/** @import { Strings } from "../strings/en.js" */
/** @import { Drawing, Setting } from "./drawing.js" */

/**
 * @typedef {object} Exhibit
 * @property {Drawing} [drawing]
 * @property {unknown} [subject] what it is a drawing of
 * @property {number} [readable] the least scale at which it is shown unasked
 * @property {unknown} [charts] of totals, for what is not drawn
 * @property {(keyof Strings["marks"])[]} legend
 * @property {string} note
 */
/** @typedef {(run: Run, moment: Moment, setting: Setting) => Exhibit | undefined} Curator nothing until the worker has answered */

/** A growing tree's captions must be legible from the back of a room. */
const SCALES = { tree: 0.95, graph: 0.8, whole: 0.1 };
/** The largest drawing whose shape is still clear when all of it is shown. */
const SURVEYABLE = { width: 3200, height: 1500 };
/** @type {string[]} */
const NO_STATES = [];

/** @param {Drawing} drawing */
const isSurveyable = ({ bounds }) => bounds.width <= SURVEYABLE.width && bounds.height <= SURVEYABLE.height;

/** @type {Curator} */
export function searchTree(run, moment, setting) {
  const { opening, atlas } = run;
  const { strings, puzzle, start } = setting;
  const presentation = ALGORITHMS[run.method.algorithm];
  run.watch(NO_STATES);
  if (moment.counters.steps > OPENING_STEPS) return treeTotals(run, moment, setting);
  if (!opening) return undefined;
  const growth = grow(opening.slice(0, moment.counters.steps), presentation.frontier === "stack");
  const drawing = drawTree(growth, presentation, setting, (state) => atlas && wayTo(atlas, state));
  return {
    drawing,
    subject: run,
    readable: moment.finished && isSurveyable(drawing) ? SCALES.whole : SCALES.tree,
    legend: ["current", "waiting", "order", "solution"],
    note: strings.sentences(strings.notations[puzzle.kind](start), strings.pickHint),
  };
}

/**
 * Whether depth in the tree is distance from the start, so that its totals can lie over the graph's.
 * @type {(run: Run, moment: Moment) => boolean}
 */
function liesOverGraph({ atlas, method: { algorithm } }, { trees }) {
  const fits = atlas?.complete && atlas.totals.length <= MOST_BARS && trees[0].span === 1;
  return Boolean(fits) && (algorithm === "bfs" || algorithm === "astar");
}

/** @type {(run: Run, moment: Moment, setting: Setting) => Exhibit} */
function treeTotals(run, moment, { strings }) {
  const { trees } = moment;
  const all = liesOverGraph(run, moment) ? run.atlas?.totals : undefined;
  const most = Math.max(...trees.flatMap(({ nodes }) => nodes), ...(all ?? []));
  return {
    charts: trees.map((tree, side) =>
      totalsChart({ ...tree, all, most, axis: side ? strings.depthFromGoal : strings.depth }, strings),
    ),
    legend: all ? ["done", "waiting", "everyState"] : ["done", "waiting"],
    note: strings.treeTooLarge(OPENING_STEPS),
  };
}

/** @type {WeakMap<Atlas, StateGraph>} */
const graphs = new WeakMap();

/** @type {(atlas: Atlas, setting: Setting) => StateGraph} */
function graphOf(atlas, setting) {
  const kept = graphs.get(atlas);
  if (kept?.setting.strings === setting.strings) return kept;
  const layout = lessonFor(setting.puzzle).layOut?.(atlas, setting) ?? inColumns(atlas, setting);
  const graph = new StateGraph(atlas, layout, setting);
  graphs.set(atlas, graph);
  return graph;
}

/** @type {Curator} */
export function stateGraph(run, moment, setting) {
  const { atlas } = run;
  const { strings } = setting;
  run.map();
  if (!atlas) return undefined;
  const said = extentOf(atlas, strings);
  const isWhole = atlas.states.length === atlas.totals.reduce((sum, total) => sum + total);
  const totals = () =>
    liesOverGraph(run, moment)
      ? treeTotals(run, moment, setting).charts
      : totalsChart({ ...merged(atlas.totals), axis: strings.distance }, strings);
  const charts = isWhole ? undefined : totals();
  if (atlas.states.length === 0) return { charts, legend: [], note: strings.sentences(...said) };
  if (isWhole && moment.event.backward && atlas.shortest === 0) said.push(strings.goalSideApart);
  const graph = graphOf(atlas, setting);
  run.watch(graph.watched);
  if (run.marked !== graph.watched) return undefined;
  const { candidates, key = strings.pickHint } = graph.layout;
  const drawing = graph.draw(moment);
  /** @type {Exhibit["legend"]} */
  const legend = ["current", "waiting", "done", "unseen"];
  if (atlas.shortest > 0) legend.push("shortest");
  if (candidates.length > 0) legend.push("unsafe");
  if (!isWhole) legend.push("everyState");
  const readable = isSurveyable(drawing) ? SCALES.whole : SCALES.graph;
  return {
    drawing,
    charts,
    subject: atlas,
    readable,
    legend,
    note: strings.sentences(...said, isWhole ? key : ""),
  };
}
