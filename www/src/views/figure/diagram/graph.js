// The state graph: in the puzzle's own layout if that can be read, or else in a row for each distance from the start.
import { boundsOf } from "../../search/pictures/geometry.js";
import { wayTo } from "../../search/pictures/graph.js";
import { orderLayers } from "../../solutions/paths-layout.js";
import { MARGIN, writesStates } from "../common.js";
import { fitRows, packRows } from "./rows.js";
import { cardSize, firstLegible, labelsFor, stylesFor, withoutSpaces } from "./styles.js";

/** @import { StateGraph } from "../../../../generated/hopcross_wasm.js" */
/** @import { Labels, Layout } from "../../../canvas/graph-layout.js" */
/** @import { Point } from "../../../canvas/maths.js" */
/** @import { Thumbnails } from "../../../canvas/scene.js" */
/** @import { Panel } from "../../../components/panel.js" */
/** @import { Size } from "../figure.js" */

/** @typedef {{ layout: Layout, cards: Thumbnails, scale: number, neededHeight: number, middle?: Point }} PlacedGraph */

/** For a puzzle's own layout. */
const SCALES = { labelled: 0.78, plain: 0.45, largest: 1.25 };
const ROW_GAP = { all: 18, path: 12, none: 7 };
/** Beside the start and the goals, for those words. */
const CAPTION_WIDTH = 40;

/** @type {(panel: Panel, graph: StateGraph, labels?: Labels) => Layout | undefined} */
export const ownLayout = ({ kind, parts, words }, graph, labels) =>
  graph.states.length
    ? kind.search.layOut?.(graph, parts.context.puzzle, words.search.graph ?? {}, labels)
    : undefined;

/** @type {(panel: Panel, graph: StateGraph, size: Size) => PlacedGraph | undefined} */
function inOwnLayout(panel, graph, size) {
  const states = graph.states.map(({ state }) => state);
  const labels = writesStates(panel)
    ? [labelsFor(states, (state) => withoutSpaces(panel.notation.state(state)))]
    : [];
  for (const each of [...labels, undefined]) {
    const layout = ownLayout(panel, graph, each);
    if (!layout) return undefined;
    const { x, y, width, height } = boundsOf([...layout.places, ...layout.extent]);
    const scaleByWidth = Math.min((size.width - MARGIN) / width, SCALES.largest);
    const scale = Math.min(scaleByWidth, size.height / height);
    const middle = { x: x + width / 2, y: y + height / 2 };
    if (scale >= SCALES[each ? "labelled" : "plain"])
      return { layout, cards: panel.parts.context.scene, scale, neededHeight: height * scaleByWidth, middle };
  }
}

/** @type {(graph: StateGraph) => string[][]} the states at each distance, ordered so that few links cross */
function rowsOf({ states }) {
  /** @type {StateGraph["states"][]} */
  const rows = [];
  for (const state of states) rows[state.depth] = [...(rows[state.depth] ?? []), state];
  const layers = rows.map((row, depth) =>
    row.map(({ state, next }) => ({
      state,
      next: next.map((index) => rows[depth + 1]?.indexOf(states[index]) ?? -1).filter((place) => place >= 0),
    })),
  );
  return orderLayers({ layers }).map((layer) => layer.map(({ state }) => state));
}

/** @type {(panel: Panel, graph: StateGraph, size: Size) => PlacedGraph | undefined} */
function inRows(panel, graph, size) {
  const { states } = graph;
  const rows = rowsOf(graph);
  const captioned = new Set(
    states.filter(({ goal, depth }) => goal || depth === 0).map(({ state }) => state),
  );
  const path = new Set(wayTo(graph, (states.find(({ goal }) => goal) ?? states[0]).state));
  const found = firstLegible(stylesFor(panel, rows.flat()), (style) => {
    const items = rows.map((row) => row.map((state) => ({ state, ...cardSize(style, path.has(state)) })));
    const slots = packRows(items, ({ isDot, state }) =>
      isDot ? 4 : captioned.has(state) ? 2 * CAPTION_WIDTH : 14,
    );
    return { slots, ...fitRows(slots, cardSize(style, true).height, ROW_GAP[style.shows], size) };
  });
  if (!found) return undefined;
  const placed = new Map(
    found.slots.map((slot) => [
      slot.state,
      { ...slot, ...found.centreOf(slot), captionAt: { x: (slot.width + CAPTION_WIDTH) / 2 + 3, y: 3 } },
    ]),
  );
  const places = states.flatMap(({ state }) => placed.get(state) ?? []);
  const pitch = (places[places.length - 1].y - places[0].y) / Math.max(1, rows.length - 1);
  /** @type {Layout} */
  const layout = {
    places,
    shape: "line",
    // A link within a row, or past one, would run behind the states between its ends.
    bendOf(from, to) {
      const [x, y] = [(from.x + to.x) / 2, (from.y + to.y) / 2];
      const rowsApart = Math.round(Math.abs(from.y - to.y) / pitch);
      if (rowsApart === 1) return undefined;
      return rowsApart ? { x: x + (x < 0 ? -1 : 1) * (50 + 6 * rowsApart), y } : { x, y: y + pitch };
    },
    extent: [],
    candidates: [],
    backdrop: () => () => {},
  };
  return { ...found, layout, cards: found.style.cards };
}

/** @type {(panel: Panel, graph: StateGraph, size: Size) => PlacedGraph | undefined} nothing if it could not be read */
export const layOutGraph = (panel, graph, size) =>
  graph.states.length ? (inOwnLayout(panel, graph, size) ?? inRows(panel, graph, size)) : undefined;
