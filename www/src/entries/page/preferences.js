// Saved choices. Storage may be blocked, and then they last only as long as the page.
import { chooseLanguage } from "../../i18n/index.js";
import { parametersOf } from "../../session/link.js";

/** @typedef {"lang" | "theme"} Preference */

/** @type {Partial<Record<Preference, string>>} */
const chosen = {};

/** @param {Preference} name */
export function preference(name) {
  try {
    return chosen[name] ?? localStorage.getItem(`hopcross.${name}`);
  } catch {
    return undefined;
  }
}

/** @type {(name: Preference, value: string) => void} */
export function savePreference(name, value) {
  chosen[name] = value;
  try {
    localStorage.setItem(`hopcross.${name}`, value);
  } catch {}
}

/** The link's, then the saved one, then the browser's. */
export const firstLanguage = () =>
  chooseLanguage([parametersOf(location)("lang"), preference("lang"), ...navigator.languages]) ?? "en";
