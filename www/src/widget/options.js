// The widget's attributes, beyond those that it shares with the page's links.
import { chooseLanguage } from "../i18n/index.js";
import { PLACE_PARAMETERS, VIEWS } from "../session/link.js";

/** @import { View } from "../types.js" */

/** Those that embed.html takes from its address too. */
export const PARAMETERS = [...PLACE_PARAMETERS, "lang", "theme", "autoplay", "views"];

/**
 * The element's own language, then its surroundings', then the browser's.
 * @param {HTMLElement} element
 */
export function languageOf(element) {
  const around = element.parentElement?.closest("[lang]")?.getAttribute("lang");
  return chooseLanguage([element.getAttribute("lang"), around, ...navigator.languages]) ?? "en";
}

/**
 * The views to offer, which always include the opening one.
 * @param {string | null} listed
 * @param {View} opening
 */
export function viewsOf(listed, opening) {
  const names = (listed ?? "solutions play")
    .normalize("NFKC")
    .toLowerCase()
    .split(/[\s,、]+/);
  return VIEWS.filter((view) => view === opening || names.includes(view));
}

/**
 * Only a web address may become a link.
 * @param {string | null} address
 */
export function pageOf(address) {
  const anchor = Object.assign(document.createElement("a"), { href: address });
  return address && /^https?:$/.test(anchor.protocol) ? anchor.href : undefined;
}
