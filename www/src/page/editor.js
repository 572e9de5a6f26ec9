import { kinds } from "../puzzles/index.js";

/** @import { Fields, Notice, Place } from "../session/link.js" */
/** @import { Session } from "../session/session.js" */

/** The form's text, valid or not, and its way into the session. Fires "edit". */
export class Editor extends EventTarget {
  /** @type {Place["kind"]} */
  kind = "river";
  /** An input method is part-way through a word. */
  composing = false;
  /** @type {Partial<Record<Place["kind"], Fields>>} so that a look at the other puzzle loses nothing */
  #drafts = {};
  /** @type {Partial<Record<Place["kind"], string[]>>} the moves made in each, likewise */
  #games = {};
  #session;

  /** @param {Session} session */
  constructor(session) {
    super();
    this.#session = session;
  }

  get fields() {
    return this.#drafts[this.kind] ?? kinds[this.kind].example;
  }

  /** @returns {Place} the form's puzzle at its first step, in the view that is open */
  get #place() {
    const { view, search } = this.#session;
    return { kind: this.kind, fields: this.fields, view, ...search, step: undefined };
  }

  /**
   * @param {Fields} changes
   * @param {boolean} [composing]
   */
  edit(changes, composing = false) {
    this.composing = composing;
    this.#drafts[this.kind] = { ...this.fields, ...changes };
    return this.#open(this.#place, { keepIfSame: true, tentative: composing });
  }

  /** @param {Place["kind"]} kind */
  switchTo(kind) {
    if (kind === this.kind) return;
    const { puzzle, fault, parts } = this.#session;
    this.#games[this.kind] =
      fault || puzzle?.kind !== this.kind ? undefined : parts?.game.line.moves.slice(0, parts.game.step);
    this.kind = kind;
    this.composing = false;
    this.#open({ ...this.#place, moves: this.#games[kind] }, {});
  }

  /** @type {(place: Place, notices: Notice[]) => Promise<void>} */
  visit(place, notices) {
    this.kind = place.kind;
    this.#drafts[place.kind] = place.fields;
    this.composing = false;
    return this.#open(place, { notices });
  }

  /** @type {(place: Place, options: Parameters<Session["open"]>[1]) => Promise<void>} */
  #open(place, options) {
    const { kind, view } = place;
    this.dispatchEvent(new Event("edit"));
    return this.#session.open(place, {
      ...options,
      // Bad text must not leave the page blank, or showing the other puzzle.
      standIn: this.#session.puzzle?.kind === kind ? undefined : { kind, view, fields: kinds[kind].example },
    });
  }
}
