/** @import { Atlas, SearchEvent } from "../../../generated/hopcross_wasm.js" */
/** @import { Moment } from "../jobs.js" */
/** @import { Box, Point } from "../../puzzles/drawing/maths.js" */
/** @import { Card, Drawing, Link, Setting } from "./drawing.js" */
/** @import { Strings } from "../strings/en.js" */
import { boundsOf } from "./geometry.js";

/**
 * Where the states of a graph go.
 * @typedef {object} Layout
 * @property {(Box & Pick<Card, "label" | "captionAt">)[]} places for each state of the atlas
 * @property {Link["shape"]} shape
 * @property {Box[]} extent what the backdrop covers
 * @property {string[]} candidates texts that the backdrop shades if the core says they are no state
 * @property {(unsafe: Set<string>) => Drawing["backdrop"]} backdrop
 * @property {(event: SearchEvent) => Point} [aimOf] where an unsafe move was heading
 * @property {string} [key] what its labels mean
 */

/** What the core's marks mean, in order. The next value is for a text that is no state. */
const LOOKS = /** @type {const} */ (["unseen", "waiting", "done"]);

/** The state graph, which stays still while the search moves over it. */
export class StateGraph {
  /**
   * @param {Atlas} atlas
   * @param {Layout} layout
   * @param {Setting} setting
   */
  constructor(atlas, layout, setting) {
    this.atlas = atlas;
    this.layout = layout;
    this.setting = setting;
    /** The states to ask the search about. */
    this.watched = [...atlas.states.map(({ state }) => state), ...layout.candidates];
  }

  /**
   * @param {Moment} moment with marks for `watched`
   * @returns {Drawing}
   */
  draw({ marks, path, event }) {
    const { atlas, layout, setting } = this;
    const ends = { [setting.start]: setting.strings.marks.start, [setting.goal]: setting.strings.marks.goal };
    /** @type {Card[]} */
    const cards = atlas.states.map(({ state }, index) => ({
      ...layout.places[index],
      id: state,
      state,
      look: LOOKS[marks[index]],
      caption: ends[state],
      badge: LOOKS[marks[index]] === "done" && !layout.places[index].label ? "✓" : undefined,
      way: () => wayTo(atlas, state),
    }));
    const byState = new Map(cards.map((card) => [card.state, card]));
    /** @type {Link[]} */
    const links = [];
    /** @type {(from: Card | undefined, to: Card | undefined, look: Link["look"]) => void} */
    const join = (from, to, look) => from && to && links.push({ from, to, look, shape: layout.shape });

    for (const [index, { depth, shortest, links: earlier }] of atlas.states.entries()) {
      for (const other of earlier) {
        const advances = shortest && atlas.states[other].shortest && atlas.states[other].depth < depth;
        join(cards[other], cards[index], advances ? "shortest" : "plain");
      }
    }
    for (let move = 1; move < path.length; move += 1) {
      join(byState.get(path[move - 1]), byState.get(path[move]), "path");
    }
    const current = byState.get(event.kind === "solution" ? (event.state ?? "") : path.at(-1));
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
 * A shortest way from the start to a state that the atlas lists.
 * @type {(atlas: Atlas, state: string) => string[] | undefined}
 */
export function wayTo({ states }, state) {
  const way = [];
  for (let at = states.find((each) => each.state === state); at; ) {
    way.push(at.state);
    const { depth, links } = at;
    at = links.map((index) => states[index]).find((other) => other.depth < depth);
  }
  return way.length > 0 ? way.reverse() : undefined;
}

/**
 * How many states there are, and which of them are drawn.
 * @type {(atlas: Atlas, strings: Strings) => string[]}
 */
export function extentOf({ totals, complete, shortest, states }, strings) {
  const reachable = totals.reduce((sum, total) => sum + total);
  const said = [strings.reachable(reachable, complete)];
  if (complete && shortest === 0) said.push(strings.noneIsGoal);
  if (states.length === 0) said.push(strings.onlyTotals);
  else if (states.length < shortest) said.push(strings.onlyOnePath(shortest));
  else if (states.length < reachable) said.push(strings.onlyShortest(shortest));
  return said;
}
