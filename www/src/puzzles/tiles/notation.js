/** @typedef {{ rows: number, columns: number, cells: number[] }} Board the tile in each cell, row by row */

export const GAP = 0;

/** @type {(state: string) => Board} */
export function readBoard(state) {
  const [cells, rows] = [state.split(/[,/]/).map(Number), state.split("/").length];
  return { rows, columns: cells.length / rows, cells };
}

/** @param {Board} board */
export const writeBoard = ({ columns, cells }) =>
  cells.map((tile, cell) => (cell === 0 ? "" : cell % columns ? "," : "/") + tile).join("");

/** @type {(board: Board, one: number, other: number) => Board} after two cells have been exchanged */
export const exchanged = (board, one, other) => ({
  ...board,
  cells: board.cells.map((tile, cell, cells) =>
    cell === one ? cells[other] : cell === other ? cells[one] : tile,
  ),
});

/** @type {(state: string, move: string) => "up" | "down" | "left" | "right"} the way that the tile goes */
export function wayOf(state, move) {
  const { cells } = readBoard(state);
  const change = cells.indexOf(GAP) - cells.indexOf(Number(move));
  if (Math.abs(change) === 1) return change > 0 ? "right" : "left";
  return change > 0 ? "down" : "up";
}

/** @type {(board: Board, cell: number) => { row: number, column: number }} counted from 1 */
export const placeOf = ({ columns }, cell) => ({
  row: Math.floor(cell / columns) + 1,
  column: (cell % columns) + 1,
});
