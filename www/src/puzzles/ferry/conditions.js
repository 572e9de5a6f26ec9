// What the words and the scene need to know about a ferry's rules and weights.
/** @import { Puzzle, Rule } from "./definition.js" */

/**
 * One who has to cross, but alone weighs more than the boat carries.
 * @param {Puzzle} puzzle
 */
export const tooHeavyToCross = ({ passengers, weights, load, from }) =>
  passengers.find((_, at) => load && weights && weights[at] > load && from?.[at] !== "R");

/**
 * Whether the rules are those of the jealous couples, which one sentence can say.
 * @param {Puzzle} puzzle
 */
export const isJealous = ({ story, rules }) =>
  story === "jealous-couples" &&
  rules.length === 3 &&
  rules.every(
    ({ who, harms, unless }, at) =>
      `${who} ${harms.length} ${unless}` === `wife ${at + 1} 2 husband ${at + 1}`,
  );

/**
 * Whether a rule's victims are many, and everyone but its guards, so that they need not be listed.
 * @type {(puzzle: Puzzle, rule: Rule) => boolean}
 */
export const harmsAllOthers = ({ passengers }, { who, harms, unless }) =>
  harms.length > 2 &&
  new Set([who, ...harms, ...unless]).size === passengers.length &&
  !unless.some((name) => harms.includes(name));

/** @type {(puzzle: Puzzle) => [weight: number, names: string[]][]} */
export const byWeight = ({ passengers, weights = [] }) =>
  [...new Set(weights)].map((weight) => [weight, passengers.filter((_, at) => weights[at] === weight)]);
