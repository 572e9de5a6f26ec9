/** @import { Atlas } from "../../../generated/hopcross_wasm.js" */
/** @import { Point } from "../../puzzles/drawing/maths.js" */
/** @import { Inks, Setting } from "./drawing.js" */
/** @import { Layout } from "./graph.js" */
import { range } from "../../puzzles/drawing/maths.js";
import { write } from "./paint.js";

const MOST_HEADS = 20;
const CELL = { width: 128, height: 76 };
const DISC = { width: 26, height: 26 };
/** Staggered, so that a crossing along a row or a column misses the states that it passes. */
const BOAT_OFFSET = { x: 30, y: 13 };
const HATCH = 13;

/** @param {string} text a state or a move */
const headsOf = (text) => text.split(",").slice(0, 2).map(Number);

/** @type {(monks: number, monsters: number) => Point} */
const centreOf = (monks, monsters) => ({ x: monks * CELL.width, y: -monsters * CELL.height });

/**
 * A cell for each number of monks and monsters on the left bank, holding a state for each side
 * that the boat can be on. Nothing if the river is too large for that.
 * @type {(atlas: Atlas, setting: Setting) => Layout | undefined}
 */
export function riverGrid({ states }, { puzzle, strings }) {
  if (puzzle.kind !== "river" || Math.max(puzzle.monks, puzzle.monsters) > MOST_HEADS) return undefined;
  const upTo = (/** @type {number} */ last) => range(last + 1);
  const cells = upTo(puzzle.monks).flatMap((monks) =>
    upTo(puzzle.monsters).map((monsters) => ({
      text: `${monks},${monsters},L`,
      ...centreOf(monks, monsters),
    })),
  );
  const far = centreOf(puzzle.monks, puzzle.monsters);
  const axis = { x: -CELL.width / 2 - 12, y: CELL.height / 2 + 12 };

  return {
    shape: "line",
    key: strings.gridKey,
    places: states.map(({ state }) => {
      const [monks, monsters] = headsOf(state);
      const { x, y } = centreOf(monks, monsters);
      const side = state.endsWith("L") ? -1 : 1;
      return { ...DISC, x: x + side * BOAT_OFFSET.x, y: y + side * BOAT_OFFSET.y, label: state.slice(-1) };
    }),
    extent: [
      { ...far, width: CELL.width - 24, height: CELL.height - 24 },
      { x: axis.x - 8, y: axis.y + 8, width: 1, height: 1 },
    ],
    candidates: cells.map(({ text }) => text),
    aimOf({ from, move, reason }) {
      const [[monks, monsters], load] = [headsOf(from ?? ""), headsOf(move ?? "")];
      const share = reason && "place" in reason && reason.place === "boat" ? 0.5 : 1;
      const sign = from?.endsWith("L") ? -share : share;
      return centreOf(monks + sign * load[0], monsters + sign * load[1]);
    },
    backdrop: (unsafe) => (context, inks) => {
      for (const cell of cells) paintCell(context, cell, unsafe.has(cell.text), inks);
      for (const monks of upTo(puzzle.monks))
        write(context, `${monks}`, centreOf(monks, 0).x, axis.y, inks.ink, 13);
      for (const row of upTo(puzzle.monsters))
        write(context, `${row}`, axis.x, centreOf(0, row).y, inks.ink, 13);
      write(context, strings.grid.monks, far.x / 2, axis.y + 18, inks.soft, 13);
      context.save();
      context.rotate(-Math.PI / 2);
      write(context, strings.grid.monsters, -far.y / 2, axis.x - 18, inks.soft, 13);
      context.restore();
    },
  };
}

/** @type {(context: CanvasRenderingContext2D, centre: Point, unsafe: boolean, inks: Inks) => void} */
function paintCell(context, { x, y }, unsafe, inks) {
  const [width, height] = [CELL.width - 4, CELL.height - 4];
  context.save();
  context.translate(x - width / 2, y - height / 2);
  context.beginPath();
  context.roundRect(0, 0, width, height, 8);
  context.fillStyle = context.strokeStyle = unsafe ? inks.alarm : inks.paper;
  context.globalAlpha = unsafe ? 0.08 : 1;
  context.fill();
  if (unsafe) {
    context.clip();
    context.beginPath();
    for (let left = -height; left < width; left += HATCH) {
      context.moveTo(left, height);
      context.lineTo(left + height, 0);
    }
    context.globalAlpha = 0.22;
    context.lineWidth = 1.5;
    context.stroke();
  }
  context.restore();
}
