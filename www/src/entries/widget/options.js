// The widget's attributes, beyond those that it shares with the page's links.
import { chooseLanguage } from "../../i18n/index.js";
import { PUZZLES } from "../../puzzles/index.js";
import { VIEWS } from "../../session/link.js";
import { aliasesOf, linkParameters, readParameters } from "../../session/parameters.js";

/** @import { View } from "../../types.js" */

/** A change in these leaves the puzzle as it is. */
export const APPEARANCE = ["lang", "theme", "autoplay", "views"];
/** Those that embed.html takes from its address too. */
export const PARAMETERS = [...linkParameters(PUZZLES), "figure", "at", ...APPEARANCE];
/** With the API's names, which HTML puts in lower case and frameworks part with hyphens. */
export const ATTRIBUTES = [
  ...PARAMETERS,
  "page",
  ...aliasesOf(PUZZLES).flatMap(({ alias }) => [alias, alias.replace(/[A-Z]/, "-$&")]),
].map((name) => name.toLowerCase());

/** HTML's own attributes, and those that frameworks and browser extensions add. */
const HOST_ATTRIBUTES =
  /^(data|aria|v|x|ng|hx)-|^item|[_:@.]|^(class|is|key|ref|name|width|height|align|loading|markdown|exportparts)$/;

/** @param {HTMLElement & { addressNotices?: import("../../session/link.js").Notice[] }} element */
export function attributesOf(element) {
  /** @param {string} name */
  const isForHost = (name) => {
    for (const property in HTMLElement.prototype) if (property.toLowerCase() === name) return true;
    return HOST_ATTRIBUTES.test(name);
  };
  const entries = [...element.attributes].map(({ name, value }) => [name, value]);
  const read = readParameters(entries, PUZZLES, [...PARAMETERS, "page"], isForHost);
  read.notices.push(...(element.addressNotices ?? []));
  return read;
}

/**
 * The element's own language, then its surroundings', then the browser's.
 * @param {HTMLElement} element
 */
export function languageOf(element) {
  return (
    chooseLanguage([element.getAttribute("lang"), languageAround(element), ...navigator.languages]) ?? "en"
  );
}

/** @type {(element: Element) => string | null | undefined} through shadow roots too */
function languageAround(element) {
  const parent = element.parentElement ?? /** @type {ShadowRoot | null} */ (element.parentNode)?.host;
  return parent && (parent.getAttribute("lang") ?? languageAround(parent));
}

/**
 * The views to offer, which always include the opening one.
 * @param {string | null} listed
 * @param {View} opening
 */
export function viewsOf(listed, opening) {
  const names = wordsOf(listed ?? "solutions play");
  return VIEWS.filter((view) => view === opening || names.includes(view));
}

/** @type {(text: string) => string[]} */
const wordsOf = (text) =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .match(/[^\s,、]+/g) ?? [];

/**
 * Tells the author, in the console, of a value that has no effect. The reader is told nothing.
 * @type {(name: string, value: string | null) => void}
 */
export function warnIfUnknown(name, value) {
  /** @type {string[] | undefined} */
  const known = { views: VIEWS, theme: ["light", "dark", "auto"] }[name];
  if (known && wordsOf(value ?? "").some((word) => !known.includes(word)))
    console.warn(`<hop-cross ${name}="${value}">: the values are ${known.join(", ")}`);
}

/**
 * Only a web address may become a link.
 * @param {string | null} address
 */
export function pageOf(address) {
  const anchor = Object.assign(document.createElement("a"), { href: address });
  return address && /^https?:$/.test(anchor.protocol) ? anchor.href : undefined;
}
