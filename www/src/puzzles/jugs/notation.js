/** In a move, the tap or the drain. */
export const OUTSIDE = -1;

/** @param {string} state */
export const amountsOf = (state) => state.split(",").map(Number);

/**
 * The jugs of a move, counted from 0.
 * @param {string} move
 */
export function readPour(move) {
  const [from, to] = move.split(">").map((jug) => Number(jug) - 1);
  return { from, to };
}

/** @type {(from: number, to: number) => string} */
export const writePour = (from, to) => `${from + 1}>${to + 1}`;

/** @type {(sizes: number[], amounts: number[], pour: { from: number, to: number }) => number} */
export const amountPoured = (sizes, amounts, { from, to }) =>
  Math.min(amounts[from] ?? Infinity, (sizes[to] ?? Infinity) - (amounts[to] ?? 0));

/** @param {number | (number | null)[]} goal */
export const writeGoal = (goal) =>
  [goal]
    .flat()
    .map((amount) => amount ?? "?")
    .join(", ");
