import { abbreviated, byCode, clipped, grouped, ordinal } from "./format.js";

/** @import { Notice } from "../session/link.js" */
/** @import { Miss } from "../session/solution-browser.js" */
/** @import { Fault } from "../types.js" */

/** @typedef {typeof en} Strings */

/** @type {(count: bigint, all: bigint) => string} */
const share = (count, all) =>
  count === all ? "every solution" : `${abbreviated(count)} of ${abbreviated(all)} solutions`;

const en = {
  /** @type {Partial<import("./coded.js").Wording<Fault>>} those that are no one puzzle's own */
  faults: {
    "too-much-text": ({ limit }) => `That text is too long. The limit is ${grouped(limit)} bytes.`,
    "too-many-moves": ({ limit }) => `That answer is too long. The limit is ${grouped(limit)} moves.`,
    "out-of-range": ({ field, min, max }) =>
      `${field} must be a whole number from ${min} to ${grouped(max)}.`,
    "bad-state": ({ example }) => `That is not a state of this puzzle. States look like ${example}.`,
    "bad-move": ({ example }) => `That is not a move. Moves look like ${example}.`,
    "bad-argument": (fault) =>
      "nearest" in fault
        ? `This puzzle has no “${fault.field}”. The nearest name is “${fault.nearest}”.`
        : `The value of “${fault.field}” is not valid.`,
    "given-twice": ({ field }) => `${field} is given twice, with different values.`,
    "bad-source": ({ words }) => words.en,
    "out-of-memory": () => "That needs more memory than the solver may use.",
    unavailable: ({ isDownload }) =>
      isDownload
        ? "The puzzle could not be downloaded: the network is down, or this site does not give its files. Reloading the page may help."
        : "The solver could not start. It needs WebAssembly and a web worker, and one of them is blocked or failed to load. Reloading the page may help.",
  },
  /** @type {(notice: Notice) => string} */
  notice: byCode({
    "bad-parameter": ({ name, value, allowed }) =>
      `“${name}” cannot be “${clipped(value)}”, so it was left out.${allowed?.length ? ` Use one of: ${allowed.join(", ")}.` : ""}`,
    "unknown-parameter": ({ name }) => `“${clipped(name)}” is not understood, so it was left out.`,
    "repeated-parameter": ({ name }) => `“${name}” is given twice, so the second was left out.`,
    "foreign-parameter": ({ name }) => `This puzzle has no “${name}”, so it was left out.`,
    "goal-cleared": () => "The last puzzle’s goal was cleared. Paste yours, or undo the change.",
    "heuristic-gone": () => "Your h was not kept when the page closed. Try it again under Code.",
    "same-costs": () => "Every move costs the same here, so uniform-cost search is breadth-first search.",
    "puzzle-not-saved": () =>
      "This puzzle is too large for the address, and the browser would not store it. To keep it, download it from Share.",
    "stars-not-saved": () => "This browser could not save your stars.",
    "illegal-move": ({ step }) =>
      `Move ${grouped(step)} of the saved game is not legal, so the game stops before it.`,
    "language-not-loaded": () => "That language could not be loaded. Check your connection, and try again.",
    "step-past-end": ({ step }) => `There is no step ${grouped(step)}, so the last step is shown.`,
    "game-too-long": ({ limit }) =>
      `A game holds at most ${grouped(limit)} moves, so the rest were left out.`,
  }),
  /** @type {(miss: Miss) => string} */
  miss: byCode({
    "no-such-solution": ({ number }) => `There is no solution number ${ordinal(number)}.`,
    "solution-out-of-reach": ({ number }) =>
      `Solution ${ordinal(number)} was not reached within the time and memory allowed.`,
  }),
  betweenSentences: " ",
  /** @param {number} cost */
  cost: (cost) => `cost ${grouped(cost)}`,
  /** @type {(text: string, cost: number) => string} */
  costing: (text, cost) => `${text} (cost ${grouped(cost)})`,
  dismiss: "Dismiss",
  fullPage: "Open in Hopcross",
  view: "View",
  views: { solutions: "Solutions", play: "Play", search: "Algorithms", code: "Code" },
  answer: {
    solving: "Solving…",
    waiting: "No answer yet",
    lastGood: "The picture is of a different puzzle.",
    shortest: "proven shortest",
    already: "the start is already the goal",
    unsolvable: "Unsolvable",
    /** @param {string} moves */
    atLeast: (moves) => `At least ${moves}`,
    /** @type {(cost: number, moves: string) => { result: string, remark: string }} */
    cheapest: (cost, moves) => ({ result: `Cost ${grouped(cost)}`, remark: `in ${moves}, proven cheapest` }),
    /** @type {(low: number, high: number | null) => string} */
    costsBetween: (low, high) =>
      high === null ? `Cost at least ${grouped(low)}` : `Cost between ${grouped(low)} and ${grouped(high)}`,
    searching: "searching for a proof",
    unproven: "not proven shortest",
    noneYet: "no solution found yet",
    outOfMemory: "the solver has no memory left",
    progress: "Time used",
    cancel: "Cancel",
    keepSearching: "Keep searching",
  },
  challenge: { name: "Challenge", hidden: "The answer is hidden until you win.", giveUp: "Give up" },
  transport: {
    name: "Playback",
    play: "Play the moves",
    pause: "Pause",
    back: "Step back",
    forward: "Step forward",
    position: "Step",
    /** @type {(step: number, length: number) => string} */
    stepOf: (step, length) => `Step ${grouped(step)} of ${grouped(length)}`,
    speed: "Speed",
  },
  moves: {
    name: "Moves",
    start: "Start",
    notation: "Notation",
    notations: { short: "Short", book: "Lists, as in the book" },
  },
  plane: {
    zoomIn: "Zoom in",
    zoomOut: "Zoom out",
    fit: "Show all",
    failed: "The map could not be drawn.",
    text: "Show each state as text",
    keys: "Arrow keys go from state to state and Enter chooses one. Shift with an arrow pans, + and − zoom, 0 shows all.",
  },
  solutions: {
    tryIt: "Try it yourself",
    resume: "Back to your game",
    takeOver: "Play from here",
    paths: "All shortest paths",
    pathsHint: "Choose a branch to take it",
    /** @param {number} states */
    tooManyToMap: (states) => `Too large to map, at ${grouped(states)} states. Only this solution is drawn.`,
    /** @type {(step: number, count: bigint, all: bigint) => string} */
    passing: (step, count, all) => `Step ${grouped(step)}: on ${share(count, all)}`,
    /** @type {(step: number, state: string) => string} */
    node: (step, state) => `Step ${step}. ${state}`,
    none: "No path leads to the goal.",
    seeWhy: "Watch every way being tried",
    needsProof: "Solutions are counted once the fewest moves are proven.",
    counting: "Counting the solutions…",
    /** @param {string} number */
    countingFor: (number) =>
      `Counting the solutions, to open number ${number}. Another one is shown until then.`,
    tooMany: "There are too many states to count or draw within the time and memory allowed.",
    unfinished: "The solutions have not been counted yet.",
    keepCounting: "Keep counting",
    set: "Which solutions",
    sets: { shortest: "Shortest", "loop-free": "Loop-free" },
    loopFreeIs: "A loop-free solution may be long, but never repeats a state.",
    moreWays: "More solutions",
    /** @type {(count: string, exact: boolean) => string} */
    count: (count, exact) => `${exact ? "" : "at least "}${count} solution${count === "1" ? "" : "s"}`,
    showInFull: "Show the full number",
    /** @param {string} number */
    one: (number) => `Solution ${number}`,
    previousPage: "Previous solutions",
    nextPage: "Next solutions",
    previous: "Previous solution",
    next: "Next solution",
    last: "Last",
    goTo: "Go to number",
    go: "Go",
    badNumber: "Type a solution’s number, such as 2.",
  },
  page: {
    puzzle: "Puzzle",
    examples: "Examples",
    more: "More",
    random: "Random puzzle",
    edit: "Edit",
    done: "Done",
    levels: "Levels",
    /** @param {string} field */
    fewer: (field) => `${field}: one fewer`,
    /** @param {string} field */
    oneMore: (field) => `${field}: one more`,
    undoEdit: "Undo the change to the puzzle",
    showTypo: "Select the typo",
    share: "Share",
    themes: { light: "Switch to the light theme", dark: "Switch to the dark theme" },
    guides: "Illustrated guides:",
    from: "Start from",
    fromPlaceholder: "The beginning",
    /** @param {string} state */
    startsFrom: (state) => `This starts from ${state}.`,
    fromBeginning: "Start from the beginning",
    downloads: "Downloads",
    source: "Source",
    licences: "Licences",
    inBrowser: "Everything is solved in your browser.",
  },
  withCosts: {
    answer: { unproven: "not proven cheapest" },
    solutions: {
      paths: "All cheapest paths",
      /** @type {(cost: number, count: bigint, all: bigint) => string} */
      passing: (cost, count, all) => `Reached at cost ${grouped(cost)}: on ${share(count, all)}`,
      /** @type {(cost: number, state: string) => string} */
      node: (cost, state) => `Reached at cost ${grouped(cost)}. ${state}`,
      needsProof: "Solutions are counted once the least cost is proven.",
      sets: { shortest: "Cheapest" },
    },
  },
};

export default en;
