/** @type {(move?: string) => number[]} the passengers, counted from 0 */
export const readLoad = (move) => (move ? move.split(",").map((number) => Number(number) - 1) : []);

/** @param {number[]} load */
export const writeLoad = (load) => `${[...load].sort((a, b) => a - b).map((passenger) => passenger + 1)}`;

/**
 * Each passenger's bank and the boat's: 0 for the left and 1 for the right.
 * @param {string} state
 */
export function readState(state) {
  const [banks, [side]] = state
    .split(",")
    .map((letters) => [...letters].map((letter) => Number(letter === "R")));
  return { banks, side };
}

/** @type {(puzzle: import("./definition.js").Puzzle, state: string) => string[][]} the names on each bank */
export const namesByBank = ({ passengers }, state) =>
  ["L", "R"].map((bank) => passengers.filter((_, passenger) => state[passenger] === bank));
