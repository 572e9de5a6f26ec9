/** @import { PathGraph } from "../../types.js" */
/** @import { Spot } from "../../canvas/picture.js" */

/** @typedef {Spot & { state: string, step: number, next: PathNode[], previous: PathNode[] }} PathNode */
/** @typedef {{ layers: PathNode[][], vertical: boolean, bounds: import("../../canvas/maths.js").Box }} PathsLayout */

const MARGIN = 14;
/** Room for the step numbers. */
const RULER = 20;
const SWEEPS = 3;

/**
 * The graph's nodes, linked but not yet placed, with each layer ordered so that few links cross.
 * @param {Pick<PathGraph, "layers">} graph
 */
export function orderLayers(graph) {
  /** @type {PathNode[][]} */
  const layers = graph.layers.map((layer, step) =>
    layer.map(({ state }) => ({
      id: state,
      state,
      step,
      x: 0,
      y: 0,
      width: 0,
      height: 0,
      next: [],
      previous: [],
    })),
  );
  for (const [step, layer] of layers.entries())
    for (const [index, node] of layer.entries()) {
      node.next = graph.layers[step][index].next.map((position) => layers[step + 1][position]);
      for (const child of node.next) child.previous.push(node);
    }
  /** @type {Map<PathNode, number>} distance from the middle, in places */
  const offsets = new Map();
  /** @param {PathNode[]} layer */
  const place = (layer) =>
    layer.forEach((node, index) => void offsets.set(node, index - (layer.length - 1) / 2));
  /** @param {PathNode[]} nodes */
  const middleOf = (nodes) =>
    nodes.reduce((sum, node) => sum + (offsets.get(node) ?? 0), 0) / (nodes.length || 1);
  // To begin with, each layer is in the order of the moves.
  for (let layer = layers[0]; layer.length; layer = [...new Set(layer.flatMap((node) => node.next))]) {
    layers[layer[0].step] = layer;
    place(layer);
  }
  // The barycentre heuristic: each node moves towards the middle of its neighbours in the last layer sorted.
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    const side = sweep % 2 ? "next" : "previous";
    for (const layer of sweep % 2 ? [...layers].reverse() : layers)
      place(layer.sort((a, b) => middleOf(a[side]) - middleOf(b[side])));
  }
  return layers;
}

/**
 * One line of states for each step.
 * @param {PathGraph} graph
 * @param {{ width: number, height: number }} size of a thumbnail
 * @param {boolean} vertical steps go down, not across
 * @returns {PathsLayout}
 */
export function layOutPaths(graph, size, vertical) {
  const layers = orderLayers(graph);
  const widest = layers.reduce((most, layer) => Math.max(most, layer.length), 1);
  const gap = Math.min(16 + 2 * widest, 44);
  const [stride, pitch] = vertical
    ? [size.height + gap, size.width + 14]
    : [size.width + gap, size.height + 14];
  for (const layer of layers)
    for (const [index, node] of layer.entries()) {
      const [along, aside] = [node.step * stride, (index - (layer.length - 1) / 2) * pitch];
      Object.assign(node, size, vertical ? { x: aside, y: along } : { x: along, y: aside });
    }
  const [length, breadth] = [(layers.length - 1) * stride, (widest - 1) * pitch];
  const [padX, padY] = [size.width / 2 + MARGIN, size.height / 2 + MARGIN];
  const bounds = vertical
    ? {
        x: -breadth / 2 - padX - RULER,
        y: -padY,
        width: breadth + 2 * padX + RULER,
        height: length + 2 * padY,
      }
    : {
        x: -padX,
        y: -breadth / 2 - padY - RULER / 2,
        width: length + 2 * padX,
        height: breadth + 2 * padY + RULER / 2,
      };
  return { layers, vertical, bounds };
}

/**
 * The path through a node that keeps as much as it can of the current one.
 * @param {PathNode[][]} layers
 * @param {PathNode} through
 * @param {string[]} current
 * @returns {string[]} its states
 */
export function routeThrough(layers, through, current) {
  /** @type {Map<PathNode, { changes: number, next?: PathNode }>} the way on from each node that changes the fewest states */
  const ways = new Map();
  for (const layer of [...layers].reverse()) {
    for (const node of layer[0].step === through.step ? [through] : layer) {
      /** @type {{ changes: number, next?: PathNode }} */
      let best = { changes: node.next.length ? Infinity : 0 };
      for (const next of node.next) {
        const changes = ways.get(next)?.changes ?? Infinity;
        if (changes < best.changes) best = { changes, next };
      }
      ways.set(node, { ...best, changes: best.changes + Number(node.state !== current[node.step]) });
    }
  }
  const states = [];
  for (let node = /** @type {PathNode | undefined} */ (layers[0][0]); node; node = ways.get(node)?.next)
    states.push(node.state);
  return states;
}
