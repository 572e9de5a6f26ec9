// The most stars that each level has earned. docs/links.md fixes the format.

const KEY = "hopcross.stars";
const VERSION = 1;
export const MOST_STARS = 3;

/** @type {Map<string, number>} storage may be blocked or full, and then they last as long as the page */
const earned = new Map();

/** @returns {{ version?: unknown, stars?: Record<string, unknown> }} read each time, since another tab may have written */
function saved() {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "") ?? {};
  } catch {
    return {};
  }
}

/** @param {string} level such as "puzzle/id" */
export function starsFor(level) {
  const { version, stars } = saved();
  const count = version === VERSION && stars?.[level];
  const isValid = typeof count === "number" && Number.isInteger(count) && count <= MOST_STARS;
  return Math.max(isValid ? count : 0, earned.get(level) ?? 0);
}

/** @type {(level: string, count: number) => void} */
export function recordStars(level, count) {
  if (count <= starsFor(level)) return;
  earned.set(level, count);
  const { version, stars } = saved();
  // What a later release wrote is not ours to replace.
  if (typeof version === "number" && version > VERSION) return;
  const kept = version === VERSION && typeof stars === "object" ? stars : {};
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: VERSION, stars: { ...kept, [level]: count } }));
  } catch {}
}
