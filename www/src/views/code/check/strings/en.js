import { byCode, counted, grouped } from "../../../../i18n/format.js";

/** @import { Problem } from "../../../../../generated/hopcross_wasm.js" */

/** @typedef {typeof en} Strings */

/** @param {number} [number] of one solution among several */
const subject = (number) => (number ? `solution ${grouped(number)}` : "answer");

const en = {
  check: "Check my answer",
  checkLabel: "Paste the output of any language, or write the states, the moves or just how many.",
  watch: "Watch my search",
  hardCases: "Copy a test case:",
  noSolution: "No solution",
  problems: {
    empty: "Paste the states or moves of your solution first.",
    "fix-first": "Correct the puzzle above first.",
    "unknown-input":
      "The text in the Input box is not a puzzle. Correct it, or clear it to use the puzzle on show.",
  },
  differs: "That is not the answer to the puzzle on show",
  otherPuzzle: "It is about another puzzle than the one on show",
  /** @param {string} moves */
  solvesOther: (moves) => `Its steps are a legal solution, in ${moves}, of this puzzle:`,
  searchesOther: "Its states seem to be those of this puzzle:",
  echoesOther: "It seems to begin with the input of this puzzle:",
  setPuzzle: "Set that puzzle",
  noPuzzle: "It was not judged: its output does not show which puzzle it solves",
  setItAbove:
    "Set its puzzle above and run it again, or have it print each state from the start to the goal.",
  log: {
    /** @type {(states: number, hasReached: boolean) => string} */
    took: (states, hasReached) =>
      `Your search took ${counted(states, "state")}${hasReached ? " to reach the goal" : ""}`,
    /** @param {number} states */
    wentOn: (states) => `It then took ${grouped(states)} more.`,
    /** @type {(least: number, most: number) => string} */
    breadth: (least, most) =>
      `Breadth-first search takes ${grouped(least)}${most > least ? ` to ${grouped(most)}, by the order of its moves` : ""}.`,
    /** @param {number} states */
    breadthAll: (states) => `Breadth-first search takes all ${grouped(states)}, and finds no solution.`,
    /** @param {number} states */
    breadthMore: (states) => `Breadth-first search takes more than ${grouped(states)}.`,
    /** @param {number} count */
    twice: (count) => `It took ${counted(count, "state")} twice or more.`,
    noneTwice: "It took no state twice.",
    /** @param {number} count */
    unreached: (count) =>
      `It took ${counted(count, "state")} that no legal move reaches from an earlier one.`,
    allReached: "Each is one legal move from an earlier one.",
    /** @param {number} line */
    first: (line) => `The first is in line ${grouped(line)}:`,
    show: "Show",
    /** @type {(count: number, line: number, text: string) => string} */
    unread: (count, line, text) =>
      `Not read as states: ${counted(count, "line")}, such as line ${grouped(line)}, “${text}”.`,
    /** @param {number} lines */
    cut: (lines) => `Only the first ${grouped(lines)} lines were read.`,
    notAPath:
      "If this was meant as a solution: keep each state’s parent, and follow the parents back from the goal.",
    asAnswer: "Check it as an answer",
    none: "No states of this puzzle were found in that",
    how: "Print each state on a line as your search takes it, beginning like this:",
    map: "Your search, on the map of the puzzle’s states",
    legend: { pin: "current", waitingDot: "could be next", doneDot: "taken", solution: "shortest paths" },
    /** @param {number} step */
    takenBefore: (step) => `Taken before, at step ${grouped(step)}.`,
    offMap: "It is not on the map.",
    noMoveHere: "No legal move leads here.",
  },
  /** @type {(moves: string, success: string, number?: number) => string} */
  correct: (moves, _, number) => `Your ${subject(number)} is legal and reaches the goal in ${moves}.`,
  /** @type {(moves: string, success: string, number?: number) => string} */
  doubtful: (moves, _, number) =>
    `The steps of your ${subject(number)} reach the goal in ${moves}, but something else may disagree.`,
  /** @type {(line: number, text: string) => string} */
  doubtAt: (line, text) => `Line ${grouped(line)}, “${text}”:`,
  /** @param {number} cost */
  costs: (cost) => `It costs ${grouped(cost)}.`,
  ambiguous: "That text can be read in more than one way.",
  chooseBelow: "Choose one below.",
  whoIsFirst: "Monks first, or monsters first?",
  whichReading: "Which do you mean?",
  notRead: "That text could not be read.",
  notJudged: "It may still be right. The example below shows a form that works.",
  example: "Write one state a line, beginning like this:",
  claims: {
    right: "That is the right answer.",
    high: "That is not the right answer: it is too high.",
    low: "That is not the right answer: it is too low.",
    solvable: "That is not the right answer: there is a solution.",
    unsolvable: "That is not the right answer: there is no solution.",
    open: "The solver has not yet proven that right or wrong.",
  },
  /** @param {number} [number] */
  unfinished: (number) => `Every step of your ${subject(number)} is legal, but it does not end at the goal.`,
  /** @type {(step: number, text: string, number?: number) => string} */
  flawAt: (step, text, number) =>
    `${number ? `Solution ${grouped(number)}, step` : "Step"} ${grouped(step)}, “${text}”:`,
  /** @type {(problem: Exclude<Problem, { code: "refused" }>) => string} */
  problem: byCode({
    "not-one-move": () => "No single move leads there.",
    "search-order": () =>
      "Each state follows from some earlier one, but this one not from the last. That looks like the order of a search, not a path. Keep each state’s parent, and follow the parents back from the goal.",
    "wrong-start": ({ start }) => `This puzzle starts at ${start}.`,
    "wrong-direction": ({ outward }) =>
      `That goes the wrong way: the boat is at the ${outward ? "left" : "right"} bank.`,
    "wrong-result": ({ move, expected }) => `The move ${move} leads to ${expected}.`,
    "no-such-move": () => "Nothing can move that way.",
    "not-a-state": () => "That is not a state of this puzzle.",
    "after-goal": () => "The goal was already reached before this step.",
    "other-total": ({ said, moves }) =>
      `The solution has ${counted(moves, "move")}${said === moves + 1 ? `, and ${grouped(said)} states` : `, not ${grouped(said)}`}.`,
    "other-cost": ({ cost, moves }) => `The solution costs ${grouped(cost)}, in ${counted(moves, "move")}.`,
    "says-failure": () => "That seems to say that there is no solution, or that the program failed.",
    unmatched: () => "Part of that does not match the steps, or was not understood.",
    unreadable: () => "That could not be read as a state or a move.",
  }),
  readAs: "Read as",
  chooseReading: "Choose a reading…",
  /** @type {(what: string, details: string[]) => string} */
  reading: (what, details) => (details.length ? `${what}: ${details.join(", ")}` : what),
  /** The parts of a reading, by the core's codes. */
  readings: {
    states: "states",
    moves: "moves",
    monks: "monks",
    monsters: "monsters",
    boat: "boat",
    direction: "direction",
    from: "from",
    to: "to",
    "both-banks": "on both banks",
    "far-bank": "far bank first",
    names: "who is on each bank",
    words: "in words",
    "right-to-left": "from right to left",
    backwards: "last to first",
    "last-first": "last jug first",
    "from-0": "counted from 0",
    "by-size": "each jug by its size",
    symbols: "in the first row’s symbols",
    slider: "the tile that slides",
    "slider-direction": "the way the tile goes",
    "gap-direction": "the way the gap goes",
    numbers: "the passengers’ numbers",
  },
  /** @type {(read: number, all: number) => string} */
  linesRead: (read, all) => `${grouped(read)} of ${counted(all, "line")} read`,
  marks: { read: "read", wrong: "wrong", unreadable: "could not be read", doubtful: "may disagree" },
  columns: ["Line", "Your text", "Step", "Read as"],
  /** @param {string[]} quotes */
  unchecked: (quotes) => `Not checked: ${quotes.join(", ")}`,
  /** @param {number} count */
  moreRows: (count) => counted(count, "more row"),
  /** @type {(right: number, all: number) => string} */
  tally: (right, all) =>
    right === all
      ? `${all === 2 ? "Both" : `All ${grouped(all)}`} of your solutions are right.`
      : `${grouped(right)} of your ${grouped(all)} solutions ${right === 1 ? "is" : "are"} right.`,
  /** @type {(found: number, count: string, isExact: boolean, hasCosts: boolean) => string} */
  found(found, count, isExact, hasCosts) {
    const best = hasCosts ? "cheapest" : "shortest";
    if (isExact && count === "1") return `You ${found ? "found" : "missed"} the only ${best} solution.`;
    return `You found ${grouped(found)} of ${isExact ? "the" : "at least"} ${count} ${best} solutions.`;
  },
  /** @param {number} count */
  repeats: (count) => `${grouped(count)} ${count === 1 ? "repeats" : "repeat"} an earlier one.`,
  replay: "Replay a solution",
  /** @type {(number: number, result: string) => string} */
  solution: (number, result) => `Solution ${grouped(number)}: ${result}`,
  results: {
    correct: "right",
    doubtful: "doubtful",
    wrong: "wrong",
    unfinished: "unfinished",
    unreadable: "could not be read",
  },
  /** @param {number} count */
  moreSolutions: (count) => `and ${grouped(count)} more`,
};

export default en;
