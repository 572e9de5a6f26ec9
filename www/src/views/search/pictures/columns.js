/** @import { StateGraph } from "../../../../generated/hopcross_wasm.js" */
/** @import { Setting } from "./drawing.js" */
/** @import { Layout } from "../../../canvas/graph-layout.js" */
import { clamp } from "../../../canvas/maths.js";
import { write } from "../../../canvas/text.js";

const COLUMN_GAP = { least: 44, most: 200 };
const ROW_GAP = 18;
/** Tall columns are spread until the graph is about this many times wider than high, like its frame. */
const ASPECT = 2;
/** Below this scale the headings are only numbers, and keep their size on screen. */
const FAR = 0.65;

/**
 * A column for each distance from the start, with the shortest paths along the middle.
 * @type {(graph: StateGraph, setting: Setting) => Layout}
 */
export function inColumns({ states }, { scene: { thumbnail }, strings }) {
  /** @type {number[][]} indices of states, from the top */
  const columns = [];
  for (const shortest of [true, false]) {
    for (const [index, state] of states.entries()) {
      if (state.shortest !== shortest) continue;
      columns[state.depth] ??= [];
      const column = columns[state.depth];
      // Staying on its first neighbour's side of the middle saves most crossings.
      const before = columns[state.depth - 1] ?? [];
      const offset =
        before.indexOf(states.findIndex(({ next }) => next.includes(index))) - (before.length - 1) / 2;
      const above = !shortest && (offset === 0 ? column.length % 2 === 1 : offset < 0);
      column.splice(above ? 0 : column.length, 0, index);
    }
  }
  const rowPitch = thumbnail.height + ROW_GAP;
  const height = rowPitch * Math.max(...columns.map(({ length }) => length));
  const gap = clamp((ASPECT * height) / columns.length - thumbnail.width, COLUMN_GAP.least, COLUMN_GAP.most);
  const pitch = thumbnail.width + gap;
  const headingY = -height / 2 - gap / 5;

  return {
    places: states.map(({ depth }, index) => {
      const row = columns[depth].indexOf(index) - (columns[depth].length - 1) / 2;
      return { ...thumbnail, x: depth * pitch, y: row * rowPitch };
    }),
    shape: "curve",
    candidates: [],
    extent: [{ x: 0, y: headingY, width: 1, height: gap / 5 }],
    backdrop: () => (context, inks, scale) => {
      const isFar = scale < FAR;
      const size = isFar ? Math.min(11 / scale, pitch / 3) : 13;
      for (const depth of columns.keys()) {
        const heading = isFar ? `${depth}` : `${strings.depth} ${depth}`;
        write(context, heading, depth * pitch, headingY, inks.soft, size);
      }
    },
  };
}
