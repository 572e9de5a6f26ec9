/** @import { Atlas } from "../../../generated/hopcross_wasm.js" */
/** @import { Setting } from "./drawing.js" */
/** @import { Layout } from "./graph.js" */
import { grouped } from "../../i18n/format.js";
import { write } from "./paint.js";

const COLUMN_GAP = 44;
const ROW_GAP = 18;
const BAR_HEIGHT = 36;

/**
 * A column for each distance from the start, with the shortest paths along the middle. If states
 * are left out, each column is headed by its total.
 * @type {(atlas: Atlas, setting: Setting) => Layout}
 */
export function inColumns({ states, totals }, { scene: { thumbnail }, strings }) {
  const pitch = { x: thumbnail.width + COLUMN_GAP, y: thumbnail.height + ROW_GAP };
  /** @type {number[][]} indices of states, from the top */
  const columns = [];
  for (const shortest of [true, false]) {
    for (const [index, state] of states.entries()) {
      if (state.shortest !== shortest) continue;
      columns[state.depth] ??= [];
      const column = columns[state.depth];
      // Staying on its first neighbour's side of the middle saves most crossings.
      const before = columns[state.depth - 1] ?? [];
      const offset = before.indexOf(Math.min(...state.links)) - (before.length - 1) / 2;
      const above = !shortest && (offset === 0 ? column.length % 2 === 1 : offset < 0);
      column.splice(above ? 0 : column.length, 0, index);
    }
  }
  const places = states.map(({ depth }, index) => {
    const row = columns[depth].indexOf(index) - (columns[depth].length - 1) / 2;
    return { ...thumbnail, x: depth * pitch.x, y: row * pitch.y };
  });
  const isPartial = states.length < totals.reduce((sum, total) => sum + total);
  const most = Math.max(...totals.slice(0, columns.length));
  const headingY = Math.min(...places.map(({ y }) => y)) - pitch.y;

  return {
    places,
    shape: "curve",
    candidates: [],
    extent: [{ x: 0, y: headingY - (isPartial ? BAR_HEIGHT + 12 : 0), width: 1, height: 1 }],
    backdrop: () => (context, inks) => {
      for (const depth of columns.keys()) {
        const x = depth * pitch.x;
        write(context, `${strings.depth} ${depth}`, x, headingY, inks.soft);
        if (!isPartial) continue;
        const height = 1 + (BAR_HEIGHT * totals[depth]) / most;
        context.fillStyle = inks.line;
        context.fillRect(x - thumbnail.width / 2, headingY - 10 - height, thumbnail.width, height);
        write(context, grouped(totals[depth]), x, headingY - 19 - height, inks.ink);
      }
    },
  };
}
