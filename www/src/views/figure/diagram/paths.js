// All shortest solutions, step by step: down the page, or across it in lines that wrap like text.
import { range } from "../../../canvas/maths.js";
import { write } from "../../../canvas/text.js";
import { orderLayers } from "../../solutions/paths-layout.js";
import { fitRows, packRows, paintIn } from "./rows.js";
import { cardSize, firstLegible, LARGEST_SCALE, stylesFor } from "./styles.js";

/** @import { Box, Point } from "../../../canvas/maths.js" */
/** @import { Panel } from "../../../components/panel.js" */
/** @import { Card, Link } from "../../search/pictures/drawing.js" */
/** @import { PathNode } from "../../solutions/paths-layout.js" */
/** @import { Size } from "../figure.js" */
/** @import { CardSize } from "./styles.js" */

/**
 * @typedef {object} Arrangement around the origin
 * @property {number} scale
 * @property {number} neededHeight
 * @property {"curve" | "drop"} shape
 * @property {(node: PathNode, index: number) => Point} centreOf by its place in its layer
 * @property {(step: number) => Point} numberAt
 * @property {number} perLine the steps in a line
 * @property {number} stride from step to step along a line
 */

const NUMBER = { width: 26, height: 20 };
const EDGE = 8;
/** A further line is used only if the picture would otherwise shrink by more than this factor. */
const LINE_PENALTY = 0.93;

/** @type {(layers: PathNode[][], card: CardSize, size: Size) => Arrangement} */
function downwards(layers, card, size) {
  const slots = packRows(
    layers.map((layer) => layer.map((node) => ({ ...card, node }))),
    () => (card.isDot ? 4 : 12),
  );
  const numbers = {
    row: 0,
    width: NUMBER.width,
    x: Math.min(...slots.map(({ x }) => x)) - (card.width + NUMBER.width) / 2,
  };
  const { centreOf, ...fit } = fitRows([...slots, numbers], card.height, card.isDot ? 6 : 16, size);
  const places = new Map(slots.map((slot) => [slot.node, centreOf(slot)]));
  return {
    ...fit,
    shape: "drop",
    centreOf: (node) => /** @type {Point} */ (places.get(node)),
    numberAt: (row) => centreOf({ ...numbers, row }),
    perLine: layers.length,
    stride: 0,
  };
}

/** @type {(layers: PathNode[][], card: CardSize, size: Size, lines: number) => Arrangement} */
function across(layers, card, size, lines) {
  const perLine = Math.ceil(layers.length / lines);
  const pitch = card.height + (card.isDot ? 3 : 10);
  const heights = range(Math.ceil(layers.length / perLine)).map(
    (line) =>
      NUMBER.height +
      pitch * Math.max(...layers.slice(line * perLine, (line + 1) * perLine).map(({ length }) => length)),
  );
  const height = heights.reduce((sum, each) => sum + each);
  const minStride = card.width + (card.isDot ? 7 : 22);
  const scaleByWidth = (size.width - 2 * EDGE) / (perLine * minStride);
  const scale = Math.min(scaleByWidth, (size.height - EDGE) / height, card.isDot ? 1.2 : LARGEST_SCALE);
  const stride = Math.min((size.width - 2 * EDGE) / scale / perLine, minStride + 50);
  const spare = Math.min(((size.height - EDGE) / scale - height) / heights.length, 24);
  const tops = heights.map((_, line) =>
    heights
      .slice(0, line)
      .reduce((sum, each) => sum + each + spare, -(height + spare * (heights.length - 1)) / 2),
  );
  /** @param {number} step */
  const placeOf = (step) => ({
    x: ((step % perLine) - (perLine - 1) / 2) * stride,
    line: Math.floor(step / perLine),
  });
  /** @type {(step: number, index: number) => Point} */
  const centreOf = (step, index) => {
    const { x, line } = placeOf(step);
    const middle = tops[line] + (heights[line] + NUMBER.height) / 2;
    return { x, y: middle + (index - (layers[step].length - 1) / 2) * pitch };
  };
  return {
    scale,
    neededHeight: (height + 10 * heights.length) * Math.min(scaleByWidth, 1.15) + EDGE,
    shape: "curve",
    centreOf: ({ step }, index) => centreOf(step, index),
    numberAt(step) {
      const { x, y } = centreOf(step, 0);
      return { x, y: card.isDot ? tops[placeOf(step).line] + NUMBER.height / 2 : y - card.height / 2 - 10 };
    },
    perLine,
    stride,
  };
}

/** @type {(layers: PathNode[][], card: CardSize, size: Size) => Arrangement} */
function bestArrangement(layers, card, size) {
  const options = range(Math.min(Math.ceil(layers.length / 2), 30)).map((more) =>
    across(layers, card, size, more + 1),
  );
  /** Beyond its natural size, a larger picture is no better. */
  const score = (/** @type {Arrangement} */ { scale, perLine }) =>
    Math.min(scale, 1) * LINE_PENALTY ** Math.min(4, Math.ceil(layers.length / perLine));
  if (size.height > size.width) options.push(downwards(layers, card, size));
  return options.reduce((a, b) => (score(b) > score(a) ? b : a));
}

/**
 * Places the solutions in the first style that can be read, if any can.
 * @param {Panel} panel
 * @param {import("../../../types.js").PathGraph} graph
 * @param {Size} size
 */
export function layOutSolutions(panel, graph, size) {
  const layers = orderLayers(graph);
  const states = layers.flat().map(({ state }) => state);
  const styles = stylesFor(panel, states).filter(({ shows }) => shows !== "path");
  const layout = firstLegible(styles, (style) => bestArrangement(layers, cardSize(style, false), size));
  if (!layout) return undefined;
  const { style, scale, shape, perLine, stride } = layout;
  const card = cardSize(style, false);
  /** @type {Map<PathNode, Card>} */
  const cards = new Map(
    layers.flatMap((layer) =>
      layer.map((node, index) => [
        node,
        { ...card, ...layout.centreOf(node, index), id: node.state, state: node.state, look: "done" },
      ]),
    ),
  );
  return {
    neededHeight: layout.neededHeight,
    /** @type {(context: CanvasRenderingContext2D, box: Box, marked?: string[]) => void} */
    draw(context, box, marked) {
      const links = [...cards].flatMap(([node, from]) =>
        node.next.flatMap((next) => {
          const to = /** @type {Card} */ (cards.get(next));
          const isMarked = marked
            ? marked[node.step] === node.state && marked[next.step] === next.state
            : !card.isDot;
          /** @type {Link} */
          const link = { from, to, shape, look: isMarked ? "path" : "plain" };
          if (next.step % perLine) return [link];
          // A link to the next line runs off this one, and comes in again there.
          const reach = (stride + card.width) / 2;
          return [
            { ...link, to: { ...from, x: from.x + reach } },
            { ...link, from: { ...to, x: to.x - reach } },
          ];
        }),
      );
      const every = card.isDot ? 5 : 1;
      /** @type {import("../../../canvas/graph-layout.js").Backdrop} */
      const backdrop = (context, inks) => {
        for (let step = 0; step < layers.length; step += every) {
          const { x, y } = layout.numberAt(step);
          write(context, `${step}`, x, y, inks.soft, 11 / Math.min(scale, 1));
        }
      };
      const drawing = { cards: [...cards.values()], links, backdrop };
      paintIn(context, box, drawing, { scene: style.cards, theme: panel.theme }, scale);
    },
  };
}
