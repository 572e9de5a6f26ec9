import { counted, grouped } from "../../../i18n/format.js";
import { GAP, readBoard, wayOf } from "../notation.js";

/** @param {number} tile */
const nameOf = (tile) => (tile === GAP ? "gap" : `tile ${tile}`);

const form = {
  start: "Start",
  goal: "Goal",
  placeholder: "Type a board, or paste one",
  inOrder: "In order, gap last",
  arrange: "Arrange",
  howToArrange: "Tap two cells of a board to exchange them.",
  noBoard: "The board appears here once its field holds one.",
  rows: "Rows",
  columns: "Columns",
  presets: {
    easy: "An easy start",
    nilsson: "A ring round the gap",
    first: "A short one (Lanqiao sample 1)",
    second: "A long one (Lanqiao sample 2)",
    hardest: "A hardest 8-puzzle",
    fifteen: "The 15-puzzle",
    loyd: "14 and 15 exchanged: unsolvable",
  },
};

/** @typedef {import("../../../session/puzzle.js").Words<import("../definition.js").Puzzle> & { form: typeof form }} Words */

/** @type {Words} */
const en = {
  rules: () => "Slide tiles into the gap until the board matches the goal.",
  summary({ start }) {
    const { rows, columns } = readBoard(start);
    return `A ${rows} × ${columns} board: ${start}`;
  },
  source: "This is the 8-puzzle, which the Lanqiao Cup, a programming contest, set as 九宫重排.",
  howToPlay: () => "Tap or swipe a tile next to the gap.",
  brief: () => "Make the board match the goal.",
  whyUnsolvable: () => "sliding can at best reach the goal with two tiles exchanged (the wrong parity)",
  moves: (count) => counted(count, "slide"),
  fewest: (count) => counted(count, "slide"),
  success: (count) => `Solved in ${counted(count, "slide")}`,
  between: (low, high) => `between ${grouped(low)} and ${grouped(high)} slides`,
  state: (_, state) => `Rows: ${state.replace(/\b0\b/, "gap").replaceAll(",", ", ").replaceAll("/", "; ")}.`,
  move: (_, state, move) => `Tile ${move} slides ${wayOf(state, move)}`,
  target: ({ detail: { tile, row, column } }) => `Row ${row}, column ${column}: ${nameOf(Number(tile))}`,
  notations: {
    short: "A board is written row by row, with 0 for the gap. A move is the number of the tile that slides.",
  },
  noLoopFree: "Loop-free solutions are listed only for the 2 × 2 board. On a larger one they are countless.",
  captions: { goal: "Goal" },
  parameters: {},
  faults: {
    "missing-board": ({ field }) => `Type the ${field} board, such as 2,8,3/1,6,4/7,0,5.`,
    "bad-tile": ({ field, text }) =>
      `The ${field} board has “${text}”. Use numbers for the tiles, and 0 for the gap.`,
    "board-shape": ({ field, cells, rows }) =>
      rows === 1
        ? `The ${field} board has ${counted(cells, "cell")}. Give 4, 9 or 16, or part its rows with /.`
        : `The ${field} board has ${counted(cells, "cell")} in ${grouped(rows)} rows. It needs 2 to 4 equal rows of 2 to 4.`,
    "repeated-tile": ({ field, tile }) => `The ${field} board has more than one ${nameOf(tile)}.`,
    "missing-tile": ({ field, tile }) =>
      `The ${field} board has no ${nameOf(tile)}.${tile === GAP ? " Write it as 0." : ""}`,
    "board-mismatch": ({ rows, columns }) =>
      `The goal needs ${rows} rows of ${columns}, as the start has. Leave it blank for the tiles in order.`,
  },
  refusals: {
    "no-such-tile": ({ tile }) => `There is no tile ${tile}.`,
    "not-beside-gap": ({ tile }) => `Tile ${tile} is not next to the gap.`,
  },
  search: {
    estimates: {
      simple: { name: "Misplaced tiles", meaning: "the tiles in a wrong place" },
      strong: {
        name: "Manhattan distance",
        meaning: "the rows and columns between every tile and its place",
      },
    },
  },
  form,
};

export default en;
