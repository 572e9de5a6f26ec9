// Words for the core's codes and results: the puzzle's own, or else the common ones.
/** @import { Words } from "../session/puzzle.js" */
/** @import { Setting } from "../session/setting.js" */
/** @import { Fault, Refusal } from "../types.js" */
/** @import { Strings } from "./en.js" */

/** @type {(fault: Fault, t: Strings, words?: Words) => string} */
export function wordFault(fault, t, words) {
  const named = "field" in fault ? { ...fault, field: words?.parameters[fault.field] ?? fault.field } : fault;
  const own = /** @type {((fault: Fault) => string) | undefined} */ (words?.faults[fault.code]);
  return own?.(fault) ?? /** @type {(fault: Fault) => string} */ (t.faults[fault.code])(named);
}

/** @type {(reason: Refusal, words: Words, puzzle: object) => string} */
export const wordRefusal = (reason, { refusals }, puzzle) =>
  /** @type {(reason: Refusal, puzzle: object) => string} */ (refusals[reason.code])(reason, puzzle);

/** @type {(line: import("../types.js").Line, step: number, setting: Setting) => string} the move that leads to a step */
export const wordStep = ({ states, moves }, step, { words, puzzle, t }) =>
  step ? words.move(puzzle, states[step - 1], moves[step - 1]) : t.moves.start;

/** @type {typeof wordStep} that move and the state after it, in notation */
export const writeStep = ({ states, moves }, step, { notation }) =>
  (step ? `${notation.move(states[step - 1], moves[step - 1])} → ` : "") + notation.state(states[step]);

/**
 * The result, never claiming more than has been proven.
 * @type {(progress: import("../session/solving.js").Progress, setting: Setting) => { result: string, remark?: string }}
 */
export function wordAnswer({ answer, running, exhausted }, { words, puzzle, argument, t: { answer: t } }) {
  if (!answer) return { result: running ? t.solving : t.waiting };
  const { status, moves, reachable } = answer;
  if (status === "unsolvable") {
    const remark = words.whyUnsolvable(puzzle, reachable ? BigInt(reachable) : undefined, argument);
    return { result: t.unsolvable, remark };
  }
  const lowerBound = answer.lowerBound ?? 0;
  if (status === "solved")
    return { result: words.fewest(lowerBound), remark: moves === 0 ? t.already : t.shortest };
  return {
    result: moves === null ? t.atLeast(words.moves(lowerBound)) : words.between(lowerBound, moves),
    remark: exhausted ? t.outOfMemory : moves === null ? t.noneYet : running ? t.searching : t.unproven,
  };
}
