/** @import { Inks, LayOut } from "../../canvas/graph-layout.js" */
/** @import { Point } from "../../canvas/maths.js" */
import { clamp, mix, range } from "../../canvas/maths.js";
import { write } from "../../canvas/text.js";
import { headsOf } from "./notation.js";

const MOST_HEADS = 20;
const DISC = { width: 28, height: 28 };
const LABEL_HEIGHT = 22;
const HATCH = 13;

/** @param {string} state */
const sideOf = (state) => (state.endsWith("L") ? -1 : 1);

/**
 * A cell for each number of monks and monsters on the left bank, holding a state for each side
 * that the boat can be on. Nothing if the river is too large for that.
 * @type {LayOut<import("./definition.js").Puzzle>}
 */
export function inGrid({ states }, puzzle, words, labels) {
  if (Math.max(puzzle.monks, puzzle.monsters) > MOST_HEADS) return undefined;
  const node = labels ? { width: labels.width + 12, height: LABEL_HEIGHT } : DISC;
  const cell = labels ? { width: Math.max(130, 2 * node.width - 4), height: 96 } : { width: 116, height: 76 };
  // Staggered, so that a crossing along a row or a column misses the states that it passes.
  const offset = labels ? { x: (cell.width - node.width) / 2 - 5, y: 20 } : { x: 27, y: 13 };
  /** @type {(monks: number, monsters: number) => Point} */
  const centreOf = (monks, monsters) => ({ x: monks * cell.width, y: -monsters * cell.height });
  /** @type {(monks: number, monsters: number, side: number) => Point} */
  const placeOf = (monks, monsters, side) => {
    const { x, y } = centreOf(monks, monsters);
    return { x: x + side * offset.x, y: y + side * offset.y };
  };
  const upTo = (/** @type {number} */ last) => range(last + 1);
  const cells = upTo(puzzle.monks).flatMap((monks) =>
    upTo(puzzle.monsters).map((monsters) => ({
      text: `${monks},${monsters},L`,
      ...centreOf(monks, monsters),
    })),
  );
  const far = centreOf(puzzle.monks, puzzle.monsters);
  // A larger grid is shown smaller, so its axes are written larger.
  const size = clamp(3.4 * Math.max(puzzle.monks, puzzle.monsters + 1), 16, 56);
  const axis = { x: -cell.width / 2 - 0.8 * size, y: cell.height / 2 + 0.8 * size };

  return {
    shape: "line",
    key: labels ? "" : words.key,
    places: states.map(({ state }) => {
      const [monks, monsters] = headsOf(state);
      const side = sideOf(state);
      const captionAt = { x: -side * (node.width / 2 + 24), y: side * 6 };
      const label = labels?.of(state) ?? state.slice(-1);
      return { ...node, ...placeOf(monks, monsters, side), label, captionAt };
    }),
    extent: [
      { ...far, width: cell.width - 24, height: cell.height - 24 },
      { x: axis.x - 2 * size + 20, y: axis.y + 2 * size - 20, width: 1, height: 1 },
    ],
    candidates: cells.map(({ text }) => text),
    aimOf({ from, move, reason }) {
      const [[monks, monsters], load] = [headsOf(from ?? ""), headsOf(move ?? "")];
      const side = sideOf(from ?? "");
      const [leaves, arrives] = [
        placeOf(monks, monsters, side),
        placeOf(monks + side * load[0], monsters + side * load[1], -side),
      ];
      const share = reason && "place" in reason && reason.place === "boat" ? 0.5 : 1;
      return { x: mix(leaves.x, arrives.x, share), y: mix(leaves.y, arrives.y, share) };
    },
    backdrop: (unsafe) => (context, inks) => {
      for (const each of cells) paintCell(context, { ...each, ...cell }, unsafe.has(each.text), inks);
      for (const monks of upTo(puzzle.monks))
        write(context, `${monks}`, centreOf(monks, 0).x, axis.y, inks.ink, size);
      for (const row of upTo(puzzle.monsters))
        write(context, `${row}`, axis.x, centreOf(0, row).y, inks.ink, size);
      if (!states.some(({ goal }) => goal)) {
        const { x, y } = placeOf(0, 0, sideOf("R"));
        write(context, `⚑ ${words.goal}`, x - 8, y, inks.ink, 14);
      }
      write(context, words.monks, far.x / 2, axis.y + 1.2 * size, inks.soft, size);
      context.save();
      context.rotate(-Math.PI / 2);
      write(context, words.monsters, -far.y / 2, axis.x - 1.4 * size, inks.soft, size);
      context.restore();
    },
  };
}

/** @type {(context: CanvasRenderingContext2D, cell: import("../../canvas/maths.js").Box, unsafe: boolean, inks: Inks) => void} by its centre */
function paintCell(context, cell, unsafe, inks) {
  const [width, height] = [cell.width - 4, cell.height - 4];
  context.save();
  context.translate(cell.x - width / 2, cell.y - height / 2);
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
