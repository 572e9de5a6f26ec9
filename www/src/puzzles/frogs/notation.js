export const EMPTY = "*";
/** @type {Record<string, number>} the way that a one-way frog goes */
export const HEADINGS = { W: 1, B: -1 };

/**
 * The cups of a move, counted from 0.
 * @param {string} move
 */
export function readJump(move) {
  const [from, to] = move.split(">").map((cup) => Number(cup) - 1);
  return { from, to };
}

/** @type {(from: number, to: number) => string} */
export const writeJump = (from, to) => `${from + 1}>${to + 1}`;

/** @type {(state: string, move: string) => string} */
export function afterJump(state, move) {
  const { from, to } = readJump(move);
  const cups = [...state];
  [cups[from], cups[to]] = [EMPTY, cups[from]];
  return cups.join("");
}

/**
 * The cup of the lifted frog, counted from 0, or -1. As a selection it is the cup's number.
 * @param {import("../../canvas/scene.js").Play} [play]
 */
export const liftedCup = (play) => Number(play?.selection || 0) - 1;

/** @type {(options: string[], cup: number) => number[]} */
export const landings = (options, cup) =>
  options.map(readJump).flatMap(({ from, to }) => (from === cup ? [to] : []));
