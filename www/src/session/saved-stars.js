// The most stars that each level has earned. docs/links.md fixes the format.
import { SavedTables } from "./saved-tables.js";

export const MOST_STARS = 3;

/** @type {SavedTables<"stars">} */
const saved = new SavedTables("hopcross.stars");

/** @param {string} level such as "puzzle/id" */
export function starsFor(level) {
  const count = saved.get("stars", level);
  return typeof count === "number" && Number.isInteger(count) && count > 0 && count <= MOST_STARS ? count : 0;
}

/** @type {(level: string, count: number) => boolean} false if a better result could not be stored */
export const recordStars = (level, count) => count <= starsFor(level) || saved.set("stars", level, count);
