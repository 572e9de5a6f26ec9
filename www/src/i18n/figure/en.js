import { counted, grouped } from "../format.js";

/** @typedef {typeof en} Strings */

const en = {
  /** @type {(one: string, other: string) => string} */
  pair: (one, other) => `${one}: ${other}`,
  /** @type {(text: string, why: string) => string} */
  badState: (text, why) => `The state “${text}” cannot be shown. ${why}`,
  breaksRules: "Not allowed",
  /** @param {string} why */
  deadEnd: (why) => `The goal cannot be reached from here: ${why}.`,
  /** @type {(tried: number, legal: number) => string} */
  moves: (tried, legal) =>
    tried === 0
      ? "No move from here"
      : `${counted(tried, "move")}${legal === tried ? " from here" : `, ${legal ? grouped(legal) : "none"} allowed`}`,
  /** @param {number} count */
  actions: (count) => counted(count, "action"),
  /** @param {number} count */
  notShown: (count) => `${grouped(count)} not shown`,
  subjects: {
    game: "Your game",
    best: "The best solution found",
    /** @param {string} number */
    shortest: (number) => `Solution ${number}`,
    /** @param {string} number */
    "loop-free": (number) => `Loop-free solution ${number}`,
  },
  /** @type {(name: string, length: string) => string} */
  line: (name, length) => `${name} (${length})`,
  /** @type {(start: string, goal: string) => string} */
  ownRoute: (start, goal) => `From ${start} to ${goal}`,
  /** @param {number} states */
  ownPuzzle: (states) => `A puzzle of ${counted(states, "state")}`,
  /** @type {(count: string, moves: string) => string} */
  paths: (count, moves) => `${count} shortest solution${count === "1" ? "" : "s"} of ${moves}`,
  onlyOne: "too large to map; one is drawn",
  /** @param {number} states */
  ribbons: (states) =>
    `${grouped(states)} states, by moves from the start. A wider ribbon carries more solutions.`,
  tooLong: "too large to draw in this space",
  /** @param {number} steps */
  opening: (steps) => `The first ${counted(steps, "step")}:`,
  tooLarge: "Too large to draw whole.",
  onMap: "The states that it has reached:",
  withCosts: {
    /** @type {(name: string, length: string) => string} the length has brackets of its own */
    line: (name, length) => `${name}, ${length}`,
    /** @type {(count: string, cost: string) => string} */
    paths: (count, cost) => `${count} cheapest solution${count === "1" ? "" : "s"} of ${cost}`,
    /** @param {number} states */
    ribbons: (states) =>
      `${grouped(states)} states, from the start at the left. A wider ribbon carries more solutions.`,
  },
};

export default en;
