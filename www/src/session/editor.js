import { exampleOf } from "./fields.js";
import { OwnPuzzles } from "./own-puzzles.js";

/** @import { LinkState, Notice } from "./link.js" */
/** @import { Definition, Fields } from "./puzzle.js" */
/** @import { OpenOptions, Session } from "./session.js" */

/** @typedef {{ fields: Fields, replaced: Fields[], challenge?: boolean, isTyped?: boolean, isPasted?: boolean, isAmended?: boolean, source?: LinkState["source"] }} Draft with what Undo brings back, latest last. It is amended if a button changed only some fields */

/** The form's text, valid or not, and its way into the session. Fires "edit". */
export class Editor extends EventTarget {
  /** An input method is part-way through a word. */
  composing = false;
  /** @type {Record<string, unknown>} what a puzzle's form remembers that is in no field, under names of its own */
  memo = {};
  /** @type {Map<Definition, Draft>} so that switching to another puzzle loses nothing */
  #drafts = new Map();
  /** @type {Promise<void> | undefined} until the session has caught up with the form */
  #opening;
  ownPuzzles = new OwnPuzzles();
  #session;

  /**
   * @param {Session} session
   * @param {Definition[]} puzzles
   */
  constructor(session, puzzles) {
    super();
    this.#session = session;
    this.puzzles = puzzles;
    this.definition = puzzles[0];
  }

  /** @param {Definition} definition */
  #draft(definition) {
    const draft = this.#drafts.get(definition) ?? this.#firstDraft(definition);
    this.#drafts.set(definition, draft);
    return draft;
  }

  /** @type {(definition: Definition) => Draft} */
  #firstDraft(definition) {
    const [{ fields, source } = { fields: exampleOf(definition) }] = this.ownPuzzles.drafts(definition);
    return { fields, source, replaced: [] };
  }

  /** A new object after every change. */
  get fields() {
    return this.#draft(this.definition).fields;
  }

  /** Whether the last change was typed, and not written over the reader's text. */
  get isTyped() {
    return Boolean(this.#draft(this.definition).isTyped);
  }

  /** Resolves once the session has opened the text so far, or refused it. */
  async caughtUp() {
    await this.#opening;
  }

  get canUndo() {
    return this.#draft(this.definition).replaced.length > 0;
  }

  /**
   * Takes in what the reader typed. The field's own undo takes that back, unless Undo has older text to bring back.
   * @param {Fields} changes
   * @param {boolean} composing
   * @param {Fields} [before] what Undo should bring back, if the page has changed other fields for the reader
   */
  type(changes, composing, before) {
    const { fields, replaced, isTyped } = this.#draft(this.definition);
    const undone = before ?? (replaced.length > 0 && !isTyped ? fields : undefined);
    const older = undone && !replaced.includes(undone) ? [...replaced, undone] : replaced;
    this.#edit({ fields: { ...fields, ...changes }, replaced: older, isTyped: true }, composing);
  }

  /**
   * Writes over the reader's text.
   * @param {Fields} changes
   * @param {Fields} [before] what Undo should bring back
   * @param {Notice[]} [notices]
   */
  replace(changes, before = this.fields, notices = []) {
    const { fields, replaced } = this.#draft(this.definition);
    if (Object.entries(changes).every(([name, text]) => fields[name] === text)) return;
    const older = replaced.at(-1) === before ? replaced : [...replaced, before];
    const isAmended = Object.keys(fields).some((name) => !(name in changes));
    this.#edit({ fields: { ...fields, ...changes }, replaced: older, isAmended }, false, notices);
  }

  /**
   * Writes over a whole puzzle, of any kind, with one that was pasted into a field.
   * @param {{ link: LinkState, notices: Notice[] }} pasted
   * @param {Fields} before the form's text, before the paste was in it
   */
  replaceWhole({ link: { definition, fields }, notices }, before) {
    const { replaced } = this.#draft(this.definition);
    this.#drafts.set(this.definition, { fields: before, replaced: replaced.filter((one) => one !== before) });
    this.definition = definition;
    this.#edit(
      { fields, replaced: [...this.#draft(definition).replaced, this.fields], isPasted: true },
      false,
      notices,
    );
  }

  /** @param {Fields} fields of a puzzle to play with its answer hidden; Undo brings back the text before */
  setChallenge(fields) {
    const { replaced, challenge } = this.#draft(this.definition);
    // Undo would show an earlier challenge solved, so it passes over those.
    this.#edit({
      fields: { ...fields },
      replaced: challenge ? replaced : [...replaced, this.fields],
      challenge: true,
    });
  }

  undo() {
    const { replaced, isAmended } = this.#draft(this.definition);
    const fields = replaced.at(-1);
    if (fields) this.#edit({ fields: { ...fields }, replaced: replaced.slice(0, -1), isAmended });
  }

  /** @param {Definition} definition */
  switchTo(definition) {
    if (definition === this.definition) return;
    const { hidesAnswer, parts } = this.#session;
    // Switching to another puzzle is not giving up.
    if (!this.#opening && parts?.context.definition === this.definition)
      this.#draft(this.definition).challenge = hidesAnswer;
    this.definition = definition;
    this.#edit(this.#draft(definition));
  }

  /** @type {(link: LinkState, notices: Notice[]) => Promise<void>} */
  visit(link, notices) {
    this.definition = link.definition;
    this.#drafts.set(link.definition, {
      fields: link.fields,
      replaced: [],
      challenge: link.challenge,
      source: link.source,
    });
    this.ownPuzzles.endTyping();
    return this.#open(link, { cause: "history", notices });
  }

  /** @type {(draft: Draft, composing?: boolean, notices?: Notice[]) => void} */
  #edit(draft, composing = false, notices = []) {
    const { definition } = this;
    const { fields, challenge } = draft;
    const { search, notation } = this.#session;
    const view = challenge ? "play" : this.#session.view;
    const onUnsaved = () => {
      this.#session.notify({ code: "puzzle-not-saved" });
      this.#session.change();
    };
    const before = this.#draft(definition);
    if (draft !== before) draft.source = this.ownPuzzles.keep(definition, draft, before, onUnsaved);
    this.#drafts.set(definition, draft);
    const { algorithm, estimate, picture } = search;
    const link = {
      definition,
      fields,
      source: draft.source,
      view,
      challenge,
      notation,
      algorithm,
      estimate,
      picture,
    };
    this.#open(link, { cause: "edit", tentative: composing, notices });
  }

  /** @type {(link: LinkState, options: OpenOptions) => Promise<void>} */
  async #open(link, options) {
    const { definition, view, challenge } = link;
    this.composing = Boolean(options.tentative);
    this.dispatchEvent(new Event("edit"));
    const { parts, isChallenge } = this.#session;
    // Bad text must not leave the page blank, showing another puzzle, or in a challenge that Back has left.
    const needsFallback =
      parts?.context.definition !== definition || (isChallenge && options.cause === "history");
    const fallback = needsFallback
      ? { definition, view, challenge, fields: exampleOf(definition) }
      : undefined;
    const opening = this.#session.open(link, { ...options, fallback });
    this.#opening = opening;
    await opening;
    if (opening !== this.#opening) return;
    this.#opening = undefined;
    if (link.source?.puzzles) this.#takeSource();
  }

  /** The form's text is known only now that the file has been read. */
  #takeSource() {
    const { link } = this.#session;
    if (!link?.source) return;
    const { definition, fields, source, challenge } = link;
    const { replaced } = this.#draft(this.definition);
    this.definition = definition;
    this.#drafts.set(definition, { fields, source, challenge, replaced });
    this.dispatchEvent(new Event("edit"));
  }
}
