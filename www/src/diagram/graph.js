// A small state graph as cards, which stays still while a search moves over it.
import { clipped } from "../i18n/format.js";
import { presentationOf } from "../i18n/search/algorithms.js";
import { searchStrings } from "../i18n/search/index.js";
import { cached } from "./cached.js";
import { orderLayers } from "./layers.js";
import { writeCosts } from "./link-costs.js";
import { atlasOf } from "./map/atlas.js";
import { cardLookOf } from "./map/marks.js";
import { captionBox } from "./paint.js";
import { spaceNotes } from "./search-map.js";

/** @import { GraphLayout, Labels, StateGraph } from "../canvas/graph-layout.js" */
/** @import { Box, Size } from "../canvas/maths.js" */
/** @import { Thumbnails } from "../canvas/scene.js" */
/** @import { Setting } from "../session/setting.js" */
/** @import { Space } from "../types.js" */
/** @import { Method, Moment } from "../worker/search-jobs.js" */
/** @import { Card, Drawing, Link, LinkShape, Placing } from "./drawing.js" */
/** @import { Legend } from "./legend.js" */

/** @typedef {GraphLayout & Pick<Drawing, "overlay"> & { shape: LinkShape, bounds: Box, thumbnails: Thumbnails }} PlacedGraph */

/** More states than this are always drawn as a map. */
const MOST_STATES = 700;
/** More one-way moves back than this would hide the rest of the picture. */
const MOST_RETURNS = 200;
/** A user's graph may have any number of moves between few states. With more than this it is a map. */
const MOST_MOVES = 6000;
/** With more links than this, only the current state's have their costs. */
const MOST_COSTS = 150;
/** How far apart two arrows between the same states bend. */
const ARROWS_APART = 26;

/** @type {(from: Pick<StateGraph["states"][number], "next" | "costs">, to: number) => string} of the moves between two states, if they have any */
const costsBetween = ({ next, costs = [] }, to) =>
  clipped([...new Set(costs.filter((_, move) => next[move] === to))].sort((a, b) => a - b).join(", "), 16);

export const listedGraph = cached(
  /** @type {(space: Space, setting: Setting) => StateGraph | undefined} nothing if it is too large */
  (space, { table, hasCosts }) => {
    const atlas = atlasOf(space);
    if (!space.isComplete || atlas.count > MOST_STATES) return undefined;
    if (table && space.targets.length > MOST_MOVES) return undefined;
    const { firstMoves, moveCosts, shares } = space;
    const moves = atlas.texts.map((_, index) => ({
      next: [...atlas.nextOf(index)],
      costs: hasCosts ? [...moveCosts.subarray(firstMoves[index], firstMoves[index + 1])] : undefined,
    }));
    const states = atlas.texts.map((state, index) => {
      const { next, costs } = moves[index];
      // A way back at another cost is an arrow of its own.
      const oneWay = next.filter(
        (to) =>
          !moves[to].next.includes(index) ||
          costsBetween(moves[to], index) !== costsBetween(moves[index], to),
      );
      const onward = next.filter((_, move) => shares[firstMoves[index] + move] > 0);
      const [goal, shortest] = [space.goals.includes(index), space.passing[index] > 0];
      return { state, depth: atlas.depthOf(index), next, costs, oneWay, onward, goal, shortest };
    });
    const returns = states.flatMap(({ depth, oneWay }) => oneWay.filter((to) => states[to].depth <= depth));
    return {
      states,
      way: atlas.wayTo(atlas.texts[atlas.ends[0] ?? 0]) ?? [],
      unsafe: new Set(space.unsafe),
      hasOneWayMoves: states.some(({ oneWay }) => oneWay.length > 0),
      hidesReturns: returns.length > MOST_RETURNS,
    };
  },
);

/** @type {(graph: StateGraph, setting: Setting, given: { card: Size, labels?: Labels, room?: Size }) => GraphLayout[]} */
export const ownLayouts = (graph, { kind, puzzle, words }, given) =>
  kind.search.layOut?.(graph, puzzle, { ...given, words: words.search.graph ?? {} }) ?? [];

/** @param {StateGraph} graph whose shortest paths then run along the middle */
export function layersOf({ states }) {
  const shortest = new Set(states.filter((each) => each.shortest).map(({ state }) => state));
  return orderLayers(states).map((layer) => {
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
 * @param {Pick<Moment, "marks" | "path"> & { event: Moment["event"] | { kind: "solution", state: null } }} moment
 * @param {Setting} setting
 * @param {boolean} [showsShortest]
 * @returns {Drawing}
 */
export function graphDrawing(
  graph,
  placed,
  { marks = new Uint8Array(graph.states.length), path, event },
  setting,
  showsShortest = true,
) {
  const { places, shape, bounds, thumbnails, overlay } = placed;
  const { start, theme } = setting;
  const names = searchStrings.in(setting.language).marks;
  /** @type {Card[]} */
  const cards = graph.states.map(({ state, goal }, index) => ({
    ...places[index],
    id: state,
    state,
    look: cardLookOf(marks[index]),
    caption: goal ? names.goal : state === start ? names.start : undefined,
    badge: cardLookOf(marks[index]) === "done" && !places[index].label ? "tick" : undefined,
  }));
  const byState = new Map(cards.map((card) => [card.state, card]));
  const current = byState.get(event.kind === "solution" ? (event.state ?? "") : path.at(-1));
  /** @type {Link[]} */
  const links = [];
  /** @type {Map<Link, string>} */
  const costs = new Map();
  /** @type {(from: Card, to: Card) => Link["bend"]} */
  function bendOf(from, to) {
    const bend = placed.bendOf?.(from, to);
    if (!setting.hasCosts) return bend;
    const [one, other] = [from, to].map((card) => cards.indexOf(card));
    if (!graph.states[one]?.oneWay.includes(other) || !graph.states[other].next.includes(one)) return bend;
    const { x, y } = bend ?? { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
    const aside = ARROWS_APART / Math.hypot(to.x - from.x, to.y - from.y);
    return { x: x + aside * (to.y - from.y), y: y - aside * (to.x - from.x) };
  }
  /** @type {(from: Card | undefined, to: Card | undefined, look: Link["look"], isOneWay?: boolean) => void} */
  const join = (from, to, look, isOneWay) =>
    from && to && links.push({ from, to, look, isOneWay, shape, bend: bendOf(from, to) });

  for (const [index, { depth, next, oneWay, onward }] of graph.states.entries()) {
    for (const other of new Set(next)) {
      const [target, hasArrow] = [graph.states[other], oneWay.includes(other)];
      if (graph.hidesReturns && cards[index] !== current && hasArrow && target.depth <= depth) continue;
      // A move that can be undone is one line, drawn from its earlier end.
      if (!hasArrow && index >= other) continue;
      join(
        cards[index],
        cards[other],
        showsShortest && onward.includes(other) ? "shortest" : "plain",
        hasArrow,
      );
      if (setting.hasCosts) costs.set(links[links.length - 1], costsBetween(graph.states[index], other));
    }
  }
  const isCrowded = costs.size > MOST_COSTS;
  for (const link of costs.keys()) {
    const { from, to } = link;
    if (from.isDot || to.isDot || (isCrowded && from !== current && to !== current)) costs.delete(link);
  }
  writeCosts(costs, [...cards, ...cards.filter(({ caption }) => caption).map(captionBox)], setting.kind);
  for (let move = 1; move < path.length; move += 1)
    join(byState.get(path[move - 1]), byState.get(path[move]), "path");
  if (event.kind === "repeat") join(current, byState.get(event.state ?? ""), "rejected");
  if (event.kind === "unsafe" && placed.aimOf && current) {
    const aim = { ...placed.aimOf(event), width: 20, height: 20 };
    cards.push({ ...aim, id: "unsafe", look: "unsafe", label: "✕", parent: current });
    join(current, cards.at(-1), "rejected");
  }
  /** @type {Drawing["backdrop"]} */
  const backdrop = (pen, inks) => placed.backdrop?.(pen, inks, graph.unsafe);
  return { cards, links, current, bounds, thumbnails, theme, backdrop, overlay };
}

/** @type {(graph: StateGraph, placed: PlacedGraph, method: Method, setting: Setting, showsShortest: boolean) => Legend} */
export function graphLegend(graph, { aimOf, places }, method, setting, showsShortest) {
  const { marks } = searchStrings.for(setting);
  return {
    current: marks.current,
    waiting: presentationOf(method, setting).frontier === "stack" ? marks.onPath : marks.waiting,
    [places.some(({ label, isDot }) => label || isDot) ? "done" : "tick"]: marks.done,
    unseen: marks.unseen,
    path: marks.way,
    solution: showsShortest && marks.shortest,
    oneWay: graph.hasOneWayMoves && marks.oneWay,
    unsafe: Boolean(aimOf) && marks.unsafe,
  };
}

/** @type {(space: Space, graph: StateGraph, setting: Setting) => string[]} how many states there are, and what is left out */
export const graphNotes = (space, { hidesReturns }, setting) => [
  ...spaceNotes(space, setting),
  ...(hidesReturns ? [searchStrings.in(setting.language).onlyCurrentReturns] : []),
];
