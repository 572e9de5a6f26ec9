/** @import { StateGraph } from "../../../../generated/hopcross_wasm.js" */
/** @import { Moment } from "../../../worker/search-jobs.js" */
/** @import { Layout } from "../../../canvas/graph-layout.js" */
/** @import { Card, Drawing, Link, Setting } from "./drawing.js" */
/** @import { Strings } from "../strings/en.js" */
import { boundsOf } from "./geometry.js";

/** What the core's marks mean, in order. The next value is for a text that is no state. */
const LOOKS = /** @type {const} */ (["unseen", "waiting", "done"]);

/** More one-way moves back than this would hide the rest of the picture. */
const MOST_RETURNS = 200;

/** @type {(graph: StateGraph, from: number, to: number) => boolean} a one-way move that gets no further from the start */
const isReturn = ({ states }, from, to) =>
  states[to].depth <= states[from].depth && !states[to].next.includes(from);

/** The state graph, which stays still while the search moves over it. */
export class GraphPicture {
  /**
   * @param {StateGraph} graph
   * @param {Layout} layout
   * @param {Setting} setting
   */
  constructor(graph, layout, setting) {
    this.graph = graph;
    this.layout = layout;
    this.setting = setting;
    const returns = graph.states.flatMap(({ next }, from) => next.filter((to) => isReturn(graph, from, to)));
    /** Whether one-way moves back are drawn from the current state alone. */
    this.hidesReturns = returns.length > MOST_RETURNS;
    /** The states to ask the search about. */
    this.watched = [...graph.states.map(({ state }) => state), ...layout.candidates];
  }

  /**
   * @param {Moment} moment with marks for `watched`
   * @returns {Drawing}
   */
  draw({ marks, path, event }) {
    const { graph, layout, setting } = this;
    const { marks: names } = setting.strings;
    /** @type {Card[]} */
    const cards = graph.states.map(({ state, goal }, index) => ({
      ...layout.places[index],
      id: state,
      state,
      look: LOOKS[marks[index]],
      caption: goal ? names.goal : state === setting.start ? names.start : undefined,
      badge: LOOKS[marks[index]] === "done" && !layout.places[index].label ? "✓" : undefined,
      way: () => wayTo(graph, state),
    }));
    const byState = new Map(cards.map((card) => [card.state, card]));
    const current = byState.get(event.kind === "solution" ? (event.state ?? "") : path.at(-1));
    /** @type {Link[]} */
    const links = [];
    /** @type {(from: Card | undefined, to: Card | undefined, look: Link["look"], isOneWay?: boolean) => void} */
    const join = (from, to, look, isOneWay) =>
      from &&
      to &&
      links.push({ from, to, look, isOneWay, shape: layout.shape, bend: layout.bendOf?.(from, to) });

    for (const [index, { depth, shortest, next }] of graph.states.entries()) {
      for (const other of new Set(next)) {
        if (this.hidesReturns && cards[index] !== current && isReturn(graph, index, other)) continue;
        const target = graph.states[other];
        const isOneWay = !target.next.includes(index);
        const advances = shortest && target.shortest && target.depth > depth;
        // A move that can be undone is one line, drawn from its earlier end.
        if (isOneWay || index < other)
          join(cards[index], cards[other], advances ? "shortest" : "plain", isOneWay);
      }
    }
    for (let move = 1; move < path.length; move += 1) {
      join(byState.get(path[move - 1]), byState.get(path[move]), "path");
    }
    if (event.kind === "repeat") join(current, byState.get(event.state ?? ""), "rejected");
    if (event.kind === "unsafe" && layout.aimOf && current) {
      const aim = { ...layout.aimOf(event), width: 20, height: 20 };
      cards.push({ ...aim, id: "unsafe", look: "unsafe", label: "✕", parent: current });
      join(current, cards.at(-1), "rejected");
    }
    const unsafe = new Set(this.watched.filter((_, index) => marks[index] >= LOOKS.length));
    const bounds = boundsOf([...layout.places, ...layout.extent]);
    return { cards, links, current, bounds, backdrop: layout.backdrop(unsafe) };
  }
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

/** @param {StateGraph} graph */
export const reachableCount = ({ totals }) => totals.reduce((sum, total) => sum + total);

/**
 * How many states there are, and which of them are drawn.
 * @type {(graph: StateGraph, strings: Strings) => string[]}
 */
export function extentOf(graph, strings) {
  const { complete, shortest, states } = graph;
  const reachable = reachableCount(graph);
  const notes = [strings.reachable(reachable, complete)];
  if (complete && shortest === 0) notes.push(strings.noneIsGoal);
  if (states.length === 0) notes.push(strings.onlyTotals);
  else if (states.length < shortest) notes.push(strings.onlyOnePath(shortest));
  else if (states.length < reachable) notes.push(strings.onlyShortest(shortest));
  return notes;
}
