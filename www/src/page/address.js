import { linkTo, parametersOf, readPlace, writePlace } from "../session/link.js";

/** @import { Session } from "../session/session.js" */
/** @import { Editor } from "./editor.js" */

/** Safari allows 100 history changes in 30 seconds. */
const BURST = 25;
const REFILL_MS = 420;
/** Typing after a pause this long is a new puzzle. */
const TYPING_PAUSE_MS = 15_000;
/** A change in these alone is not worth an entry for Back. */
const MINOR = ["step", "moves", "lang", "algorithm", "estimate", "picture"];

/** @param {Record<string, string>} parameters */
const chapterOf = (parameters) =>
  JSON.stringify(Object.entries(parameters).filter(([name]) => !MINOR.includes(name)));

/** Keeps the address bar and the session in step, both ways. */
export class Address {
  /** @type {string | undefined} the `lang` parameter, if the address should have one */
  lang;
  /** @type {string | undefined} unknown while an address is being opened */
  #chapter;
  #visits = 0;
  #isOpening = false;
  #isTyping = false;
  #actedAt = 0;
  /** The newest entry was made by typing, so more typing rewrites it. */
  #wasTyped = false;
  /** Only what the reader did earns an entry; the solver settling on a solution does not. */
  #readerActed = false;
  #credit = BURST;
  #creditAt = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #retry;
  #session;
  #editor;

  /**
   * @param {Session} session
   * @param {Editor} editor
   */
  constructor(session, editor) {
    this.#session = session;
    this.#editor = editor;
    this.lang = parametersOf(location)("lang") ?? undefined;
    session.addEventListener("change", () => queueMicrotask(() => this.#write()));
    addEventListener("popstate", () => this.open());
    for (const type of ["click", "keydown", "input", "paste"])
      addEventListener(type, (event) => this.#noteAction(event), true);
  }

  /** The link to this moment. */
  get link() {
    return linkTo(location.href, this.#parameters);
  }

  get #parameters() {
    const { place } = this.#session;
    return { ...(place && writePlace(place)), ...(this.lang && { lang: this.lang }) };
  }

  /** Shows what the address holds. */
  async open() {
    const { place, notices } = readPlace(parametersOf(location));
    const visit = ++this.#visits;
    this.#isOpening = true;
    this.#readerActed = this.#wasTyped = false;
    await this.#editor.visit(place, notices);
    if (visit !== this.#visits) return;
    this.#isOpening = false;
    this.#write();
  }

  /** @param {Event} event */
  #noteAction({ type, target, timeStamp }) {
    if (type === "paste" || timeStamp - this.#actedAt > TYPING_PAUSE_MS) this.#wasTyped = false;
    this.#actedAt = timeStamp;
    this.#readerActed = true;
    this.#isTyping = target instanceof Element && target.matches("hop-form input[type=text]");
  }

  #write() {
    const { parts, fault } = this.#session;
    if (!parts || fault || this.#isOpening) return;
    const parameters = this.#parameters;
    const chapter = chapterOf(parameters);
    const link = linkTo(location.href, parameters);
    if (link !== location.href) {
      if (!this.#spend()) return;
      const typing = this.#isTyping;
      const isNew = chapter !== this.#chapter && this.#readerActed && !(typing && this.#wasTyped);
      history[isNew ? "pushState" : "replaceState"](null, "", link);
      if (isNew) [this.#readerActed, this.#wasTyped] = [false, typing];
    }
    this.#chapter = chapter;
  }

  /** Whether a history change is allowed now. If not, one is planned. */
  #spend() {
    const now = performance.now();
    this.#credit = Math.min(BURST, this.#credit + (now - this.#creditAt) / REFILL_MS);
    this.#creditAt = now;
    clearTimeout(this.#retry);
    if (this.#credit < 1) {
      this.#retry = setTimeout(() => this.#write(), (1 - this.#credit) * REFILL_MS);
      return false;
    }
    this.#credit -= 1;
    return true;
  }
}
