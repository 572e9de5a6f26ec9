// All shortest solutions as cards, with one of them picked out.
import { cached } from "./cached.js";
import { cardsFor } from "./cards.js";
import { layerSlots, orderLayers } from "./layers.js";
import { ruler } from "./ruler.js";
import { spread } from "./spread.js";

/** @import { Theme, Thumbnails } from "../canvas/scene.js" */
/** @import { ListedState } from "../types.js" */
/** @import { Card, Drawing, Link, Placing } from "./drawing.js" */
/** @import { Node } from "./layers.js" */

/** @typedef {Placing & { layers: Node[][], thumbnails: Thumbnails }} PlacedPaths */

/**
 * The shortest solutions, whether listed or on a map. Their states are numbered by depth, from the start at 0.
 * @typedef {object} Solutions
 * @property {string[]} texts
 * @property {(text: string) => number} find -1 if it is on none
 * @property {(state: number) => number} depthOf
 * @property {(state: number) => Iterable<number>} nextOf
 * @property {(state: number) => bigint} [passingAt] how many pass through it, if there are several
 */

const GAP = 14;

/** At full size, for panning or for a file. */
export const spreadPaths = cached(
  /** @type {(listed: ListedState[], setting: import("../session/setting.js").Setting, isDown: boolean, showsText: boolean) => PlacedPaths} */
  (listed, setting, isDown, showsText) => {
    const layers = orderLayers(listed);
    const thumbnails = cardsFor(setting, showsText);
    const { width, height } = thumbnails.thumbnail;
    const widest = layers.reduce((most, layer) => Math.max(most, layer.length), 1);
    const slots = layerSlots(layers, () => ({ width, height, room: (isDown ? width : height) + GAP }));
    const stride = (isDown ? height : width) + Math.min(16 + 2 * widest, 44);
    return { ...spread(slots, stride, isDown, GAP), layers, thumbnails };
  },
);

/** @type {(layers: { state: string }[][], states: string[]) => boolean} a longer solution is not in the picture */
const holdsLine = (layers, states) =>
  layers.length === states.length &&
  layers.every((layer, step) => layer.some(({ state }) => state === states[step]));

/**
 * @param {PlacedPaths} placed
 * @param {Theme} theme
 * @param {string[]} [chosen] the states of a solution. With none, every link stands out
 * @param {string} [playing] its state on show
 * @returns {Drawing}
 */
export function pathsDrawing(placed, theme, chosen, playing) {
  const { layers, places, shape, bounds, wrap, thumbnails } = placed;
  const marked = new Set(chosen && holdsLine(layers, chosen) ? chosen : []);
  /** @type {Map<string, Card>} */
  const cards = new Map();
  for (const [state, place] of places) {
    const look = !marked.has(state) ? "plain" : state === playing ? "playing" : "chosen";
    cards.set(state, { ...place, id: state, state, look });
  }
  const links = layers.flat().flatMap((node) =>
    node.next.flatMap((next) => {
      const [from, to] = [node, next].map(({ state }) => /** @type {Card} */ (cards.get(state)));
      const isMarked = chosen ? marked.has(node.state) && marked.has(next.state) : !from.isDot;
      /** @type {Link} */
      const link = { from, to, shape, look: isMarked ? "path" : "plain" };
      if (!wrap || next.level % wrap.perLine) return [link];
      // A link to the next line runs off this one, and comes in again there.
      const reach = (wrap.stride + from.width) / 2;
      return [
        { ...link, to: { ...from, x: from.x + reach } },
        { ...link, from: { ...to, x: to.x - reach } },
      ];
    }),
  );
  return {
    cards: [...cards.values()],
    links,
    bounds,
    thumbnails,
    theme,
    overlay: ruler(placed, layers.length),
  };
}

/** @param {ListedState[]} listed for each, how many solutions pass through it */
export function passingCounts(listed) {
  const [ways, onward] = [listed.map(({ depth }) => BigInt(depth === 0)), listed.map(() => 0n)];
  for (const [state, { next }] of listed.entries()) for (const to of next) ways[to] += ways[state];
  for (const [state, { next }] of [...listed.entries()].reverse())
    onward[state] = next.reduce((sum, to) => sum + onward[to], BigInt(next.length === 0));
  return ways.map((count, state) => count * onward[state]);
}

/**
 * The solution through a state, or through a move, that keeps as much as it can of the current one.
 * @type {(solutions: Solutions, branch: number[], current: number[]) => number[]}
 */
export function routeThrough(solutions, branch, current) {
  const { length } = solutions.texts;
  const firstDepth = solutions.depthOf(branch[0]);
  /** From each state on: the fewest states that must change, and the next on that way. */
  const [changes, nexts] = [new Float32Array(length), new Int32Array(length).fill(-1)];
  for (let state = length - 1; state >= 0; state--) {
    const depth = solutions.depthOf(state);
    for (const to of solutions.nextOf(state))
      if (nexts[state] < 0 || changes[to] < changes[nexts[state]]) nexts[state] = to;
    const missesBranch = (branch[depth - firstDepth] ?? state) !== state;
    changes[state] = missesBranch
      ? Infinity
      : (changes[nexts[state]] ?? 0) + Number(state !== current[depth]);
  }
  const route = [];
  for (let state = 0; state >= 0; state = nexts[state]) route.push(state);
  return route;
}
