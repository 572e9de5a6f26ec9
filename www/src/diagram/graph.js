// The state graph, which stays still while a search moves over it.
import { presentationOf } from "../i18n/search/algorithms.js";
import { searchStrings } from "../i18n/search/index.js";
import { orderLayers } from "./layers.js";

/** @import { StateGraph } from "../../generated/hopcross_wasm.js" */
/** @import { GraphLayout, Labels } from "../canvas/graph-layout.js" */
/** @import { Box, Size } from "../canvas/maths.js" */
/** @import { Thumbnails } from "../canvas/scene.js" */
/** @import { Setting } from "../session/setting.js" */
/** @import { Method, Moment } from "../worker/search-jobs.js" */
/** @import { Card, Drawing, Link, LinkShape, Placing } from "./drawing.js" */
/** @import { Legend } from "./legend.js" */

/** @typedef {GraphLayout & Pick<Drawing, "overlay"> & { shape: LinkShape, bounds: Box, thumbnails: Thumbnails }} PlacedGraph */

/** What the core's marks mean, in order. The next value is for a text that is no state. */
const LOOKS = /** @type {const} */ (["unseen", "waiting", "done"]);
/** More one-way moves back than this would hide the rest of the picture. */
const MOST_RETURNS = 200;

/** @type {(graph: StateGraph, from: number, to: number) => boolean} */
const isOneWay = ({ states }, from, to) => !states[to].next.includes(from);

/** @type {typeof isOneWay} a one-way move that gets no further from the start */
const isReturn = (graph, from, to) =>
  graph.states[to].depth <= graph.states[from].depth && isOneWay(graph, from, to);

/** @type {(graph: StateGraph, test: typeof isOneWay) => number} */
const countMoves = (graph, test) =>
  graph.states.reduce((sum, { next }, from) => sum + next.filter((to) => test(graph, from, to)).length, 0);

/** @type {(graph: StateGraph) => boolean} whether one-way moves back are drawn from the current state alone */
const hidesReturns = (graph) => countMoves(graph, isReturn) > MOST_RETURNS;

/** @param {StateGraph} graph */
const reachableCount = ({ totals }) => totals.reduce((sum, total) => sum + total);

/** @param {StateGraph} graph */
export const isWhole = (graph) => graph.states.length === reachableCount(graph);

/** @type {(graph: StateGraph, setting: Setting, given: { card: Size, labels?: Labels, room?: Size }) => GraphLayout[]} */
export const ownLayouts = (graph, { kind, puzzle, words }, given) =>
  kind.search.layOut?.(graph, puzzle, { ...given, words: words.search.graph ?? {} }) ?? [];

/** @param {StateGraph} graph whose shortest paths then run along the middle */
export function layersOf({ states }) {
  /** @type {StateGraph["states"][]} */
  const layers = [];
  for (const state of states) layers[state.depth] = [...(layers[state.depth] ?? []), state];
  const ordered = orderLayers(
    layers.map((layer, depth) =>
      layer.map(({ state, next }) => ({
        state,
        next: next
          .map((index) => layers[depth + 1]?.indexOf(states[index]) ?? -1)
          .filter((place) => place >= 0),
      })),
    ),
  );
  const shortest = new Set(states.filter((each) => each.shortest).map(({ state }) => state));
  return ordered.map((layer) => {
    const others = layer.filter(({ state }) => !shortest.has(state));
    others.splice(others.length >> 1, 0, ...layer.filter(({ state }) => shortest.has(state)));
    return others;
  });
}

/** @type {(graph: StateGraph, placing: Placing) => GraphLayout["places"]} */
export const placesOf = ({ states }, { places }) => states.flatMap(({ state }) => places.get(state) ?? []);

/**
 * @param {StateGraph} graph
 * @param {PlacedGraph} placed
 * @param {Pick<Moment, "marks" | "path" | "event">} moment with a mark for each state, and then for each of the puzzle's cells
 * @param {Setting} setting
 * @param {boolean} [showsShortest]
 * @returns {Drawing}
 */
export function graphDrawing(graph, placed, { marks, path, event }, setting, showsShortest = true) {
  const { places, shape, bounds, thumbnails, overlay } = placed;
  const { kind, puzzle, start, theme } = setting;
  const names = searchStrings.in(setting.language).marks;
  /** @type {Card[]} */
  const cards = graph.states.map(({ state, goal }, index) => ({
    ...places[index],
    id: state,
    state,
    look: LOOKS[marks[index]],
    caption: goal ? names.goal : state === start ? names.start : undefined,
    badge: LOOKS[marks[index]] === "done" && !places[index].label ? "tick" : undefined,
    way: () => wayTo(graph, state),
  }));
  const byState = new Map(cards.map((card) => [card.state, card]));
  const current = byState.get(event.kind === "solution" ? (event.state ?? "") : path.at(-1));
  /** @type {Link[]} */
  const links = [];
  /** @type {(from: Card | undefined, to: Card | undefined, look: Link["look"], isOneWay?: boolean) => void} */
  const join = (from, to, look, isOneWay) =>
    from && to && links.push({ from, to, look, isOneWay, shape, bend: placed.bendOf?.(from, to) });

  const isCrowded = hidesReturns(graph);
  for (const [index, { depth, shortest, next }] of graph.states.entries()) {
    for (const other of new Set(next)) {
      if (isCrowded && cards[index] !== current && isReturn(graph, index, other)) continue;
      const [target, hasArrow] = [graph.states[other], isOneWay(graph, index, other)];
      const advances = showsShortest && shortest && target.shortest && target.depth > depth;
      // A move that can be undone is one line, drawn from its earlier end.
      if (hasArrow || index < other)
        join(cards[index], cards[other], advances ? "shortest" : "plain", hasArrow);
    }
  }
  for (let move = 1; move < path.length; move += 1)
    join(byState.get(path[move - 1]), byState.get(path[move]), "path");
  if (event.kind === "repeat") join(current, byState.get(event.state ?? ""), "rejected");
  if (event.kind === "unsafe" && placed.aimOf && current) {
    const aim = { ...placed.aimOf(event), width: 20, height: 20 };
    cards.push({ ...aim, id: "unsafe", look: "unsafe", label: "✕", parent: current });
    join(current, cards.at(-1), "rejected");
  }
  const cells = kind.search.cells?.(puzzle) ?? [];
  const unsafe = new Set(cells.filter((_, index) => marks[graph.states.length + index] >= LOOKS.length));
  /** @type {Drawing["backdrop"]} */
  const backdrop = (pen, inks) => placed.backdrop?.(pen, inks, unsafe);
  return { cards, links, current, bounds, thumbnails, theme, backdrop, overlay };
}

/** @type {(graph: StateGraph, placed: PlacedGraph, method: Method, setting: Setting, showsShortest: boolean) => Legend} */
export function graphLegend(graph, { aimOf }, method, { language }, showsShortest) {
  const { marks } = searchStrings.in(language);
  return {
    current: marks.current,
    waiting: presentationOf(method).frontier === "stack" ? marks.onPath : marks.waiting,
    done: marks.done,
    unseen: marks.unseen,
    path: marks.way,
    solution: showsShortest && marks.shortest,
    oneWay: countMoves(graph, isOneWay) > 0 && marks.oneWay,
    unsafe: Boolean(aimOf) && marks.unsafe,
  };
}

/**
 * How many states there are, and what is left out.
 * @type {(graph: StateGraph, setting: Setting) => string[]}
 */
export function graphNotes(graph, { language }) {
  const strings = searchStrings.in(language);
  const { complete, shortest, states } = graph;
  const notes = [strings.reachable(reachableCount(graph), complete)];
  if (complete && shortest === 0) notes.push(strings.noneIsGoal);
  if (states.length === 0) notes.push(strings.onlyTotals);
  else if (states.length < shortest) notes.push(strings.onlyOnePath(shortest));
  else if (!isWhole(graph)) notes.push(strings.onlyShortest(shortest));
  if (hidesReturns(graph)) notes.push(strings.onlyCurrentReturns);
  return notes;
}

/**
 * A shortest way from the start to a state that the graph lists.
 * @type {(graph: StateGraph, state: string) => string[] | undefined}
 */
export function wayTo({ states }, state) {
  const way = [];
  for (let at = states.findIndex((each) => each.state === state); at >= 0; ) {
    const child = at;
    way.push(states[child].state);
    at = states.findIndex(({ depth, next }) => depth < states[child].depth && next.includes(child));
  }
  return way.length > 0 ? way.reverse() : undefined;
}
