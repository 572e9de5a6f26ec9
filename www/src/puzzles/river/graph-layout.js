/** @import { GraphLayout, Labels, LayOut, StateGraph } from "../../canvas/graph-layout.js" */
/** @import { Inks } from "../../canvas/inks.js" */
/** @import { Point, Size } from "../../canvas/maths.js" */
/** @import { Pen } from "../../canvas/pen.js" */
/** @import { Puzzle } from "./definition.js" */
import { clamp, mix, range } from "../../canvas/maths.js";
import { headsOf } from "./notation.js";

const MOST_HEADS = 20;
const DISC = { width: 28, height: 28, leastScale: 0.67 };
const HATCH = 13;

/** @param {string} state */
const sideOf = (state) => (state.endsWith("L") ? -1 : 1);

/** @type {(puzzle: Puzzle) => string[]} a state for each cell of the grid; none if the river is too large for one */
export const cellsOf = ({ monks, monsters }) =>
  Math.max(monks, monsters) > MOST_HEADS
    ? []
    : range(monks + 1).flatMap((column) => range(monsters + 1).map((row) => `${column},${row},L`));

/**
 * A cell for each number of monks and monsters on the left bank, holding a state for each side
 * that the boat can be on: written out where there is room, and otherwise as that side's letter.
 * @type {LayOut<Puzzle>}
 */
export function inGrid(graph, puzzle, { words, labels, room }) {
  if (cellsOf(puzzle).length === 0) return [];
  return [...(labels ? [labels] : []), undefined].map((each) => grid(graph, puzzle, words, each, room));
}

/** @type {(graph: StateGraph, puzzle: Puzzle, words: Record<string, string>, labels?: Labels, room?: Size) => GraphLayout} */
function grid({ states }, puzzle, words, labels, room) {
  const { leastScale, width, height } = labels ?? DISC;
  const node = { width: labels ? width + 2 : width, height };
  // With no room given, a larger grid is shown smaller, so its axes are written larger.
  const size = room ? 15 : clamp(3.4 * Math.max(puzzle.monks, puzzle.monsters + 1), 16, 56);
  const axes = 2.8 * size;
  const widest = labels ? Math.max(130, 2 * node.width - 4) : 116;
  const cell = {
    width: clamp(
      ((room?.width ?? Infinity) - axes) / (puzzle.monks + 1),
      labels ? node.width + 4 : 56,
      widest,
    ),
    height: clamp(
      ((room?.height ?? Infinity) - axes) / (puzzle.monsters + 1),
      labels ? 52 : 44,
      labels ? 96 : 76,
    ),
  };
  // Staggered, so that a crossing along a row or a column misses the states that it passes.
  const offset = labels
    ? { x: Math.max(0, (cell.width - node.width) / 2 - 4), y: cell.height / 4.2 }
    : { x: cell.width / 4.2, y: cell.height / 6 };
  /** @type {(monks: number, monsters: number) => Point} */
  const centreOf = (monks, monsters) => ({ x: monks * cell.width, y: -monsters * cell.height });
  /** @type {(monks: number, monsters: number, side: number) => Point} */
  const placeOf = (monks, monsters, side) => {
    const { x, y } = centreOf(monks, monsters);
    return { x: x + side * offset.x, y: y + side * offset.y };
  };
  const far = centreOf(puzzle.monks, puzzle.monsters);
  const axis = { x: -cell.width / 2 - 0.7 * size, y: cell.height / 2 + 0.7 * size };
  const hasRoomBeside = cell.width - node.width > 40;

  return {
    key: labels ? "" : words.key,
    leastScale,
    places: states.map(({ state }) => {
      const [monks, monsters] = headsOf(state);
      const side = sideOf(state);
      const beside = { x: -side * (node.width / 2 + 22), y: side * 4 };
      // The other half of the start's cell, and of the goal's, holds no state.
      const captionAt = hasRoomBeside ? beside : { x: 0, y: -side * (node.height / 2 + 9) };
      return {
        ...node,
        ...placeOf(monks, monsters, side),
        label: labels?.of(state) ?? state.slice(-1),
        captionAt,
      };
    }),
    extent: [
      { ...far, ...cell },
      { x: -cell.width / 2 - axes, y: cell.height / 2 + axes, width: 0, height: 0 },
    ],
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
    backdrop(pen, inks, unsafe) {
      for (const text of cellsOf(puzzle)) {
        const [monks, monsters] = headsOf(text);
        paintCell(pen, inks, centreOf(monks, monsters), cell, unsafe.has(text));
      }
      for (const monks of range(puzzle.monks + 1))
        pen.text(monks, centreOf(monks, 0).x, axis.y, size, inks.ink);
      for (const row of range(puzzle.monsters + 1)) pen.text(row, axis.x, centreOf(0, row).y, size, inks.ink);
      if (!states.some(({ goal }) => goal))
        pen.text(`⚑ ${words.goal}`, 0, offset.y, 13, inks.ink, cell.width - 6);
      pen.text(words.monks, far.x / 2, axis.y + 1.4 * size, 0.9 * size, inks.soft, far.x + cell.width + axes);
      const up = () => pen.text(words.monsters, 0, 0, 0.9 * size, inks.soft, cell.height + axes - far.y);
      pen.at(axis.x - 1.4 * size, far.y / 2, 1, up, -Math.PI / 2);
    },
  };
}

/** @type {(pen: Pen, inks: Inks, centre: Point, cell: Size, isUnsafe: boolean) => void} */
function paintCell(pen, inks, centre, cell, isUnsafe) {
  const [width, height] = [cell.width - 4, cell.height - 4];
  const box = { x: centre.x - width / 2, y: centre.y - height / 2, width, height };
  pen.card(box, 8, isUnsafe ? `${inks.alarm}14` : inks.paper);
  if (!isUnsafe) return;
  const lines = range(Math.ceil((width + height) / HATCH)).map(
    (line) => `M${line * HATCH} 0l${-height} ${height}`,
  );
  pen.within(box, 8, () => pen.line(lines.join(""), `${inks.alarm}38`, 1.5));
}
