/** @import { SearchEvent } from "../../../generated/hopcross_wasm.js" */
/** @import { Parts } from "../parts.js" */
/** @import { Method, Moment } from "../../worker/search-jobs.js" */

import { clamp } from "../../canvas/maths.js";
import { faultOf } from "../../worker/connection.js";
import { OPENING_STEPS } from "../../worker/search-limits.js";

/** The least time between steps shown during a long seek, because the worker waits while the page draws one. */
const PROGRESS_MS = 250;

/**
 * @typedef {object} Destination
 * @property {number} step
 * @property {boolean} [toSolution] the first solution after that step
 * @property {boolean} [isOpenEnded] its step is not known in advance
 */

/** One algorithm on one puzzle, and the step of it that is on show. */
export class Run {
  /** @type {Moment | undefined} */
  moment;
  /** @type {SearchEvent[] | undefined} */
  opening;
  /** @type {number | undefined} the number of steps in all, once known */
  length;
  failed = false;
  /** @type {Destination | undefined} until `moment` reaches it */
  #wanted;
  /** @type {Destination | undefined} the last that was far enough to show steps on the way */
  #distant;
  #fetching = false;
  #showsGraph = false;
  #hasAskedForMap = false;
  #closing = new AbortController();
  #recorder;
  #maps;
  #changed;

  /**
   * @param {Pick<Parts, "recorder" | "maps">} parts
   * @param {Method} method
   * @param {number} step
   * @param {() => void} changed
   */
  constructor({ recorder, maps }, method, step, changed) {
    const { signal } = this.#closing;
    this.#recorder = recorder;
    this.#maps = maps;
    this.method = method;
    this.#changed = () => signal.aborted || changed();
    this.seek(step);
    this.#attempt(async () => {
      this.opening = await recorder.opening(method, OPENING_STEPS, signal);
      this.#changed();
      this.length = await recorder.length(method, signal);
      this.#fetchMap();
    });
  }

  /** Unless it is on show, it waits until the length is known. */
  #fetchMap() {
    if (this.#hasAskedForMap) return;
    this.#hasAskedForMap = true;
    this.#attempt(async () => {
      await this.#maps.fetchSpace();
      this.watchGraph(this.#showsGraph);
    });
  }

  /** The step on show, or the one that is about to be. */
  get step() {
    const wanted = this.#wanted;
    return wanted && !wanted.isOpenEnded ? wanted.step : (this.moment?.counters.steps ?? 1);
  }

  /** The state graph also stands in for a long search's tree. */
  get #needsMap() {
    return this.#showsGraph || this.step > OPENING_STEPS;
  }

  get #lacksMarks() {
    return this.#needsMap && Boolean(this.#maps.space) && !this.moment?.marks;
  }

  get busy() {
    return Boolean(this.#wanted);
  }

  get isSeekingOpenEnded() {
    return Boolean(this.#wanted?.isOpenEnded);
  }

  /** Whether a seek is under way that is long enough for the reader to stop. */
  get isSeekingFar() {
    return this.isSeekingOpenEnded || (this.busy && this.#wanted === this.#distant);
  }

  get atEnd() {
    return this.step >= (this.length ?? Infinity) || (!this.busy && this.moment?.finished === true);
  }

  /** @param {number} step */
  seek(step) {
    this.#want({ step: clamp(step, 1, this.length ?? Number.MAX_SAFE_INTEGER) });
  }

  /** @param {number} steps backwards if negative */
  skip(steps) {
    this.seek(this.step + steps);
  }

  seekSolution() {
    this.#want({ step: this.step, toSolution: true, isOpenEnded: true });
  }

  seekEnd() {
    this.#want({ step: Infinity, isOpenEnded: true });
  }

  /** Stays at the step on show. */
  stop() {
    if (!this.#wanted) return;
    if (!this.moment || this.#lacksMarks) this.seek(this.moment?.counters.steps ?? 1);
    else this.#want(undefined);
  }

  /** @param {boolean} showsGraph */
  watchGraph(showsGraph) {
    this.#showsGraph = showsGraph;
    if (this.#needsMap) this.#fetchMap();
    if (!this.#wanted && !this.failed && this.#lacksMarks) this.seek(this.step);
  }

  close() {
    this.#closing.abort();
    this.#recorder.end().catch(faultOf);
  }

  /** @param {Destination | undefined} destination */
  #want(destination) {
    this.#wanted = destination;
    queueMicrotask(this.#changed);
    if (this.#fetching) return;
    this.#fetching = true;
    this.#attempt(async () => {
      try {
        await this.#approach();
      } finally {
        this.#fetching = false;
        this.#wanted = undefined;
      }
    });
  }

  /** Each slice of work goes towards the latest destination, so a new one never waits for an old one. */
  async #approach() {
    const { signal } = this.#closing;
    for (let shownAt = performance.now(); this.#wanted; ) {
      const wanted = this.#wanted;
      const reportPassing = performance.now() - shownAt >= PROGRESS_MS;
      const request = { ...wanted, withMarks: Boolean(this.#maps.space), reportPassing };
      const { arrived, moment } = await this.#recorder.towards(this.method, request, signal);
      if (!moment || !this.#wanted) continue;
      shownAt = performance.now();
      const isWanted = wanted === this.#wanted;
      const { steps } = moment.counters;
      // Dragging the slider shows the steps that it passes. A long way back is replayed from the start, unseen.
      const isWorthShowing = arrived
        ? isWanted || !wanted.isOpenEnded
        : isWanted && steps > (this.moment?.counters.steps ?? 0);
      if (!isWorthShowing) continue;
      this.moment = moment;
      if (!arrived) this.#distant = wanted;
      else if (isWanted) this.#wanted = this.#lacksMarks ? { step: steps } : undefined;
      this.#changed();
    }
  }

  /** @param {() => Promise<void>} work */
  async #attempt(work) {
    try {
      await work();
    } catch (error) {
      if (!faultOf(error)) return;
      this.failed = true;
    }
    this.#changed();
  }
}
