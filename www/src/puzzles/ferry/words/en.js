import { crossing, PLACES, SHORT_PLACES } from "../../../i18n/crossing/en.js";
import { counted, grouped } from "../../../i18n/format.js";
import { isCastInEnglish } from "../cast.js";
import { byWeight, harmsAllOthers, isJealous, tooHeavyToCross } from "../conditions.js";
import { namesByBank, readLoad } from "../notation.js";

/** @import { Puzzle } from "../definition.js" */

/** Beside the stories' own, those that such puzzles usually have. Any other word may be someone's name. */
const USUAL_PASSENGERS =
  /^(fox|hen|chicken|goose|duck|sheep|lamb|rabbit|dog|cat|mouse|lion|tiger|corn|grain|rice|grass|carrot|cheese|hunter|guest)$/;

/** @param {string} name */
const isCommonNoun = (name) => isCastInEnglish(name) || USUAL_PASSENGERS.test(name);

/** @param {string} name */
const called = (name) => (isCommonNoun(name) ? `the ${name}` : name);

/** @type {(names: string[], joiner?: string) => string} */
const joined = (names, joiner = "and") =>
  names.map((name, at) => (at === 0 ? "" : at === names.length - 1 ? ` ${joiner} ` : ", ") + name).join("") ||
  "nobody";

/** @type {(names: string[], joiner?: string) => string} */
const listed = (names, joiner) => joined(names.map(called), joiner);

/** @type {(subject: string, text: string) => string} one that begins with a proper name keeps it as it was typed */
const sentence = (subject, text) =>
  isCommonNoun(subject.replace(/ \d+$/, "")) ? text[0].toUpperCase() + text.slice(1) : text;

/** @param {Puzzle} puzzle */
const verbOf = ({ story }) => (story === "wolf-goat-cabbage" ? "eat" : "harm");

/** @param {Puzzle} puzzle */
function conditions(puzzle) {
  const { passengers, rowers, rules, load } = puzzle;
  /** @param {import("../definition.js").Rule} rule */
  const wordRule = ({ who, harms, unless }) => {
    const victims = harmsAllOthers(puzzle, { who, harms, unless }) ? "the others" : listed(harms);
    const guard = unless.length ? ` unless ${listed(unless, "or")} is there` : "";
    return sentence(who, `${called(who)} ${verbOf(puzzle)}s ${victims}${guard}.`);
  };
  return [
    rowers.length < passengers.length && `Only ${listed(rowers)} can row.`,
    load && `The boat carries a weight of ${grouped(load)} at most.`,
    load &&
      `Weights: ${byWeight(puzzle)
        .map(([weight, names]) => `${joined(names)} ${grouped(weight)}${names.length > 1 ? " each" : ""}`)
        .join("; ")}.`,
    ...(isJealous(puzzle)
      ? ["No wife may be with another man unless her husband is there."]
      : rules.filter(({ harms }) => harms.length > 0).map(wordRule)),
  ].filter(Boolean);
}

const form = {
  edit: "Make your own",
  boat: "Boat seats",
  passengers: "Passengers",
  weighedPassengers: "Passengers and their weights",
  /** @param {number} number */
  name: (number) => `Name of passenger ${number}`,
  /** @param {number} number */
  newName: (number) => `guest ${number}`,
  /** @param {string} name of a story's passenger */
  storyName: (name) => name,
  rows: "rows",
  /** @param {string} name */
  canRow: (name) => `${name} rows`,
  /** @param {string} name */
  weight: (name) => `Weight of ${name}`,
  /** @param {string} name */
  remove: (name) => `Remove ${name}`,
  /** @type {(name: string, rules: number) => string} */
  removed: (name, rules) => `Removing ${name} also removed or changed ${counted(rules, "rule")}.`,
  undo: "Undo",
  add: "Add a passenger",
  hasWeights: "The boat has a weight limit",
  load: "Limit",
  rules: "Rules",
  /** @param {number} number */
  rule: (number) => `Rule ${number}`,
  who: "Who does harm",
  harms: "harms",
  unless: "unless",
  isThere: "is there.",
  or: "or",
  addHarmed: "Add someone who is harmed",
  addGuard: "Add someone who prevents it",
  addRule: "Add a rule",
  removeRule: "Remove this rule",
  rulesText: "Rules, in JSON",
  /** @type {Record<string, string>} by story */
  presets: {
    "wolf-goat-cabbage": "Wolf, goat and cabbage",
    "jealous-couples": "Three jealous couples",
    family: "The family, the officer and the thief",
    "heavy-parents": "Two heavy parents",
  },
};

/** @typedef {import("../../../session/puzzle.js").Words<Puzzle> & { form: typeof form }} Words */

/** @type {Words} */
const en = {
  ...crossing,
  called: (_, name) => name,
  rules: (puzzle) =>
    [
      `Bring everyone across, ${puzzle.boat === 1 ? "one" : `up to ${puzzle.boat}`} at a time.`,
      ...conditions(puzzle),
    ].join(" "),
  summary: ({ story, passengers, from }) =>
    (from ? "Part-way: " : "") + (story ? form.presets[story] : passengers.join(", ")),
  source: "The oldest of these crossings were written down by the scholar Alcuin, around the year 800.",
  howToPlay: () => "Tap those who should cross, then row.",
  brief: (puzzle) =>
    [`Bring everyone across. The boat holds ${puzzle.boat}.`, ...conditions(puzzle)].join(" "),
  whyUnsolvable(puzzle, reachable) {
    const heavy = tooHeavyToCross(puzzle);
    return heavy ? `${called(heavy)} is too heavy for the boat` : crossing.whyUnsolvable(puzzle, reachable);
  },
  state(puzzle, state) {
    const [left, right] = namesByBank(puzzle, state).map((names) => listed(names));
    return `Left bank: ${left}. Right bank: ${right}. The boat is on the ${state.endsWith("L") ? "left" : "right"}.`;
  },
  move(puzzle, state, move) {
    const names = readLoad(move).map((passenger) => puzzle.passengers[passenger]);
    const [one, several] = state.endsWith("L") ? ["crosses", "cross"] : ["returns", "return"];
    return sentence(names[0], `${joined(names)} ${names.length === 1 ? one : several}`);
  },
  target: ({ role, detail: { name } }) =>
    role === "row" ? "Row across" : `Put ${called(`${name}`)} ${role === "board" ? "aboard" : "ashore"}`,
  notations: {
    short:
      "RLRL,R is each passenger’s bank, left or right, and then the boat’s. (1,3) is a trip with passengers 1 and 3, counted row by row as they stand.",
  },
  noLoopFree: "Loop-free solutions are listed for up to 8 passengers. Beyond that they are countless.",
  parameters: { boat: "The boat’s size", weights: "Each weight", load: "The weight limit" },
  faults: {
    "list-length": ({ field, count, min, max }) =>
      ({
        passengers: `There must be ${min} to ${max} passengers, not ${count}.`,
        rowers: "Somebody has to be able to row.",
        weights: `Each of the ${max} passengers needs a weight, but ${count} are given.`,
      })[field] ?? `There may be at most ${max} rules.`,
    "missing-load": () => "The passengers have weights, but the boat’s weight limit is missing.",
    "bad-name": ({ name, limit }) =>
      name
        ? `“${name}” is not a name of up to ${limit} characters on one line.`
        : "Every passenger needs a name.",
    "repeated-name": ({ name }) => `Two passengers are called “${name}”.`,
    "unknown-passenger": ({ field, name }) =>
      `“${name}” is ${field === "rules" ? "in a rule" : "among the rowers"}, but is not a passenger.`,
    "unsafe-start": ({ who, harms }) => `“${who}” would harm “${harms}” before anyone has crossed.`,
  },
  refusals: {
    "empty-boat": () => "The boat cannot cross empty. Someone has to row.",
    "boat-overloaded": ({ limit }) => `The boat holds only ${counted(limit, "passenger")}.`,
    "no-such-passenger": ({ passenger }) => `There is no passenger ${passenger}.`,
    "on-other-bank"({ passenger }, { passengers }) {
      const name = passengers[passenger - 1];
      return sentence(name, `${called(name)} is on the other bank.`);
    },
    "no-rower": (_, puzzle) => `Only ${listed(puzzle.rowers)} can row.`,
    "too-heavy": ({ weight, limit }) =>
      `They weigh ${grouped(weight)}, and the boat carries only ${grouped(limit)}.`,
    harmed({ who, harms, place }, puzzle) {
      const [one, other] = [who, harms].map((number) => puzzle.passengers[number - 1]);
      if (isJealous(puzzle))
        return sentence(one, `${one} would be with ${other} ${PLACES[place]}, without her husband.`);
      return sentence(one, `${called(one)} would ${verbOf(puzzle)} ${called(other)} ${PLACES[place]}.`);
    },
  },
  search: {
    estimates: {
      simple: { name: "Safe crossings", meaning: "the crossings needed if nobody could come to harm" },
    },
    unsafe: (reason) => ("place" in reason ? SHORT_PLACES[reason.place] : "too heavy"),
  },
  form,
};

export default en;
