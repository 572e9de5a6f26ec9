// A ferry as the editor holds it. Rules point at passengers, so a name can be retyped, even through
// a blank or another's name, without breaking them.

/** @import { Fields } from "../../../session/puzzle.js" */
/** @import { Puzzle } from "../definition.js" */

/** @typedef {{ name: string, rows: boolean, weight: string }} Passenger */
/** @typedef {{ who: Passenger, harms: Passenger[], unless: Passenger[] }} Rule it may name some who are not passengers */
/** @typedef {{ passengers: Passenger[], rules?: Rule[], hasWeights: boolean, load: string }} Draft with no rules if their text cannot be read. Weights that are switched off stay in it */

/** @type {(text: string) => unknown[] | undefined} */
function listInJson(text) {
  try {
    const value = JSON.parse(text);
    return Array.isArray(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** @type {(text: string) => string[]} */
const listIn = (text) =>
  listInJson(text)?.map(String) ??
  text
    .replace(/^\s*\[|\]\s*$/g, "")
    .split(/[,，、;；\n]/.test(text) ? /[,，、;；\n]/ : /\s/)
    .map((name) => name.trim())
    .filter(Boolean);

/**
 * How the rules and the rowers name a passenger. While two share a name the fields are invalid, but
 * they must still tell the two apart, since a reload has nothing else to go by.
 * @type {(passenger: Passenger, passengers: Passenger[]) => string}
 */
function labelOf(passenger, passengers) {
  const { name } = passenger;
  const isShared = passengers.includes(passenger) && passengers.filter((one) => one.name === name).length > 1;
  return isShared ? `${name} (${passengers.indexOf(passenger) + 1})` : name;
}

/**
 * The fields as they stand, valid or not. Those that are blank are taken from their story.
 * @param {Fields} fields
 * @param {Puzzle | undefined} cast what the core makes of their story and passengers alone
 * @param {(name: string) => string} storyName a story's passenger in the reader's language
 * @returns {Draft}
 */
export function draftOf(fields, cast, storyName) {
  const story = cast?.story ? cast : undefined;
  const names = cast?.passengers ?? listIn(fields.passengers);
  const passengers = names.map((name) => ({
    name: story ? storyName(name) : name,
    rows: false,
    weight: "1",
  }));
  /** @type {(name: unknown) => Passenger} */
  const find = (name) =>
    passengers[names.indexOf(`${name}`)] ??
    passengers.find((one) => labelOf(one, passengers) === name) ??
    passengers[names.findIndex((one) => one.toLowerCase() === `${name}`.toLowerCase())] ?? {
      name: `${name}`,
      rows: false,
      weight: "",
    };
  const rowers = names.includes(fields.rowers) ? [fields.rowers] : listIn(fields.rowers);
  for (const name of fields.rowers.trim() ? rowers : (story?.rowers ?? names)) find(name).rows = true;
  const weights = fields.weights.trim() ? listIn(fields.weights) : (story?.weights ?? []);
  passengers.forEach((passenger, at) => {
    passenger.weight = weights[at] === "?" ? "" : `${weights[at] ?? 1}`;
  });
  const rules = /** @type {any[] | undefined} */ (
    fields.rules.trim() ? listInJson(fields.rules) : (story?.rules ?? [])
  );
  const party = (/** @type {unknown} */ given) => [given ?? []].flat().map(find);
  return {
    passengers,
    rules: rules?.every((rule) => rule?.who || rule?.who === "")
      ? rules.map(({ who, harms, unless }) => ({
          who: find(who),
          harms: party(harms),
          unless: party(unless),
        }))
      : undefined,
    hasWeights: weights.length > 0 || fields.load.trim() !== "",
    load: fields.load || `${story?.load ?? ""}`,
  };
}

/** @type {(draft: Draft) => Fields} */
export function fieldsOfDraft({ passengers, rules, hasWeights, load }) {
  const names = (/** @type {Passenger[]} */ party) => party.map((one) => labelOf(one, passengers));
  const rowers = passengers.filter(({ rows }) => rows);
  const written = rules?.map(({ who, harms, unless }) => ({
    who: labelOf(who, passengers),
    harms: names(harms),
    unless: names(unless),
  }));
  return {
    story: "",
    passengers: JSON.stringify(passengers.map(({ name }) => name)),
    rowers: rowers.length === passengers.length ? "" : JSON.stringify(names(rowers)),
    ...(written && { rules: JSON.stringify(written) }),
    // A blank or a list in one box must not shift the weights after it.
    weights: hasWeights
      ? `${passengers.map(({ weight }) => weight.trim().replace(/[\s,，、;；]/g, "?") || "?")}`
      : "",
    load: hasWeights ? load : "",
  };
}

/**
 * Also removes the rules in which they do the harm, or are the only one harmed.
 * @type {(draft: Draft, gone: Passenger) => number} how many rules named them
 */
export function removePassenger(draft, gone) {
  const naming = draft.rules?.filter(({ who, harms, unless }) => [who, ...harms, ...unless].includes(gone));
  const others = (/** @type {Passenger[]} */ party) => party.filter((passenger) => passenger !== gone);
  draft.passengers = others(draft.passengers);
  draft.rules = draft.rules
    ?.filter(({ who, harms }) => who !== gone && !(harms.includes(gone) && harms.length === 1))
    .map(({ who, harms, unless }) => ({ who, harms: others(harms), unless: others(unless) }));
  return naming?.length ?? 0;
}

/**
 * Gives those who were in an earlier draft their weights from it, and the boat its limit.
 * @type {(draft: Draft, earlier: Draft | undefined, usualLoad: string) => void}
 */
export function restoreWeights(draft, earlier, usualLoad) {
  for (const passenger of draft.passengers) {
    const same = earlier?.passengers.find(({ name }) => name === passenger.name);
    if (!earlier || !same) continue;
    passenger.weight = same.weight;
    draft.load ||= earlier.load;
  }
  draft.load ||= usualLoad;
}

/**
 * One that is likely to be safe at the start: the newest two passengers that have no rule between them, watched by a rower.
 * @type {(draft: Draft) => Rule}
 */
export function newRule({ passengers, rules = [] }) {
  const guard = passengers.find(({ rows }) => rows) ?? passengers[0];
  const others = passengers.filter((passenger) => passenger !== guard).reverse();
  const pairs = others.flatMap((newer, at) => others.slice(at + 1).map((older) => [older, newer]));
  const hasNoRule = (/** @type {Passenger[]} */ pair) =>
    !rules.some(({ who, harms }) => pair.includes(who) && harms.some((one) => pair.includes(one)));
  // With no such pair, the reader says who is harmed.
  const [who = guard, ...harms] = pairs.find(hasNoRule) ?? others.slice(0, 1);
  return { who, harms, unless: [guard] };
}
