// What the puzzles with a boat say alike.
import { counted, grouped } from "../format.js";

export const PLACES = { left: "on the left bank", right: "on the right bank", boat: "in the boat" };
export const SHORT_PLACES = { left: "left bank", right: "right bank", boat: "in the boat" };

/** @param {number} count */
const crossings = (count) => counted(count, "crossing");

export const crossing = {
  /** @type {(puzzle: object, reachable: bigint | undefined) => string} */
  whyUnsolvable: (_, reachable = 0n) =>
    reachable === 1n
      ? "no crossing is possible from the start"
      : `all ${grouped(reachable)} reachable states were tried`,
  moves: crossings,
  fewest: crossings,
  /** @type {(low: number, high: number) => string} */
  between: (low, high) => `between ${grouped(low)} and ${crossings(high)}`,
  /** @param {number} count */
  success: (count) => `Solved in ${crossings(count)}`,
  captions: { goal: "Goal", row: "Row" },
};
