import { byCode, grouped } from "../../../i18n/format.js";

/** @import { Problem } from "../../../../generated/hopcross_wasm.js" */

/** @typedef {typeof en} Strings */

const en = {
  undo: "Undo",
  redo: "Redo",
  restart: "Restart",
  hint: "Hint",
  solve: "Solve from here",
  made: "Moves made",
  remaining: "Still needed",
  /** @param {string} move */
  moved: (move) => `${move}.`,
  kept: "You can still win in the fewest moves.",
  strayed: "That is a detour.",
  hopeless: "The goal cannot be reached in this puzzle, however you play.",
  deadEnd: "The goal can no longer be reached from here.",
  stuck: "You are stuck: there is no move left.",
  undoToWinnable: "Undo until I can win",
  thinking: "Looking for a good move…",
  /** @param {boolean} canUndo */
  noHint: (canUndo) => `No way from here to the goal was found.${canUndo ? " Try Undo." : ""}`,
  /** @type {(move: string, proven: boolean) => string} */
  hinted: (move, proven) => `Hint: ${move}.${proven ? "" : " It is the best found, but not proven."}`,
  /** @param {number} limit */
  full: (limit) => `A game holds at most ${grouped(limit)} moves. Undo or restart.`,
  /** @param {string} success */
  won: (success) => `${success}!`,
  /** @param {string} success */
  reached: (success) => `${success}.`,
  stars: { solved: "Solved", unaided: "No hints", fewest: "Fewest moves" },
  /** @type {(star: string, isEarned: boolean) => string} */
  star: (star, isEarned) => `${star}: ${isEarned ? "a star" : "no star"}`,
  /** @param {string} moves */
  finishedBySolver: (moves) => `The solver finished the game: ${moves} in all.`,
  undoRestores: "Undo brings back your game.",
  optimal: "That is the fewest possible.",
  /** @param {string} fewest */
  beatable: (fewest) => `It can be done in ${fewest}.`,
  unproven: "The solver has found nothing shorter, but has no proof.",
  /** @type {(number: string, count: string) => string} */
  rank: (number, count) =>
    count === "1" ? "It is the only shortest solution." : `It is shortest solution ${number} of ${count}.`,
  check: "Check my answer",
  checkLabel: "Paste your solution’s states or moves, or just the number of moves",
  checkGo: "Check",
  checkEmpty: "Paste the states or moves of your solution first.",
  /** @type {(moves: string, success: string) => string} */
  correct: (moves) => `Your answer is legal and reaches the goal in ${moves}.`,
  fixFirst: "Correct the puzzle above first.",
  noMoves: "No move was found in that text.",
  claims: {
    right: "That is the right answer.",
    wrong: "That is not the right answer.",
    open: "The solver has not yet proven that right or wrong.",
  },
  unfinished: "Every step of your answer is legal, but it does not end at the goal.",
  /** @type {(step: number, text: string) => string} */
  flawAt: (step, text) => `Step ${grouped(step)}${text && `, “${text}”`}:`,
  /** @type {(problem: Exclude<Problem, { code: "refused" | "wrong-direction" }>) => string} */
  problem: byCode({
    "not-one-move": () => "No single move leads there.",
    "wrong-start": ({ start }) =>
      `This puzzle starts at ${start}. List the states from there to the goal, in that order.`,
    "wrong-result": ({ move, expected }) => `The move ${move} leads to ${expected}.`,
    "not-a-state": () => "That is not a state of this puzzle.",
    unreadable: () => "That is neither a state nor a move.",
    "another-solution": () => "Only the first of the pasted solutions was checked.",
  }),
};

export default en;
