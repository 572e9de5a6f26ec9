import { grouped as n, counted as some } from "../../../i18n/format.js";
import { exact, megabytes, seconds, short } from "./numbers.js";

const UNITS = { cups: "cup", moves: "move", passengers: "passenger", litres: "litre" };

const en = {
  mode: "What to write",
  modes: { program: "Program", answer: "Answer", heuristic: "Heuristic" },
  example: "Example",
  /** @param {string} name */
  edited: (name) => `My code (was: ${name})`,
  restore: "Back to the example",
  undoRestore: "Bring back my code",
  /** @param {number} count */
  earlier: (count) => `${count} kept`,
  openFile: "Open a file",
  saveFile: "Save as a file",
  /** @satisfies {Record<string, (limit: number) => string>} */
  fileProblems: {
    "not-kept": (_limit) =>
      "This browser cannot keep a copy of your code, so it was not replaced. Save it as a file first.",
    "too-large": (limit) => `That file is too large. The limit is ${n(limit)} bytes.`,
    "not-text": () => "That file is not UTF-8 text. Save it as UTF-8, or paste its code.",
  },
  editor: "Python code. Escape, then Tab, leaves the editor.",
  hGets: "Return an estimate of the moves left. The global `puzzle` holds the puzzle’s settings.",
  unsaved:
    "This browser is not saving your code, as its storage is full, blocked or cleared. Save it as a file before you leave.",

  test: "Test my program",
  runOnce: "Run once",
  try: "Try this heuristic",
  saveTests: { plain: "Download tests for a school judge", domjudge: "For DOMjudge" },
  formats: "Input format",
  /** @type {(name: string, usedBy?: string) => string} */
  format: (name, usedBy) => `${name}: ${usedBy}`,
  /** @param {string} found */
  anyFormat: (found) => `Find the format (${found})`,
  sample: "A sample input",
  longInput: "Too long to show",
  copy: "Copy",
  copied: "Copied",
  copyByHand: "The browser did not allow the copy. Copy the input by hand.",
  stop: "Stop",
  /** @type {(bytes: number, isKept: boolean) => string} */
  download: (bytes, isKept) =>
    `The first run downloads Python (at most ${megabytes(bytes)} MB)${isKept ? " and keeps it for offline use" : ""}. Your code stays on this device.`,
  /** @satisfies {Record<string, (done: number, total: number) => string>} */
  phases: {
    preparing: (_done, _total) => "Getting ready…",
    downloading: (done, total) => `Python: ${megabytes(done)} of ${megabytes(total)} MB`,
    starting: () => "Starting Python…",
    trial: () => "Trying easy cases…",
    testing: (done, total) => `Case ${n(done + 1)} of ${n(total)}`,
    profiling: () => "Finding the slow lines…",
    growth: () => "Timing larger inputs…",
    reading: () => "Reading the output…",
    shrinking: () => "Looking for a smaller failing input…",
    running: () => "Running…",
    exploring: (done) => `${some(done, "state")} so far`,
    evaluating: (done, total) => `State ${n(done)} of ${n(total)}`,
    comparing: () => "Running A*…",
  },
  /** @satisfies {Record<string, (folder: string) => string>} */
  problems: {
    missing: (folder) =>
      `This copy of the site has no Python: its folder ${folder} is missing or incomplete. Everything else works without it.`,
    unreachable: () => "Python could not be downloaded. Check your connection, and press the button again.",
    blocked: () =>
      "This site’s Content Security Policy does not let Python start. Hopcross’s embedding.md tells its owner what to allow.",
    unstartable: () => "Python could not start. It needs a recent browser and some free memory.",
  },

  result: "Result",
  intros: {
    program:
      "Change the example, or paste your own Python over it, as it is. It is run on hundreds of inputs, and you see a small one for each way in which it fails. If it is slow, you see which line.",
    once: "Your program is given the puzzle on show, and the solutions that it prints are checked and replayed.",
    answer:
      "Your steps are checked and replayed. To watch a search on the map, print each state as it leaves the queue: `print(state)` or `cout << state << endl`.",
    heuristic:
      "A* is guided by h, an estimate of the moves left. This compares yours with the true distance of every state of the puzzle on show.",
  },
  stale: "The code has changed since this run.",
  input: "Input",
  output: "It printed",
  errors: "Standard error",
  answer: "Right answer",
  nothing: "Nothing",
  /** @param {number} ms */
  time: (ms) => (ms < 100 ? `${Math.ceil(ms)} ms` : `${seconds(ms)} s`),
  /** @param {number} line */
  goToLine: (line) => `Go to line ${line}`,
  /** @param {number} status */
  exited: (status) => `It ended with the exit status ${status}. A judge wants 0.`,
  beyondBrowser: "A browser cannot run this, so it was not judged",
  /** @type {Record<import("../../../python/interpreter.js").Limit, string>} */
  limits: {
    recursion:
      "Unless the recursion never ends, the program may be right: a browser has room for only a few hundred calls that go through a built-in such as min or map.",
    threads: "Threads here run one after another, and this program needs them side by side.",
    system: "There are no processes, sockets or event loops here.",
    module: "Only Python’s standard library is here, without tkinter and turtle.",
    memory: "Python needed more memory than this browser gives it.",
    "word-size": "Python here is a 32-bit build, so a length, an index or an array’s “l” must be below 2³¹.",
  },
  notPython: "This is not Python, and only Python runs here",
  useCommand: "The hopcross command tests a program in any language on every case.",
  getCommand: "Download it for Windows, macOS or Linux",
  findCommand: "It is among Hopcross’s release downloads, for Windows, macOS and Linux.",
  noPython: "Python is too large for this one-file copy of Hopcross, so no code can run here.",
  openOnSite: "Open this puzzle on the full site",
  useChecker: "Run it on your own computer, and paste what it prints.",
  openChecker: "Check my answer",
  errorHints: {
    "full-width": 'That is a full-width or curly mark. Python needs the plain one, such as : , ( ) or ".',
    "python-2": "That is Python 2. Here it is print(x), input(), range() and import queue.",
    indentation: "The lines of a block need the same indent. Use spaces alone, with no tabs among them.",
    "no-more-input": "It reads more lines than the input has. Is there an input() that waits before the end?",
    split: "The numbers are on one line. Read them with map(int, input().split()).",
    recursion:
      "Either the search goes round the same states, or it needs more depth from sys.setrecursionlimit.",
    unhashable:
      "What goes in a set, or is a key of a dict, must be a value that cannot change, such as a string or a tuple. Turn a list into tuple(state), or a list of lists into tuple(map(tuple, state)), both where you add it and where you look for it.",
  },
  syntaxError: "Python cannot read this code",

  /** @param {number} total */
  passed: (total) => `Passed all ${n(total)} cases`,
  /** @param {string} time */
  slowestCase: (time) => `The slowest took ${time}.`,
  otherCases: "Test on other random cases",
  /** @type {(passed: number, total: number) => string} */
  stoppedAfter: (passed, total) => `Stopped. It had passed ${n(passed)} of ${n(total)} cases.`,
  /** @type {(passed: number, total: number) => string} */
  somePass: (passed, total) => `${n(passed)} of ${n(total)} pass`,
  /** @type {(passed: number, judged: number) => string} */
  soFar: (passed, judged) => `${n(passed)} of the first ${n(judged)} pass`,
  /** @param {number} count */
  notRun: (count) => `To save time, ${some(count, "case")} ${count === 1 ? "was" : "were"} not run.`,
  /** @param {string} name */
  foundFormat: (name) => `It reads the format “${name}”. The menu beside the input changes that.`,
  /** @type {(name: string, hasOthers: boolean) => string} */
  otherFormat: (name, hasOthers) =>
    `Your program may read another format: it was right on none of the easy cases. ${hasOthers ? `Every format was tried, and these results are for “${name}”. ` : ""}You can edit the input, and run it once.`,
  /** @param {number} miss */
  offBy: (miss) =>
    `Every answer is ${n(Math.abs(miss))} too ${miss > 0 ? "high" : "low"}. Count moves, not states, and begin at 0.`,
  printsEvery: "It prints every solution, so it was given only cases that have few.",
  onlyUnsolvable: "It fails only where there is no solution, which some judges never ask.",
  /** @param {number} count */
  doubted: (count) => `In ${some(count, "case")} that passed, something beside the solution may disagree.`,
  /** @param {number} count */
  inCases: (count) => some(count, "case"),
  readAs: "Read as",
  unsolvable: "-1: no solution",
  /** @param {string} time */
  tooSlow: (time) => `Too slow: over ${time}`,
  /** @type {Record<Exclude<import("../../../../generated/hopcross_wasm.js").Verdict, "timed-out">, string>} */
  verdicts: {
    "too-high": "Wrong answer: too high",
    "too-low": "Wrong answer: too low",
    solvable: "Wrong answer: there is a solution",
    unsolvable: "Wrong answer: there is no solution",
    "not-shortest": "A legal solution, but not the shortest",
    "illegal-step": "A step is against the rules",
    unfinished: "The steps stop short of the goal",
    "wrong-total": "The solution is right, but its total is not",
    "search-order": "It printed the order of its search, not a path",
    "no-output": "It printed nothing",
    "several-numbers": "It printed several numbers",
    unreadable: "No answer could be read in its output",
    crashed: "It crashed",
    flooded: "It printed far too much",
    "out-of-memory": "It used too much memory",
  },
  causes: {
    "at-goal": "The start is already the goal. Test for the goal before the first move, and print 0.",
    "too-high":
      "It missed the shortest solution. Usual causes: a legal move is never tried, the search is greedy or depth-first, or A* keeps the first g that it found for a state. Taking states in the order in which they were found, from a plain queue, always finds the shortest.",
    "too-low":
      "No solution is that short. Usual causes: a move that breaks the rules, as when an index of -1 wraps to the other end, or a count that is one short.",
    solvable: "It gave up too soon. Usual causes: a limit on the depth, or a legal move that is never tried.",
    unsolvable: "It should print -1. Either it does not, or it makes a move that breaks the rules.",
    "no-output": "Is the main function called? Does the search print something when it finds no solution?",
    "several-numbers": "A judge wants one. Stop at the first answer.",
    unreadable:
      "It may still be right. Print the number of moves alone, or each state on a line, and send notes to sys.stderr.",
    endless:
      "This input has few states, so the program probably never ends. Does it keep the states that it has visited?",
    "endless-unsolvable":
      "There is no solution, and the program never ends. It should print -1 once no new state is left. A queue.Queue is always true, so ask its empty().",
    unread: "It never read its input. Get the puzzle from input(), in place of one written in the code.",
    fraction: "A judge wants a whole number. Use // to divide.",
    flooded: "A judge wants one answer. Is there a print inside the search?",
  },
  guide: "Read the guide to this puzzle",
  openCase: "Show in the scene",

  whereTimeGoes: "Where the time goes",
  /** @param {number} line */
  line: (line) => `Line ${line}`,
  /** @param {number} share */
  share: (share) => `${Math.round(100 * share)}%`,
  /** @type {Record<import("../../../python/interpreter.js").Trap["code"], (name: string, size: number) => string>} */
  traps: {
    scan: (name, size) =>
      `This reads through \`${name}\`, which has ${n(size)} items, each time. Keep the states in a \`set\` too, as strings or tuples, and ask that: it takes one look.`,
    sort: (name, size) =>
      `This goes through all ${n(size)} items of \`${name}\` to take one. Every move counts the same, so a plain \`deque\` needs no sorting: \`append\` and \`popleft\`. For A*, use \`heapq\`.`,
    front: (name, size) =>
      `This shifts all ${n(size)} items of \`${name}\` along. A \`collections.deque\` has \`popleft\` and \`appendleft\`, which do not.`,
    deepcopy: () =>
      "`deepcopy` inspects every part of what it copies. Copy only the state, with `list(row)` or `[row[:] for row in board]`, or keep it as a string or a tuple.",
  },
  /** @type {(name: string, size: number, different: number, isMark: boolean) => string} */
  crowdedQueue: (name, size, different, isMark) =>
    `Of ${n(size)} entries in \`${name}\`, only ${n(different)} are different. ${isMark ? "This line marks a state as seen only after it leaves the queue. Mark it when it joins the queue instead" : "Mark a state as seen when it joins the queue, not when it leaves"}, and let it join only once.`,
  noTrap: "None of these lines is a known trap. The search may simply take too many states.",
  noSlowLine: "No line takes a tenth of the time. The search may simply take too many states.",
  howTimeGrows: "How the time grows",
  timeLimit: "The limit",
  /** @type {(times: number, unit: keyof typeof UNITS) => string} */
  growth: (times, unit) =>
    `Each ${UNITS[unit]} more took about ${Number(times.toPrecision(times < 2 ? 3 : 2))} times as long.`,
  /** @type {Record<keyof typeof UNITS, string>} what each family of inputs is */
  sizes: {
    cups: "Cups, in the hardest row of each length",
    moves: "Moves from the goal",
    passengers: "Passengers, two monks to a monster",
    litres: "Litres in the larger jug",
  },

  /** @satisfies {Record<string, (time: string) => string>} */
  endings: {
    finished: (time) => `It finished in ${time}`,
    crashed: () => "It crashed",
    "timed-out": (time) => `It was still running after ${time}`,
    flooded: () => "It printed too much, and was stopped",
    stopped: (time) => `Stopped after ${time}`,
  },
  beyondContest:
    "The puzzle on show goes beyond the contest’s limits or rules, and the input does not say so.",
  unknownInput: "That input was not understood as the puzzle on show, so nothing in the output is blamed.",
  neverReads:
    "It ignores its input, so it was run once. To have it tested on every case, get the puzzle from `input()`.",
  cannotStart: "It needs something more before it can be tested",
  missing: {
    caller:
      "It only defines a class or functions, as for LeetCode. Add lines at the end that read the input, call it and print the result: `print(solve(input()))`.",
    arguments: "It wants its puzzle as arguments. A judge gives none: read the puzzle with `input()`.",
    file: "It wants to read a file. A judge gives none: read the puzzle with `input()`.",
  },

  own: "Your h",
  roundedUp: "A* takes your h rounded up, since moves are whole.",
  /** @param {number} limit */
  tooLarge: (limit) =>
    `This puzzle has more than ${n(limit)} states, or more moves than fit in memory. Choose a smaller one.`,
  noH: "There is no function h(state, goal) or h(state)",
  /** @param {string} value */
  badValue: (value) => `h returned ${value}, not a number of 0 or more`,
  admissible: "Admissible",
  inadmissible: "Not admissible",
  /** @param {number} states */
  neverOver: (states) =>
    `It is never above the true distance, in ${some(states, "state")}. So A* finds a shortest solution.`,
  /** @type {(over: number, states: number) => string} */
  overestimates: (over, states) => `It is above the true distance in ${n(over)} of ${some(states, "state")}.`,
  noDistances: "Nothing to compare it with",
  noGoal: "This puzzle is unsolvable, so no value can be too high. Try a solvable one.",
  /** @type {(value: number, distance: number) => string} */
  overestimate: (value, distance) =>
    `has h = ${short(value)}, but is ${distance ? `${some(distance, "move")} from the goal` : "the goal"}.`,
  consistent: "Consistent",
  inconsistent: "Not consistent",
  neverDrops: "No move lowers it by more than 1. So A* expands no state twice.",
  notZeroAtGoal: "No move lowers it by more than 1, but it is not 0 at the goal.",
  /** @type {(before: number, after: number, cost: number) => string} */
  drop: (before, after) =>
    `has h = ${short(before)}, and one move lowers that to ${short(after)}: by more than 1.`,
  showExample: "Show",
  /** @type {(found: number, fewest: number) => string} */
  misled: (found, fewest) =>
    `With this h, A* goes wrong: it finds ${some(found, "move")}, and the fewest is ${n(fewest)}.`,
  lucky: "A* still finds a shortest solution here, but on another puzzle it may not.",
  showMisled: "Try it on one where it does not",
  comparisonHeadings: { method: "A* with", found: "Moves", expanded: "States expanded" },
  noSolution: "None",
  stepThrough: "Watch",
  /** @type {(value: number, distance?: number) => string} */
  hAndDistance: (value, distance) =>
    `h = ${short(value)}, ${distance === undefined ? "a dead end" : `true distance ${n(distance)}`}`,
  /** In place of those above, where a distance is a cost. */
  withCosts: {
    intros: {
      heuristic:
        "A* is guided by h, an estimate of the cost left. This compares yours with the least cost from every state of the puzzle on show.",
    },
    hGets: "Return an estimate of the cost left.",
    /** @param {number} states */
    neverOver: (states) =>
      `It is never above the least cost to a goal, in ${some(states, "state")}. So A* finds a cheapest solution.`,
    /** @type {(over: number, states: number) => string} */
    overestimates: (over, states) =>
      `It is above the least cost to a goal in ${n(over)} of ${some(states, "state")}.`,
    /** @type {(value: number, cost: number) => string} */
    overestimate: (value, cost) =>
      `has h = ${exact(value)}, but ${cost ? `a goal can be reached from it at a cost of ${n(cost)}` : "is a goal"}.`,
    neverDrops: "No move lowers it by more than that move costs. So A* expands no state twice.",
    notZeroAtGoal: "No move lowers it by more than that move costs, but it is not 0 at a goal.",
    /** @type {(before: number, after: number, cost: number) => string} */
    drop: (before, after, cost) =>
      `has h = ${exact(before)}, and a move that costs only ${n(cost)} lowers that to ${exact(after)}.`,
    /** @type {(found: number, least: number) => string} */
    misled: (found, least) =>
      `With this h, A* goes wrong: its solution costs ${n(found)}, and the cheapest costs ${n(least)}.`,
    lucky: "A* still finds a cheapest solution here, but on another puzzle it may not.",
    comparisonHeadings: { found: "Cost" },
    /** @type {(value: number, cost?: number) => string} */
    hAndDistance: (value, cost) =>
      `h = ${exact(value)}, ${cost === undefined ? "a dead end" : `least cost left ${n(cost)}`}`,
    plot: { name: "Your h against the least cost to a goal", distance: "Least cost to a goal" },
  },
  plot: {
    name: "Your h against the true distance from the goal",
    distance: "True distance from the goal, in moves",
    tooHigh: "Too high",
    under: "Your h",
    over: "Your h, too high",
    truth: "The truth",
    /** @param {string} name */
    mean: (name) => `${name} (mean)`,
    hint: "A larger mark stands for more states. Choose one to see a state.",
    /** @param {number} count */
    deadEnds: (count) => `Not drawn: ${some(count, "state")} from which the goal cannot be reached.`,
    /** @param {number} top */
    cut: (top) => `Values above ${n(top)} are drawn at the top.`,
  },
};

/** @typedef {typeof en} Strings */

export default en;
