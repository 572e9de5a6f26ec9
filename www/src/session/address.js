import { chooseLanguage } from "../i18n/index.js";
import { PAGE_VIEWS, readLink, writeLink } from "./link.js";

/** @import { Editor } from "./editor.js" */
/** @import { Unshared } from "./link.js" */
/** @import { Session } from "./session.js" */

/** @typedef {{ link: string, state: Unshared | undefined, isNewEntry: boolean, isMoving: boolean }} Change */
/**
 * The browser's address bar, and its history.
 * @typedef {object} AddressBar
 * @property {() => { parameters: import("./parameters.js").Parameters, state?: Unshared }} read
 * @property {(parameters: Record<string, string>) => string} linkTo
 * @property {(change: Change) => void} write
 * @property {() => void} discard drops any change that is still waiting
 */

/** Typing after a pause this long is a new puzzle. */
const TYPING_PAUSE_MS = 15_000;
/** A change in these alone is not worth an entry for Back. */
const MINOR = ["step", "speed", "moves", "lang", "notation", "algorithm", "estimate", "picture"];
/** Besides its fields, these tie a link to one puzzle. */
const PLACES = ["src", "challenge", "solution", "step", "moves", "algorithm"];

/** @param {Record<string, string>} parameters */
const subjectOf = (parameters) =>
  JSON.stringify(Object.entries(parameters).filter(([name]) => !MINOR.includes(name)));

/** Keeps the address bar and the session in step, both ways. */
export class Address {
  /** @type {{ subject: string, picture?: string, isValid: boolean, isBeingTyped: boolean } | undefined} unknown while an address is being opened */
  #entry;
  /** @type {"typing" | "other" | undefined} what the reader did since the last new entry */
  #action;
  #actedAt = 0;
  /** @type {Promise<void> | undefined} */
  #opening;
  #bar;
  #session;
  #editor;

  /**
   * @param {Session} session
   * @param {Editor} editor
   * @param {AddressBar} bar
   */
  constructor(session, editor, bar) {
    this.#session = session;
    this.#editor = editor;
    this.#bar = bar;
    /** The `lang` parameter, if the address should have one. */
    this.lang = chooseLanguage([bar.read().parameters.parameter("lang")]);
    for (const type of ["change", "progress"])
      session.addEventListener(type, () => queueMicrotask(() => this.write(session.isMoving)));
  }

  /** What the address bar should hold at this moment. */
  get link() {
    return this.#bar.linkTo(this.parameters);
  }

  /** @returns {Record<string, string>} those of a link to this moment */
  get parameters() {
    const { link } = this.#session;
    return { ...(link && writeLink(link)), ...(this.lang && { lang: this.lang }) };
  }

  /** @param {import("./parameters.js").Parameters} parameters if they say nothing of the puzzle but its kind, it is the last that was typed */
  #read(parameters) {
    const { puzzles, ownPuzzles } = this.#editor;
    const read = readLink(parameters, puzzles, PAGE_VIEWS);
    const { definition } = read.link;
    const isBare = ![...Object.keys(definition.fields), ...PLACES].some((name) => parameters.parameter(name));
    const saved = isBare && ownPuzzles.typed(definition)[0];
    if (!saved) return read;
    return readLink(
      { ...parameters, parameter: (name) => saved[name] ?? parameters.parameter(name) },
      puzzles,
      PAGE_VIEWS,
    );
  }

  /** Shows what the address holds. */
  async open() {
    const { parameters, state } = this.#bar.read();
    const { link, notices } = this.#read(parameters);
    const lang = parameters.parameter("lang");
    if (lang && !chooseLanguage([lang]))
      notices.push({ code: "bad-parameter", name: "lang", value: lang, allowed: ["en", "zh"] });
    this.#bar.discard();
    this.#action = this.#entry = undefined;
    const opening = this.#editor.visit({ ...link, unshared: state }, notices);
    this.#opening = opening;
    await opening;
    if (opening !== this.#opening) return;
    this.#opening = undefined;
    // If the reader has gone on in the meantime, the address as it came keeps its entry.
    this.#entry = { subject: subjectOf(writeLink(link)), isValid: true, isBeingTyped: false };
    this.write();
  }

  /**
   * Call for each click, key, input and paste.
   * @type {(action: { type: string, timeStamp: number, isTyping: boolean }) => void} the last, if it is in a field of the form
   */
  noteAction({ type, timeStamp, isTyping }) {
    const endsTyping = type === "paste" || timeStamp - this.#actedAt > TYPING_PAUSE_MS;
    if (endsTyping || (!isTyping && type !== "keydown")) {
      if (this.#entry) this.#entry.isBeingTyped = false;
      this.#editor.ownPuzzles.endTyping();
    }
    this.#actedAt = timeStamp;
    this.#action = isTyping ? "typing" : "other";
  }

  /** @param {boolean} [isMoving] */
  write(isMoving = false) {
    const [entry, { link }] = [this.#entry, this.#session];
    if (!entry || !link) return;
    const { parameters } = this;
    const subject = subjectOf(parameters);
    const isValid = !this.#session.fault;
    // Typing rewrites its own entry, but a typo must not overwrite the valid puzzle before it.
    const rewrites = entry.isBeingTyped && (isValid || !entry.isValid);
    // Compare's rows lead away from it, like links.
    const { picture } = parameters;
    const hasLeft = subject !== entry.subject || (entry.picture === "compare" && picture !== entry.picture);
    // Only what the reader did makes an entry; the solver settling on a solution does not.
    const isNew = hasLeft && Boolean(this.#action) && !rewrites;
    this.#entry = {
      subject,
      picture,
      isValid,
      isBeingTyped: isNew ? this.#action === "typing" : entry.isBeingTyped,
    };
    if (isNew) this.#action = undefined;
    this.#bar.write({
      link: this.#bar.linkTo(parameters),
      state: link.unshared,
      isNewEntry: isNew,
      isMoving,
    });
  }
}
