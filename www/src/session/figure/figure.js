import { faultOf } from "../../worker/connection.js";
import { isSearchFigure } from "../figure-link.js";
import { Latest } from "../latest.js";
import { lineOnShow, SOURCES } from "./sources.js";

/** @import { FigureRequest } from "../figure-link.js" */
/** @import { Session } from "../session.js" */
/** @import { Shown, Source } from "./sources.js" */

/** @param {FigureRequest} request */
const needsAnswer = ({ name, at, step }) =>
  name === "solution" || name === "paths" || (!isSearchFigure(name) && !at && Boolean(step));

/** The data of the one picture that a session's link asks for, kept up to date. The session fires "figure" and "figure-fault". */
export class Figure {
  /** @type {import("../../diagram/figures/data.js").FigureData | undefined} */
  data;
  /** @type {FigureRequest | undefined} the one that the data is for */
  request;
  /** @type {Source | undefined} */
  source;
  /** @type {import("../../types.js").Fault | undefined} */
  fault;
  /** @type {number | undefined} where the user has put a search's slider */
  step;
  /** The pointer is down on the slider. */
  isHeld = false;
  /** For Share's preview: a search is laid out as if it stopped where its slider stands. */
  endsAtSlider = false;
  /** @type {unknown[]} what the source was made from */
  #inputs = [];
  /** @type {unknown} the solver's search, if this figure stopped it */
  #pausedSolver;
  #making = new Latest();
  /** @type {"idle" | "fetching" | "outdated"} data is fetched once at a time, and again if anything changed meanwhile */
  #fetch = "idle";
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    const follow = () => queueMicrotask(() => this.#follow());
    for (const type of ["change", "frame"]) session.addEventListener(type, follow);
    follow();
  }

  /** Call only while there is data. */
  get #shown() {
    return /** @type {Shown} */ (this.#session);
  }

  /** A solution's positions are this playhead's. */
  get playhead() {
    return this.source && this.data?.kind === "solution" ? lineOnShow(this.#shown).playhead : undefined;
  }

  /** The one whose data is on show. */
  async shownSource() {
    return this.endsAtSlider && this.step ? this.source?.until?.(this.step) : this.source;
  }

  /** @param {number} step of a search */
  seek(step) {
    this.step = step;
    this.#refresh();
  }

  /** @param {boolean} isHeld */
  hold(isHeld) {
    this.isHeld = isHeld;
    this.#session.emit("figure");
  }

  retry() {
    this.#inputs = [];
    this.#follow();
  }

  #follow() {
    const { parts, figureRequest: request } = this.#session;
    const inputs = [parts, parts?.search, request];
    const isSame = inputs.every((input, index) => input === this.#inputs[index]);
    // The last picture stays until the next is ready, unless it is of another puzzle.
    if (parts !== this.#inputs[0] || !request) this.data = undefined;
    this.#inputs = inputs;
    this.#pauseSolver(Boolean(request && !needsAnswer(request)));
    if (isSame) return void (this.source && this.#refresh());
    const signal = this.#making.next();
    this.source = this.fault = undefined;
    this.step = request?.position;
    this.#session.emit("figure");
    if (parts && request) this.#catchingFaults(() => this.#make(request, signal));
  }

  /** @type {(request: FigureRequest, signal: AbortSignal) => Promise<void>} */
  async #make(request, signal) {
    const { name, step } = request;
    const source = await SOURCES[name](this.#shown, request, signal);
    signal.throwIfAborted();
    this.source = source;
    const { context } = this.#shown.parts;
    if (step && step > (source.steps ?? step)) context.notify({ code: "step-past-end", step });
    // A game opens at its end, but an animation should not.
    const { isGame, playhead } = lineOnShow(this.#shown);
    if (isGame && name === "solution" && step === undefined) {
      if (this.#session.autoplay) playhead.autoplay();
      else playhead.seek(0);
    }
    context.change();
  }

  /**
   * A hard puzzle would keep a phone busy for an answer that the figure never shows.
   * @param {boolean} shouldPause
   */
  #pauseSolver(shouldPause) {
    const solving = this.#session.parts?.solving;
    if (shouldPause && solving?.running && solving.answer) {
      this.#pausedSolver = solving;
      solving.cancel();
    } else if (!shouldPause && solving && solving === this.#pausedSolver) {
      this.#pausedSolver = undefined;
      solving.start();
    }
  }

  async #refresh() {
    if (this.#fetch !== "idle") {
      this.#fetch = "outdated";
      return;
    }
    do {
      this.#fetch = "fetching";
      const { source, step } = this;
      const [, , request] = /** @type {[unknown, unknown, FigureRequest]} */ (this.#inputs);
      await this.#catchingFaults(async () => {
        if (!this.#session.parts || (!this.#session.visible && this.data)) return;
        const data = await (await this.shownSource())?.dataAt(step);
        if (data && source === this.source) [this.data, this.request] = [data, request];
      });
    } while (this.#fetch !== "fetching");
    this.#fetch = "idle";
  }

  /** @param {() => Promise<void>} work */
  async #catchingFaults(work) {
    try {
      await work();
    } catch (error) {
      const fault = faultOf(error);
      if (fault && !this.fault) this.#session.emit("figure-fault", fault);
      this.fault ??= fault;
      if (fault) this.data = undefined;
    }
    this.#session.emit("figure");
  }
}

/** @param {Session} session */
export const figureOf = (session) => (session.added.figure ??= new Figure(session));
