import { readLink } from "./link.js";
import { readParameters } from "./parameters.js";

/** @type {(value: unknown) => string} as a link would hold it */
function asText(value) {
  const isAmounts = Array.isArray(value) && value.every((one) => one === null || typeof one === "number");
  if (isAmounts && value.length > 0) return `${value.map((one) => one ?? "?")}`;
  return value && typeof value === "object" ? JSON.stringify(value) : `${value ?? ""}`;
}

/**
 * A whole puzzle in JSON, as the API takes it. With no `kind`, it must use only one puzzle's names.
 * @param {string} text
 * @param {Pick<import("./editor.js").Editor, "puzzles" | "definition">} form whose puzzle is preferred, where several would do
 */
export function readPastedJson(text, { puzzles, definition: current }) {
  let entries;
  try {
    entries = Object.entries(JSON.parse(text)).filter(([, value]) => value !== null);
  } catch {
    return undefined;
  }
  /** @param {string[][]} more */
  const read = (...more) => {
    const texts = entries.map(([name, value]) => [name, asText(value)]);
    return readLink(readParameters([...texts, ...more], puzzles, []), puzzles);
  };
  if (entries.some(([name]) => name === "kind")) return read();
  if (entries.length === 0) return undefined;
  return [read(["puzzle", current.name]), read()].find(({ notices }) => notices.length === 0);
}
