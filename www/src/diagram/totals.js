// A bar for each depth, for what is too large to draw node by node.
import { INKS } from "../canvas/inks.js";
import { range } from "../canvas/maths.js";
import { grouped } from "../i18n/format.js";
import { searchStrings } from "../i18n/search/index.js";
import { MARGIN } from "./text.js";

/** @import { StateGraph } from "../../generated/hopcross_wasm.js" */
/** @import { Box } from "../canvas/maths.js" */
/** @import { Pen } from "../canvas/pen.js" */
/** @import { Setting } from "../session/setting.js" */
/** @import { Method, Moment } from "../worker/search-jobs.js" */
/** @import { Legend } from "./legend.js" */

/**
 * One chart. Two stand side by side, and the second grows to the left to meet the first.
 * @typedef {object} Totals
 * @property {"depth" | "depthFromGoal" | "distance"} axis
 * @property {number} span how many depths each bar covers
 * @property {number} bars
 * @property {number} most the top of the scale
 * @property {number[]} [nodes] of the search tree
 * @property {number[]} [open] those of the nodes that are in the frontier
 * @property {number[]} [all] every state at that distance, reached or not
 * @property {number} [solvedAt] the depth of the solution just found
 */

/** As in the core's totals. */
const MOST_BARS = 64;
const LEAST_TICK_GAP = 44;
const LINE = 17;
export const TOTALS_HEIGHT = 220;

/**
 * The graph's totals, if depth in the tree is distance from the start, so that the tree's can lie over them.
 * @type {(graph: StateGraph | undefined, method: Method, moment: Moment) => number[] | undefined}
 */
export function totalsBehind(graph, { algorithm }, { trees }) {
  const fits = graph?.complete && graph.totals.length <= MOST_BARS && trees[0].span === 1;
  return fits && (algorithm === "bfs" || algorithm === "astar") ? graph.totals : undefined;
}

/** @type {(moment: Moment, all?: number[], last?: Moment) => Totals[]} with `last`, the bars and the scale stay as they are then */
export function treeTotals({ trees, event }, all, last) {
  const solvedAt = event.kind === "solution" && trees.length === 1 ? event.depth : undefined;
  const most = Math.max(
    1,
    ...[...trees, ...(last?.trees ?? [])].flatMap(({ nodes }) => nodes),
    ...(all ?? []),
  );
  return trees.map(({ span, nodes, open }, side) => {
    const final = last?.trees[side]?.span === span ? last.trees[side].nodes : [];
    const bars = Math.max(nodes.length, final.length, all?.length ?? 0);
    return { axis: side ? "depthFromGoal" : "depth", span, bars, most, nodes, open, all, solvedAt };
  });
}

/** @type {(graph: StateGraph) => Totals[]} merged until they fit */
export function graphTotals({ totals }) {
  const span = Math.ceil(totals.length / MOST_BARS);
  const all = range(Math.ceil(totals.length / span)).map((bar) =>
    totals.slice(bar * span, (bar + 1) * span).reduce((sum, count) => sum + count),
  );
  return [{ axis: "distance", span, bars: all.length, most: Math.max(...all), all }];
}

/** @type {(charts: Totals[], setting: Setting) => Legend} */
export function totalsLegend([{ nodes, all, solvedAt }], { language }) {
  const { marks } = searchStrings.in(language);
  return {
    done: Boolean(nodes) && marks.done,
    waiting: Boolean(nodes) && marks.waiting,
    all: Boolean(all) && marks.everyState,
    solution: Boolean(solvedAt) && marks.solution,
  };
}

/** @type {(charts: Totals[], side: number, box: Box) => Box & { leftOf(bar: number): number, pitch: number }} */
function plotOf(charts, side, box) {
  const across = box.width / charts.length;
  const [x, width] = [box.x + side * across + MARGIN, across - 2 * MARGIN];
  const pitch = width / charts[side].bars;
  const leftOf = (/** @type {number} */ bar) => (side ? x + width - (bar + 1) * pitch : x + bar * pitch);
  return { x, y: box.y + LINE, width, height: box.height - 3 * LINE, pitch, leftOf };
}

/** @type {(pen: Pen, box: Box, charts: Totals[], setting: Setting) => void} */
export function drawTotals(pen, box, charts, { theme, language }) {
  const inks = INKS[theme];
  charts.forEach(({ axis, span, bars, most, nodes = [], open = [], all = [], solvedAt = -1 }, side) => {
    const { x, y, width, height, pitch, leftOf } = plotOf(charts, side, box);
    if (height < LINE) return;
    const floor = y + height;
    const style = { size: 12, ink: inks.soft, align: /** @type {const} */ ("center") };
    pen.write(grouped(most), side ? x + width : x, y - LINE / 2, {
      ...style,
      align: side ? "right" : "left",
    });
    pen.write(searchStrings.in(language)[axis], x + width / 2, floor + 1.6 * LINE, {
      ...style,
      ink: inks.ink,
      room: width,
    });
    for (const level of [y, floor]) pen.rect(x, level, width, 1, inks.line);
    const every = [1, 2, 5, 10, 20].find((step) => step * pitch >= LEAST_TICK_GAP) ?? MOST_BARS;
    for (const bar of range(bars)) {
      const left = leftOf(bar);
      /** @type {(total: number | undefined, ink: string, inset?: number) => void} */
      const block = (total, ink, inset = 0) => {
        const tall = Math.max(1, (height * (total ?? 0)) / most) - inset;
        if (total) pen.rect(left + 0.08 * pitch + inset, floor - tall, 0.84 * pitch - 2 * inset, tall, ink);
      };
      block(all[bar], `${inks.line}aa`);
      block(open[bar] && nodes[bar], inks.waiting);
      block(open[bar] && nodes[bar], inks.card, 2);
      block((nodes[bar] ?? 0) - (open[bar] ?? 0), inks.soft);
      // Along the axis, as deep as the solution goes.
      if (bar * span <= solvedAt) pen.rect(left, floor, pitch + 0.5, 4, inks.amber);
      if (bar % every === 0) pen.write(grouped(bar * span), left + pitch / 2, floor + 12, style);
    }
  });
}

/** @type {(charts: Totals[], setting: Setting) => import("./drawing.js").Image} the bars alone */
export function totalsImage(charts, setting) {
  const strings = searchStrings.in(setting.language);
  const texts = charts.map(({ bars, span, nodes, all }) =>
    range(bars).map((bar) => strings.bar(bar * span, (bar + 1) * span - 1, (nodes ?? all)?.[bar] ?? 0)),
  );
  return {
    title: charts.map(({ axis }) => strings[axis]).join(" · "),
    description: "",
    details: texts.flat(),
    tipAt({ x }, size) {
      const side = Math.floor((charts.length * x) / size.width);
      const plot = charts[side] && plotOf(charts, side, { x: 0, y: 0, ...size });
      return texts[side]?.find((_, bar) => x >= plot.leftOf(bar) && x < plot.leftOf(bar) + plot.pitch);
    },
    height: () => TOTALS_HEIGHT,
    draw: (pen, size) => drawTotals(pen, { x: 0, y: 0, ...size }, charts, setting),
  };
}
