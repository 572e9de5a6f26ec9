import { range } from "../../canvas/maths.js";

/** About what a row can show. */
const MOST_MOVES = 6;

/**
 * Which of a solution's moves tell it from the others on its page.
 * @param {{ moves: string[] }[]} lines neighbours in depth-first order
 * @param {number} index
 * @returns {(number | undefined)[]} steps, from 0, with `undefined` for each run that is left out
 */
export function movesThatDiffer(lines, index) {
  const { moves } = lines[index];
  const steps = range(moves.length);
  /** @type {(others: { moves: string[] }[]) => number[]} */
  const unlike = (others) =>
    steps.filter((step) => others.some((other) => other.moves[step] !== moves[step]));
  const differing = unlike(lines);
  // If they do not all fit, those at which it parts from each of the others come first.
  const forks = lines.flatMap((other) => unlike([other]).slice(0, 1));
  const wanted = moves.length <= MOST_MOVES || lines.length === 1 ? steps : [...forks, ...differing];
  const shown = new Set([...new Set(wanted)].slice(0, MOST_MOVES));
  return steps.flatMap((step) =>
    shown.has(step) ? [step] : step === 0 || shown.has(step - 1) ? [undefined] : [],
  );
}
