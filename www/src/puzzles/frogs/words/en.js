import { counted, grouped } from "../../../i18n/format.js";

/** @type {Record<string, string>} */
const COLOURS = { "*": "empty", W: "white", B: "black", R: "red", G: "green", Y: "yellow", P: "purple" };

/** @param {number} row */
const rowName = (row) => (row === 1 ? "start" : "goal");

/** @type {(subject: string, counts: { symbol: string, start: number, goal: number }) => string} */
const mismatch = (subject, { symbol, start, goal }) =>
  `${subject} has ${counted(start, `${COLOURS[symbol]} ${symbol === "*" ? "cup" : "frog"}`)}, but the goal row has ${goal}.`;

const key = "W is a white frog, B a black one and * an empty cup.";

const form = {
  start: "Start",
  goal: "Goal",
  placeholder: "Type a row, or paste both",
  key,
  swap: "Swap start and goal",
  reach: "Longest jump",
  /** @type {(reach: string, usual: string) => string} */
  otherReach: (reach, usual) => `The longest jump is set to ${reach}. The usual is ${usual}.`,
  /** @param {string} usual */
  resetReach: (usual) => `Use ${usual}`,
  oneWay: "One way: white frogs jump only right, and black ones only left",
  resetRules: "Use the usual rules",
  startCups: "Start: tap a cup to change what is in it",
  goalCups: "Goal: tap two cups to exchange them",
  noCups: "Its cups appear here once the field holds one row.",
  addCup: "Add a cup",
  removeCup: "Remove a cup",
  cups: "A random puzzle with this many cups",
  hardest: "Hardest goal from this start",
  /** @param {number} limit */
  tooBig: (limit) =>
    `The hardest goal is found by visiting every arrangement, so the row may have at most ${grouped(limit)} of them: 19 cups of two colours.`,
  presets: {
    first: "Move the gap (Lanqiao sample 1)",
    second: "Change sides (Lanqiao sample 2)",
    fifteen: "Change sides, 15 cups",
    large: "Change sides, 25 cups",
    oneWay: "One way: no jumping back",
    colours: "Four colours, two empty cups",
    unsolvable: "No hopping: unsolvable",
  },
  misprint: {
    title: "Were you told that the answer is 10?",
    text: "Some copies of the Lanqiao Cup’s problem print these rows twice, the second time with the answer 10. That answer belongs to WWW*BBB and BBB*WWW.",
  },
};

/** @typedef {import("../../../session/puzzle.js").Words<import("../definition.js").Puzzle> & { form: typeof form }} Words */

/** @type {Words} */
const en = {
  rules: ({ reach, oneWay }) =>
    `Turn the start row into the goal row. ${oneWay ? "White frogs go only right and black ones only left. A frog jumps" : "A frog jumps, either way,"} into an empty cup next to it${reach === 1 ? "" : `, or over ${reach === 2 ? "one frog" : `up to ${reach - 1} frogs`} into an empty cup`}.`,
  summary: ({ start, goal, reach, oneWay }) =>
    `${oneWay ? "One way: " : reach === 3 ? "" : `Jumps of ${reach}: `}${start} → ${goal}`,
  source: "This puzzle is from the 2017 Lanqiao Cup, a programming contest.",
  howToPlay: () => "Tap a frog to make it jump.",
  brief: ({ reach, oneWay }) =>
    `Make the row match the goal. A frog goes at most ${counted(reach, "cup")}, into an empty one${oneWay ? ", and never back" : ""}.`,
  whyUnsolvable({ reach, oneWay }, reachable = 0n, argument = null) {
    if (argument) return "some frog would have to jump back, or can never get through";
    if (oneWay) return "every way of playing gets stuck";
    return reach === 1
      ? `frogs that only slide never pass each other, so none of the ${counted(reachable, "reachable state")} is the goal`
      : `all ${grouped(reachable)} reachable states were tried`;
  },
  moves: (count) => counted(count, "jump"),
  fewest: (count) => counted(count, "jump"),
  success: (count) => `Solved in ${counted(count, "jump")}`,
  between: (low, high) => `between ${grouped(low)} and ${grouped(high)} jumps`,
  state: (_, state) => `Cups: ${[...state].map((symbol) => COLOURS[symbol]).join(", ")}.`,
  move(_, state, move) {
    const [from, to] = move.split(">").map(Number);
    return `${COLOURS[state[from - 1]].replace(/./, (first) => first.toUpperCase())} frog, cup ${from} to ${to}`;
  },
  target: ({ detail: { cup, symbol } }) => `Cup ${cup}: ${COLOURS[symbol]}${symbol === "*" ? "" : " frog"}`,
  notations: {
    short: `${key} 4>1 is a jump from cup 4 to cup 1.`,
  },
  noLoopFree:
    "Loop-free solutions are listed for up to 7 cups, or 15 if frogs jump one way. They explode: five cups can have 766,739, and with 15 cups the first can be 17,299 jumps long.",
  captions: { goal: "Goal" },
  parameters: { reach: "The longest jump" },
  faults: {
    "one-way-colour": ({ cup, symbol }) =>
      `Only white and black frogs can jump one way, but cup ${cup} holds a ${COLOURS[symbol]} one.`,
    "missing-row": ({ row }) => `Type the ${rowName(row)} row, such as ${row === 1 ? "*WWBB" : "WWBB*"}.`,
    "extra-row": () => "That is more than two rows. Give one start row and one goal row.",
    "unknown-symbol": ({ row, cup, symbol }) =>
      `Cup ${cup} of the ${rowName(row)} row holds “${symbol}”. Use W, B, R, G, Y or P for a frog, and * for an empty cup.`,
    "too-many-cups": ({ row, cups, limit }) =>
      `The ${rowName(row)} row has ${grouped(cups)} cups. The limit is ${limit}.`,
    "no-empty-cup": ({ row }) =>
      `The ${rowName(row)} row needs an empty cup, written *. If you pasted the row, its * may have been lost.`,
    "length-mismatch": ({ start, goal }) =>
      `The start row has ${counted(start, "cup")}, but the goal row has ${goal}.`,
    "frog-mismatch": (fault) => mismatch("The start row", fault),
  },
  misfit: (fault) => (fault.code === "frog-mismatch" ? mismatch("This row", fault) : undefined),
  refusals: {
    "wrong-way": ({ cup }) => `The frog in cup ${cup} cannot jump back.`,
    "no-such-cup": ({ cup }) => `There is no cup ${cup}. Cups are counted from 1.`,
    "no-frog": ({ cup }) => `There is no frog in cup ${cup}.`,
    "cup-taken": ({ cup }) => `Cup ${cup} already holds a frog.`,
    "over-empty-cup": ({ cup }) => `A frog hops over frogs only, and cup ${cup} is empty.`,
    "too-far": ({ reach }) => `That is too far. A frog jumps at most ${counted(reach, "cup")}.`,
  },
  search: {
    estimates: {
      simple: { name: "Misplaced frogs", meaning: "the frogs in a wrong cup" },
      strong: {
        name: "Gap bound",
        meaning: "the jumps needed to get enough frogs across each gap between cups",
      },
    },
  },
  form,
};

export default en;
