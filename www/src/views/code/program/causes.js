/** @import { Failed } from "../../../../generated/hopcross_wasm.js" */
/** @import { Strings } from "../strings/en.js" */

/**
 * The likeliest reason for a failed case. A crash has its traceback instead.
 * @param {Failed} failed
 * @param {boolean} [hasRead] whether the program read its input
 * @returns {keyof Strings["causes"] | undefined}
 */
export function causeOf({ verdict, output, case: { moves, stage } }, hasRead) {
  if (verdict === "crashed") return undefined;
  if (verdict === "timed-out" && ["edge", "small"].includes(stage))
    return moves === null ? "endless-unsolvable" : "endless";
  if (hasRead === false && verdict !== "no-output") return "unread";
  if (moves === 0 && ["too-high", "too-low", "solvable"].includes(verdict)) return "at-goal";
  if (verdict !== "not-a-number") return verdict;
  if (/^\s*-?\d+\.\d+\s*$/.test(output)) return "fraction";
  if (/^[-\d\s]+$/.test(output)) return "several";
  return moves === null && !output.includes("-1") ? "unsolvable-in-words" : verdict;
}
