// Words for the core's codes: the puzzle's own, or else the common ones.
/** @import { Words } from "../session/puzzle.js" */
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
