// A puzzle's parameters on their way between the form or a link and the core.

/** @import { Puzzle } from "../types.js" */
/** @import { Definition, Field, Fields } from "./puzzle.js" */

/**
 * A whole number as people type it (full-width digits, stray spaces, "1,000"), or NaN.
 * @param {string} text
 */
export function readWhole(text) {
  const typed = text.normalize("NFKC").trim();
  return /^\+?(\d{1,15}|\d{1,3}(,\d{3}){1,4})$/.test(typed) ? Number(typed.replaceAll(",", "")) : Number.NaN;
}

/**
 * A switch is on if its parameter is there, as with HTML's own, unless it says otherwise.
 * @param {string | null | undefined} text
 */
export function readSwitch(text) {
  return text != null && !/^(0|false|no|off)$/i.test(text.trim());
}

/** @type {(definition: Definition, text: (field: Field, name: string) => string) => Fields} */
const mapFields = ({ fields }, text) =>
  Object.fromEntries(Object.entries(fields).map(([name, field]) => [name, text(field, name)]));

/** @type {(definition: Definition, changes?: Fields) => Fields} */
export const exampleOf = (definition, changes = {}) =>
  mapFields(definition, ({ example }, name) => changes[name] ?? example);

/** @type {(definition: Definition, parameter: (name: string) => string | null | undefined) => Fields} */
export function fieldsFrom(definition, parameter) {
  // Half the reader's text and half the example's would be a puzzle that nobody asked for.
  const hasText = Object.entries(definition.fields).some(
    ([name, { type }]) => type === "text" && parameter(name),
  );
  return mapFields(definition, ({ type, example }, name) => {
    if (type === "switch") return readSwitch(parameter(name)) ? "1" : "";
    return parameter(name) || (type === "text" && hasText ? "" : example);
  });
}

/**
 * Not yet validated: that is the core's job.
 * @type {(definition: Definition, fields: Fields) => Puzzle}
 */
export function puzzleFrom(definition, fields) {
  const entries = Object.entries(definition.fields).map(([name, field]) => {
    if (field.type === "switch") return [field.parameter, Boolean(fields[name]) === field.value];
    if (field.type !== "whole") return [name, fields[name]];
    return [name, field.example || fields[name].trim() ? readWhole(fields[name]) : undefined];
  });
  return { kind: definition.name, ...Object.fromEntries(entries) };
}

/**
 * Plain names are parted by commas, to keep a link short. Anything else is JSON.
 * @param {unknown[]} items
 */
function writeData(items) {
  const isPlain = items.every(
    (item) => typeof item === "string" && /^[\p{L}\p{N}]+( [\p{L}\p{N}]+)*$/u.test(item),
  );
  return isPlain && /,|^\S+$/.test(`${items}`) ? `${items}` : JSON.stringify(items);
}

/** @type {(definition: Definition, puzzle: Record<string, unknown>) => Fields} of a puzzle as the core understood it */
export const fieldsOf = (definition, puzzle) =>
  mapFields(definition, (field, name) => {
    if (field.type === "switch") return puzzle[field.parameter] === field.value ? "1" : "";
    if (field.type === "data") return puzzle[name] ? writeData(/** @type {unknown[]} */ (puzzle[name])) : "";
    return [puzzle[name] ?? ""]
      .flat()
      .map((item) => item ?? "?")
      .join(",");
  });
