// The user's changes to each example, and the texts that they replaced. docs/links.md fixes the format.
import { range } from "../../canvas/maths.js";
import { SavedTables } from "../saved-tables.js";

export const KEY = "hopcross.code";

/** @type {SavedTables<"drafts" | "open">} */
const saved = new SavedTables(KEY);

/** @param {unknown} value */
const asText = (value) => (typeof value === "string" ? value : undefined);

/** @param {string} puzzle */
export const lastOpened = (puzzle) => asText(saved.get("open", puzzle));

/** @type {(puzzle: string, file: string) => void} */
export const saveOpened = (puzzle, file) => void saved.set("open", puzzle, file);

/** @typedef {[text: string | undefined, ...earlier: string[]]} Texts no text means the example as it came; the earlier ones are latest first */

/** The user's texts for one example. */
export class Draft {
  /** @type {Texts} the stored ones that this page has seen, and so may replace */
  #seen = [undefined];
  /** @type {Texts | undefined} this page's own, while they are not in the storage */
  #unsaved;
  /** @type {Set<string | undefined>} those that the user has saved as files */
  #exported = new Set();
  #name;

  /** @param {string} name such as "puzzle/program/id" */
  constructor(name) {
    this.#name = name;
  }

  get text() {
    return this.#texts[0];
  }

  /** It is an edit of what this page last showed, which may be older than what is stored. */
  set text(text) {
    const [, ...earlier] = this.#unsaved ?? this.#seen;
    this.#write([text, ...earlier]);
  }

  get earlier() {
    const [, ...earlier] = this.#texts;
    return earlier;
  }

  /** Whether closing the page would lose any of its texts. */
  get isAtRisk() {
    const [texts, stored = []] = [this.#texts, this.#stored];
    return texts.some((text) => text?.trim() && ![...stored, ...this.#exported].includes(text));
  }

  noteExported() {
    this.#exported.add(this.text);
  }

  /**
   * Puts other text in its place, but only if its own is then safe: stored, or in a file.
   * @param {string | undefined} text
   * @returns {boolean} whether it was done
   */
  replace(text) {
    const own = this.text;
    return (
      text === own || this.#write([text, own, ...this.earlier], own !== undefined && !this.#exported.has(own))
    );
  }

  /** Its own text goes behind the earlier ones, so that doing this again and again shows them all. */
  bringBack() {
    const [text, ...earlier] = this.#texts;
    if (earlier.length > 0) this.#write([...earlier, text]);
  }

  /** @param {number} index among the texts */
  #entryName(index) {
    return this.#name + (["", "/replaced"][index] ?? `/replaced/${index}`);
  }

  /** @returns {Texts | undefined} */
  get #stored() {
    const entries = saved.stored("drafts");
    if (!entries) return undefined;
    /** @type {Texts} */
    const texts = [asText(entries[this.#name])];
    while (true) {
      const text = asText(entries[this.#entryName(texts.length)]);
      if (text === undefined) return texts;
      texts.push(text);
    }
  }

  get #texts() {
    const stored = this.#stored;
    // Another page of the site may have cleared the storage.
    if (!stored && this.#seen.some(Boolean)) this.#unsaved ??= this.#seen;
    if (stored && !this.#unsaved) this.#seen = stored;
    return this.#unsaved ?? this.#seen;
  }

  /**
   * What another tab has stored, and this one has not shown, joins the earlier texts.
   * @param {(string | undefined)[]} wanted as {@link Texts}
   * @param {boolean} [mustBeStored] or else nothing changes
   */
  #write([text, ...earlier], mustBeStored = false) {
    const stored = this.#stored ?? [undefined];
    const others = stored.filter((one) => !this.#seen.includes(one));
    const kept = [...new Set([...earlier, ...others])].flatMap((one) => (one?.trim() ? one : []));
    /** @type {Texts} */
    const texts = [text, ...kept];
    const entries = range(Math.max(texts.length, stored.length)).map((at) => [
      this.#entryName(at),
      texts[at],
    ]);
    const isStored = saved.store("drafts", Object.fromEntries(entries));
    if (!isStored && mustBeStored) return false;
    [this.#seen, this.#unsaved] = isStored ? [texts, undefined] : [stored, texts];
    return true;
  }
}
