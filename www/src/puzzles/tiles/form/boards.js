// Making boards, and asking the core to read them.
import { range } from "../../../canvas/maths.js";
import { faultOf } from "../../../worker/connection.js";
import { runOnce } from "../../../worker/shared.js";
import { exchanged, GAP, readBoard, writeBoard } from "../notation.js";

/** @import { Board } from "../notation.js" */

/** For the worker's jobs that only read text. */
export const ANY_TILES = /** @type {const} */ ({ kind: "tiles", start: "1230" });

/** @type {(rows: number, columns: number) => Board} */
export const inOrder = (rows, columns) => ({
  rows,
  columns,
  cells: range(rows * columns).map((cell) => (cell + 1) % (rows * columns)),
});

/** @type {(text: string) => Promise<Board | undefined>} */
export async function boardIn(text) {
  const tidy = await runOnce(ANY_TILES, "tidyText", [text]).catch((error) => void faultOf(error));
  return tidy ? readBoard(tidy) : undefined;
}

/** @type {(goal: Board) => Promise<Board | undefined>} any other board from which the goal can be reached */
export async function shuffled(goal) {
  const board = goal.cells.reduce(
    (mixed, _, cell) => exchanged(mixed, cell, Math.floor(Math.random() * (cell + 1))),
    goal,
  );
  const puzzle = { ...ANY_TILES, start: writeBoard(board), goal: writeBoard(goal) };
  const described = await runOnce(puzzle, "describe", []).catch((error) => void faultOf(error));
  if (!described) return undefined;
  // Exchanging two tiles changes the parity.
  const [one, other] = range(3).filter((cell) => board.cells[cell] !== GAP);
  const solvable = described.argument ? exchanged(board, one, other) : board;
  return writeBoard(solvable) === puzzle.goal ? shuffled(goal) : solvable;
}
