// All shortest solutions, with one of them picked out.
import { cached } from "./cached.js";
import { cardsFor } from "./cards.js";
import { layerSlots, orderLayers } from "./layers.js";
import { ruler } from "./ruler.js";
import { spread } from "./spread.js";

/** @import { Theme, Thumbnails } from "../canvas/scene.js" */
/** @import { PathGraph } from "../types.js" */
/** @import { Card, Drawing, Link, Placing } from "./drawing.js" */
/** @import { Node } from "./layers.js" */

/** @typedef {Placing & { layers: Node[][], thumbnails: Thumbnails }} PlacedPaths */

const GAP = 14;

/** At full size, for panning or for a file. */
export const spreadPaths = cached(
  /** @type {(graph: PathGraph, setting: import("../session/setting.js").Setting, isDown: boolean, showsText: boolean) => PlacedPaths} */
  (graph, setting, isDown, showsText) => {
    const layers = orderLayers(graph.layers);
    const thumbnails = cardsFor(setting, showsText);
    const { width, height } = thumbnails.thumbnail;
    const widest = layers.reduce((most, layer) => Math.max(most, layer.length), 1);
    const slots = layerSlots(layers, () => ({ width, height, room: (isDown ? width : height) + GAP }));
    const stride = (isDown ? height : width) + Math.min(16 + 2 * widest, 44);
    return { ...spread(slots, stride, isDown, GAP), layers, thumbnails };
  },
);

/** @type {(layers: { state: string }[][], states: string[]) => boolean} a longer solution is not in the picture */
export const holdsLine = (layers, states) =>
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

/**
 * The path through a state that keeps as much as it can of the current one.
 * @type {(layers: Node[][], through: string, current: string[]) => string[]}
 */
export function routeThrough(layers, through, current) {
  /** @type {Map<Node, { changes: number, next?: Node }>} the way on from each node that changes the fewest states */
  const ways = new Map();
  for (const layer of [...layers].reverse()) {
    const only = layer.find(({ state }) => state === through);
    for (const node of only ? [only] : layer) {
      /** @type {{ changes: number, next?: Node }} */
      let best = { changes: node.next.length ? Infinity : 0 };
      for (const next of node.next) {
        const changes = ways.get(next)?.changes ?? Infinity;
        if (changes < best.changes) best = { changes, next };
      }
      ways.set(node, { ...best, changes: best.changes + Number(node.state !== current[node.level]) });
    }
  }
  const states = [];
  for (let node = /** @type {Node | undefined} */ (layers[0][0]); node; node = ways.get(node)?.next)
    states.push(node.state);
  return states;
}
