// What the page keeps of a table that the reader has made: the last few that they typed, and any that is too large for the address.
import { LONG_TABLE, tableOf } from "./fields.js";
import { KEPT, readLink, writeLink } from "./link.js";
import { loadKept } from "./load-kept.js";
import { SavedTables } from "./saved-tables.js";

/** @import { LinkState, Source } from "./link.js" */
/** @import { Definition, Fields } from "./puzzle.js" */

/** @typedef {Pick<LinkState, "fields" | "source">} Text */
/** @typedef {Record<string, string>} Parameters those of a link to a puzzle */

const MOST_DRAFTS = 6;

/** They sort by age. */
const newKeptName = () => `${KEPT}${Date.now().toString(36)}${Math.random().toString(36).slice(2, 8)}`;

/** @type {(definition: Definition, text: Text) => Parameters} */
const parametersOf = (definition, { fields, source }) =>
  writeLink({ definition, fields, source, view: "solutions" });

/** @type {(definition: Definition, saved: Parameters) => Text} */
const textOf = (definition, saved) =>
  readLink({ parameter: (name) => saved[name], notices: [] }, [definition]).link;

/** @param {string} text only its first, since it may be megabytes long */
const rowsOf = (text) => text.split(/[\n;]/, 1000).filter((row) => row.trim());

/** @type {(before: string, after: string) => boolean} whether more rows are gone than one key could change, as after Select all */
export function isAnother(before, after) {
  const [rows, kept] = [rowsOf(before), new Set(rowsOf(after))];
  const lost = rows.filter((row) => !kept.has(row)).length;
  // Two graphs may well have a row in common.
  return (
    lost > Math.max(2, rows.length / 2) || (lost > 0 && lost === rows.length && (lost > 1 || kept.size > 1))
  );
}

/** @type {(definition: Definition, fields: Fields, draft?: Fields) => boolean} whether no table of the draft is lost if these take its place */
const covers = (definition, fields, draft) =>
  Object.entries(definition.fields).every(
    ([name, { type }]) =>
      type !== "table" ||
      draft?.[name] === fields[name] ||
      (draft?.[name] === "" && name !== tableOf(definition)),
  );

export class OwnPuzzles {
  /** @type {SavedTables<"typed">} */
  #saved = new SavedTables("hopcross.puzzles");
  /** @type {string | undefined} where the text that is being typed is kept, so that each key does not take a new place */
  #beingTyped;
  /** @type {Map<string, Fields>} the text of large drafts, by `src`, as far as this page has seen it */
  #large = new Map();

  /** @type {(definition: Definition) => Parameters[]} latest first */
  typed({ name }) {
    const isValid = (/** @type {unknown} */ one) =>
      one && Object.values(one).every((value) => typeof value === "string");
    return /** @type {Parameters[]} */ ([this.#saved.get("typed", name)].flat().filter(isValid));
  }

  /** @type {(definition: Definition) => Text[]} likewise */
  drafts(definition) {
    return this.typed(definition).map((saved) => textOf(definition, saved));
  }

  /** @type {(definition: Definition) => (Fields | undefined)[]} likewise; nothing for a large one that has not been read */
  texts(definition) {
    return this.drafts(definition).map(({ fields, source }) =>
      source ? this.#large.get(source.src) : fields,
    );
  }

  /** @type {(definition: Definition) => Promise<boolean>} whether `texts` now has more */
  async readLarge(definition) {
    const { size } = this.#large;
    for (const { src } of this.typed(definition)) {
      if (!src || this.#large.has(src)) continue;
      const saved = await loadKept().then(
        ({ keptPuzzle }) => keptPuzzle(src),
        () => undefined,
      );
      if (saved) this.#large.set(src, textOf(definition, saved).fields);
    }
    return this.#large.size > size;
  }

  /**
   * @param {Definition} definition
   * @param {Text & { isTyped?: boolean, isPasted?: boolean, isAmended?: boolean }} text
   * @param {Text} before the form's
   * @param {() => void} onUnsaved
   * @returns {Source | undefined} what stands for it in the address, if it is large
   */
  keep(definition, { fields, isTyped, isPasted, isAmended }, before, onUnsaved) {
    const table = tableOf(definition);
    if (!table) return undefined;
    const isLarge = Object.values(fields).reduce((sum, text) => sum + text.length, 0) > LONG_TABLE;
    const isNew = isAnother(before.fields[table], fields[table]);
    const src = isLarge ? (isTyped && !isNew && this.#beingTyped) || newKeptName() : undefined;
    const source = src ? { src, given: {} } : undefined;
    this.#beingTyped = isTyped ? src : undefined;

    if (before.source && !before.source.puzzles) this.#large.set(before.source.src, before.fields);
    if (src) this.#large.set(src, fields);
    const texts = this.texts(definition);
    /** @param {Fields} shown */
    const draftOf = (shown) => texts.findIndex((text) => covers(definition, shown, text));
    // Only the draft that goes on, or that is entered again, is written over: not by an example or another tab's text.
    const edited = isNew ? -1 : draftOf(before.fields);
    const repeated = isNew || !before.fields[table] ? draftOf(fields) : -1;
    if (isTyped || isPasted || (isAmended && edited >= 0 && fields[table] === before.fields[table])) {
      const others = this.typed(definition).filter((_, index) => index !== edited && index !== repeated);
      const drafts = [parametersOf(definition, { fields, source }), ...others];
      this.#saved.set("typed", definition.name, drafts.slice(0, MOST_DRAFTS));
    }
    const saved = this.typed(definition);
    for (const name of this.#large.keys())
      if (!saved.some((one) => one.src === name)) this.#large.delete(name);
    if (src)
      loadKept()
        .then(({ keep }) => keep(src, parametersOf(definition, { fields }), saved))
        .catch(onUnsaved);
    return source;
  }

  /** What comes next is another entry for Back, so it must not write over what was typed. */
  endTyping() {
    this.#beingTyped = undefined;
  }
}
