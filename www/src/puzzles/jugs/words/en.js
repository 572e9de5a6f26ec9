import { counted, grouped } from "../../../i18n/format.js";
import { amountPoured, amountsOf, OUTSIDE, readPour, writeGoal } from "../notation.js";

/** @type {Record<string, string>} */
const FIELDS = { sizes: "list of sizes", start: "start", goal: "goal", at: "state" };

/** @param {import("../definition.js").Puzzle} puzzle */
function aim({ goal }) {
  if (!Array.isArray(goal)) return `Get ${goal} L into any one jug.`;
  const amounts = goal.flatMap((amount, jug) => (amount === null ? [] : [`${amount} L in jug ${jug + 1}`]));
  return amounts.length
    ? `End with ${new Intl.ListFormat("en-GB").format(amounts)}.`
    : "Any amounts will do.";
}

const brief = "A pour stops only when one jug is empty or the other full.";

const form = {
  sizes: "Sizes",
  start: "Start",
  goal: "Goal",
  tap: "With a tap",
  firstFull: "First jug full",
  allEmpty: "All empty",
  goalPlaceholder: "4,?,0 or just 4",
  presets: {
    book: "Share 8 litres equally",
    tap: "4 litres from a tap, with 3 and 5",
    textbook: "2 litres in the 4-litre jug",
    oil: "Share 10 litres equally",
    wine: "Share 12 litres equally",
    four: "Four jugs: 24 in three shares",
    unsolvable: "3 litres with 6 and 4: unsolvable",
  },
};

/** @typedef {import("../../../session/puzzle.js").Words<import("../definition.js").Puzzle> & { form: typeof form }} Words */

/** @type {Words} */
const en = {
  rules: (puzzle) =>
    `${aim(puzzle)} ${brief}${puzzle.tap ? " A jug may also be filled at the tap, or emptied." : ""}`,
  summary: ({ sizes, goal, tap }) =>
    `Jugs of ${sizes.join(", ")} L${tap ? ", a tap" : ""} → ${writeGoal(goal)} L`,
  source: "This puzzle is from chapter 5 of the book 《算法的乐趣》.",
  howToPlay: ({ tap }) => `Choose a jug, then ${tap ? "the tap to fill it, or " : ""}where to pour it.`,
  brief: (puzzle) => `${aim(puzzle)} ${brief}`,
  whyUnsolvable(_, reachable, argument) {
    if (!argument) return `all ${grouped(reachable ?? 0n)} reachable states were tried`;
    if (argument.code === "total")
      return `the jugs always hold ${argument.figure} L in all, and the goal cannot`;
    return argument.code === "multiples"
      ? `every amount stays a multiple of ${argument.figure}`
      : "every pour leaves some jug empty or full";
  },
  moves: (count) => counted(count, "pour"),
  fewest: (count) => counted(count, "pour"),
  success: (count) => `Solved in ${counted(count, "pour")}`,
  between: (low, high) => `between ${grouped(low)} and ${grouped(high)} pours`,
  state: ({ sizes }, state) =>
    `Jugs: ${amountsOf(state)
      .map((amount, jug) => `${amount} of ${sizes[jug]} L`)
      .join(", ")}.`,
  move({ sizes }, state, move) {
    const { from, to } = readPour(move);
    if (from === OUTSIDE) return `Fill jug ${to + 1}`;
    if (to === OUTSIDE) return `Empty jug ${from + 1}`;
    const amount = amountPoured(sizes, amountsOf(state), { from, to });
    return `Pour ${amount ? `${amount} L ` : ""}from jug ${from + 1} to jug ${to + 1}`;
  },
  target: ({ role, detail: { cell, amount, size } }) =>
    role === "jug"
      ? `Jug ${Number(cell) + 1}: ${amount} of ${size} L`
      : role === "tap"
        ? "Fill at the tap"
        : "Empty on the flowers",
  notations: {
    short:
      "3,5,0 is the amount in each jug. 1>2 pours jug 1 into jug 2. With a tap, 0>1 fills jug 1 and 1>0 empties it.",
  },
  noLoopFree:
    "Loop-free solutions are listed for two jugs, or three with no tap, of up to about 30 litres. Beyond that they are too many, and too long to watch.",
  captions: {
    jug: "Jug #",
    unit: " L",
    tap: "Fill",
    drain: "Empty",
    goal: "Goal: #",
    goalInAny: "Goal: # L in any jug",
  },
  parameters: { sizes: "Each size", at: "Each amount" },
  faults: {
    "jug-count": ({ jugs, min, max }) =>
      `Give the sizes of ${min} to ${max} jugs, such as 8,5,3.${jugs > max ? ` That is ${grouped(jugs)}.` : ""}`,
    "amount-count": ({ field, amounts, jugs }) =>
      `There are ${jugs} jugs, but the ${FIELDS[field]} has ${counted(amounts, "amount")}. ${field === "goal" ? "Give one for each jug, with ? for any, or one number for any jug." : "Give one for each jug, or leave it blank."}`,
    "bad-amount": ({ field, text }) =>
      `The ${FIELDS[field]} has ${text ? `“${text}”` : "nothing"} where a whole number should be.`,
    "mixed-units": ({ field }) => `The ${FIELDS[field]} mixes two units. Give every amount in one.`,
    "does-not-fit": ({ field, jug, amount, size }) =>
      `The ${FIELDS[field]} has ${amount} L, but ${jug ? `jug ${jug}` : "the largest jug"} holds only ${size}.`,
  },
  refusals: {
    "no-such-jug": ({ jug }) => `There is no jug ${jug}. Jugs are counted from 1.`,
    "no-tap": () => "This puzzle has no tap, and no water may be poured away.",
    "same-jug": () => "Water must go from one place to another.",
    "jug-empty": ({ jug }) => `Jug ${jug} is empty, so there is nothing to pour.`,
    "jug-full": ({ jug }) => `Jug ${jug} is already full.`,
  },
  search: {
    estimates: {
      simple: { name: "Wrong jugs", meaning: "one pour for every two jugs that are still wrong" },
    },
    whyNotReversible: "Most pours cannot be undone, so there is no pouring backwards from the goal.",
    graph: { key: "Jug {0} fills to the right, and jug {1} upwards." },
  },
  form,
};

export default en;
