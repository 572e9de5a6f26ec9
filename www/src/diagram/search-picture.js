// What the Algorithms view shows at one step, to pan and zoom: nodes while they can be told apart, else totals.
import { clamp } from "../canvas/maths.js";
import { searchStrings } from "../i18n/search/index.js";
import { OPENING_STEPS } from "../worker/search-limits.js";
import { cached } from "./cached.js";
import { cardsFor } from "./cards.js";
import {
  graphDrawing,
  graphLegend,
  graphNotes,
  isWhole,
  layersOf,
  ownLayouts,
  placesOf,
  wayTo,
} from "./graph.js";
import { layerSlots } from "./layers.js";
import { ruler } from "./ruler.js";
import { boundsOf, spread } from "./spread.js";
import { graphTotals, totalsBehind, totalsLegend, treeTotals } from "./totals.js";
import { growthAt, treeDrawing, treeLegend, treeSlots } from "./tree.js";

/** @import { SearchEvent, StateGraph } from "../../generated/hopcross_wasm.js" */
/** @import { Setting } from "../session/setting.js" */
/** @import { Method, Moment } from "../worker/search-jobs.js" */
/** @import { Drawing } from "./drawing.js" */

/** @typedef {{ method: Method, moment: Moment, opening?: SearchEvent[], graph?: StateGraph }} Search as much as has come */
/**
 * @typedef {object} SearchPicture
 * @property {Drawing} [drawing]
 * @property {number} [readable] the least scale at which it is shown before the user zooms
 * @property {import("./totals.js").Totals[]} [totals] for what is not drawn
 * @property {import("./legend.js").Legend} legend
 * @property {string} note
 */
/** @typedef {(search: Search, setting: Setting, showsText: boolean) => SearchPicture | undefined} Maker nothing until the worker has answered */

/** Values for `readable`. A growing tree's captions must be legible on a projector. */
const SCALES = { tree: 0.95, graph: 0.84, whole: 0.1 };
/** The largest drawing whose shape is still clear when all of it is shown. */
const LARGEST_WHOLE = { width: 3200, height: 1500 };
/** Of a chart's height, the least in which a search's bars can be read. */
const LEAST_SHARE = 0.1;
/** Between the tree's columns, for a move's label. */
const LABEL_ROOM = { short: 78, book: 110 };
const UNSAFE = { width: 100, height: 18 };
/** The graph's tall columns are spread until it is about this many times wider than high, like its frame. */
const ASPECT = 2;

/** @param {Drawing} drawing */
const isClearWhenWhole = ({ bounds }) =>
  bounds.width <= LARGEST_WHOLE.width && bounds.height <= LARGEST_WHOLE.height;

/** @type {Maker} */
export function treePicture({ method, moment, opening, graph }, setting, showsText) {
  const strings = searchStrings.in(setting.language);
  const { steps } = moment.counters;
  if (steps > OPENING_STEPS) {
    const all = totalsBehind(graph, method, moment);
    // The graph's totals must not flatten the tree's. The state graph shows both in any case.
    const isFlattened = all && Math.max(...moment.trees[0].nodes) < LEAST_SHARE * Math.max(...all);
    const totals = treeTotals(moment, isFlattened ? undefined : all);
    return { totals, legend: totalsLegend(totals, setting), note: strings.treeTooLarge(OPENING_STEPS) };
  }
  if (!opening) return undefined;
  const growth = growthAt({ events: opening, method }, steps);
  const thumbnails = cardsFor(setting, showsText);
  const { width, height } = thumbnails.thumbnail;
  const slots = treeSlots(growth, true, ({ status }) =>
    status === "unsafe"
      ? { ...UNSAFE, width: Math.max(width, UNSAFE.width), room: UNSAFE.height + 14 }
      : { width, height, room: height + 30 },
  );
  const stride = width + LABEL_ROOM[setting.notation.name];
  const placed = { ...spread(slots, stride), thumbnails, notes: /** @type {const} */ ("below") };
  const drawing = treeDrawing(placed, growth, method, setting, (state) => graph && wayTo(graph, state));
  // Room around the current node keeps it off the edges.
  const aroundCurrent = drawing.current ? [{ ...drawing.current, width: stride + 74, height: 120 }] : [];
  drawing.bounds = boundsOf([...drawing.cards, ...aroundCurrent]);
  return {
    drawing,
    readable: moment.finished && isClearWhenWhole(drawing) ? SCALES.whole : SCALES.tree,
    legend: treeLegend(placed, method, setting, () => true),
    note: strings.sentences(setting.words.notations[setting.notation.name] ?? "", strings.pickHint),
  };
}

const placeGraph = cached(
  /** @type {(graph: StateGraph, setting: Setting, showsText: boolean) => import("./graph.js").PlacedGraph} */
  (graph, setting, showsText) => {
    const thumbnails = cardsFor(setting, showsText);
    const card = thumbnails.thumbnail;
    const [own] = ownLayouts(graph, setting, { card });
    if (own) return { ...own, shape: "line", bounds: boundsOf([...own.places, ...own.extent]), thumbnails };
    const layers = layersOf(graph);
    const room = card.height + 20;
    const tallest = room * Math.max(...layers.map(({ length }) => length));
    const stride = clamp((ASPECT * tallest) / layers.length, card.width + 44, card.width + 200);
    const placing = spread(
      layerSlots(layers, () => ({ ...card, room })),
      stride,
      false,
      Math.max(22, tallest / 20),
    );
    const overlay = ruler(placing, layers.length, searchStrings.in(setting.language).depth);
    return { ...placing, places: placesOf(graph, placing), extent: [], thumbnails, overlay };
  },
);

/** @type {Maker} */
export function graphPicture({ method, moment, graph }, setting, showsText) {
  if (!graph) return undefined;
  const strings = searchStrings.in(setting.language);
  const notes = graphNotes(graph, setting);
  const all = totalsBehind(graph, method, moment);
  const totals = isWhole(graph) ? undefined : all ? treeTotals(moment, all) : graphTotals(graph);
  if (totals && graph.states.length === 0)
    return { totals, legend: totalsLegend(totals, setting), note: strings.sentences(...notes) };
  if (moment.marks.length === 0) return undefined;
  if (!totals && moment.event.backward && graph.shortest === 0) notes.push(strings.goalSideApart);
  const placed = placeGraph(graph, setting, showsText);
  const drawing = graphDrawing(graph, placed, moment, setting);
  const legend = graphLegend(graph, placed, method, setting, graph.shortest > 0);
  return {
    drawing,
    totals,
    readable: isClearWhenWhole(drawing) ? SCALES.whole : SCALES.graph,
    legend: { ...legend, path: false, all: Boolean(totals) && strings.marks.everyState },
    note: strings.sentences(...notes, totals ? "" : (placed.key ?? strings.pickHint)),
  };
}
