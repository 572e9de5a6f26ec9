import { kinds } from "../puzzles/index.js";

/** @import { Fields, Notice, Place } from "../session/link.js" */
/** @import { OpenOptions, Session } from "../session/session.js" */

/** @typedef {{ fields: Fields, replaced: Fields[] }} Draft with what Undo brings back, latest last */

/** The form's text, valid or not, and its way into the session. Fires "edit". */
export class Editor extends EventTarget {
  /** @type {Place["kind"]} */
  kind = "river";
  /** An input method is part-way through a word. */
  composing = false;
  /** @type {Partial<Record<Place["kind"], Draft>>} so that a look at another puzzle loses nothing */
  #drafts = {};
  #session;

  /** @param {Session} session */
  constructor(session) {
    super();
    this.#session = session;
  }

  /** @param {Place["kind"]} kind */
  #draft(kind) {
    this.#drafts[kind] ??= { fields: kinds[kind].example, replaced: [] };
    return this.#drafts[kind];
  }

  /**
   * A new object after every change.
   * @param {Place["kind"]} kind
   */
  fieldsOf(kind) {
    return this.#draft(kind).fields;
  }

  get fields() {
    return this.fieldsOf(this.kind);
  }

  get canUndo() {
    return this.#draft(this.kind).replaced.length > 0;
  }

  /**
   * Takes in what the reader typed, which the field's own undo can take back.
   * @param {Fields} changes
   * @param {boolean} composing
   */
  type(changes, composing) {
    this.#edit({ fields: { ...this.fields, ...changes }, replaced: [] }, composing);
  }

  /**
   * Writes over the reader's text.
   * @param {Fields} changes
   * @param {Fields} [before] what Undo should bring back
   */
  replace(changes, before = this.fields) {
    const { fields, replaced } = this.#draft(this.kind);
    if (Object.entries(changes).every(([name, text]) => fields[name] === text)) return;
    this.#edit({ fields: { ...fields, ...changes }, replaced: [...replaced, before] });
  }

  undo() {
    const { replaced } = this.#draft(this.kind);
    const fields = replaced.at(-1);
    if (fields) this.#edit({ fields: { ...fields }, replaced: replaced.slice(0, -1) });
  }

  /** @param {Place["kind"]} kind */
  switchTo(kind) {
    if (kind === this.kind) return;
    this.kind = kind;
    this.#edit(this.#draft(kind));
  }

  /** @type {(place: Place, notices: Notice[]) => Promise<void>} */
  visit(place, notices) {
    this.kind = place.kind;
    this.#drafts[place.kind] = { fields: place.fields, replaced: [] };
    return this.#open(place, { cause: "history", notices });
  }

  /** @param {Draft} draft */
  #edit(draft, composing = false) {
    const { kind } = this;
    const { view, search } = this.#session;
    this.#drafts[kind] = draft;
    const place = { kind, fields: draft.fields, view, ...search, step: undefined, speed: undefined };
    this.#open(place, { cause: "edit", tentative: composing });
  }

  /** @type {(place: Place, options: OpenOptions) => Promise<void>} */
  #open(place, options) {
    const { kind, view } = place;
    this.composing = Boolean(options.tentative);
    this.dispatchEvent(new Event("edit"));
    return this.#session.open(place, {
      ...options,
      // Bad text must not leave the page blank, or showing the other puzzle.
      standIn: this.#session.puzzle?.kind === kind ? undefined : { kind, view, fields: kinds[kind].example },
    });
  }
}
