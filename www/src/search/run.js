/** @import { Atlas, SearchEvent } from "../../generated/hopcross_wasm.js" */
/** @import { Connection } from "../engine/connection.js" */
/** @import { Method, Moment } from "./jobs.js" */
import { faultOf } from "../engine/connection.js";
import { clamp } from "../puzzles/drawing/maths.js";

/** The events kept for drawing the tree node by node. */
export const OPENING_STEPS = 3000;
/** The most states drawn in the state graph. */
const GRAPH_STATES = 700;

/** One algorithm on one puzzle, and the step of it that is on show. */
export class Run {
  /** @type {Moment | undefined} */
  moment;
  /** @type {SearchEvent[] | undefined} */
  opening;
  /** @type {number | undefined} the number of steps in all, once known */
  length;
  /** @type {Atlas | undefined} */
  atlas;
  /** Counts the changes, for panels that are handed the same run each time. */
  news = 0;
  /** The step last asked for. `moment` catches up with it. */
  step = 1;
  /** @type {string[]} the states that `moment.marks` is about */
  marked = [];
  failed = false;
  /** @type {string[]} */
  #watched = [];
  /** @type {{ step: number, toSolution: boolean } | undefined} */
  #wanted;
  #fetching = false;
  #mapping = false;
  #ending = new AbortController();
  #changed;

  /**
   * @param {Connection} connection
   * @param {Method} method
   * @param {number} step
   * @param {() => void} changed
   * @param {Run} [before] whose state graph is kept, if the puzzle is the same
   */
  constructor(connection, method, step, changed, before) {
    this.connection = connection;
    this.method = method;
    this.#changed = () => {
      this.news += 1;
      changed();
    };
    if (before?.connection === connection) this.atlas = before.atlas;
    this.seek(step);
    const { signal } = this.#ending;
    this.#attempt(async () => {
      this.opening = await connection.run("searchOpening", [method, OPENING_STEPS], { signal });
      this.#changed();
      this.length = await connection.run("searchLength", [method], { signal });
      this.map();
    });
  }

  /** Fetches the atlas now. Unasked, that waits until the length is known. */
  map() {
    if (this.atlas || this.#mapping) return;
    this.#mapping = true;
    this.#attempt(async () => {
      this.atlas = await this.connection.run("searchAtlas", [GRAPH_STATES], { signal: this.#ending.signal });
    });
  }

  get busy() {
    return this.#fetching;
  }

  get atEnd() {
    return this.step >= (this.length ?? Infinity) || (!this.busy && this.moment?.finished === true);
  }

  /** @param {number} step */
  seek(step) {
    this.step = clamp(step, 1, this.length ?? Number.MAX_SAFE_INTEGER);
    this.#want(false);
  }

  /** @param {number} steps backwards if negative */
  skip(steps) {
    this.seek(this.step + steps);
  }

  seekSolution() {
    this.#want(true);
  }

  /** @param {string[]} states */
  watch(states) {
    if (states === this.#watched) return;
    this.#watched = states;
    if (!this.#wanted) this.#want(false);
  }

  close() {
    this.#ending.abort();
  }

  /**
   * Asks for one moment at a time, always the latest wanted, so that a scrub shows what it passes.
   * @param {boolean} toSolution
   */
  #want(toSolution) {
    this.#wanted = { step: this.step, toSolution };
    if (this.#fetching) return;
    this.#fetching = true;
    queueMicrotask(this.#changed);
    this.#attempt(async () => {
      try {
        while (this.#wanted) await this.#fetch(this.#wanted);
      } finally {
        this.#fetching = false;
      }
    });
  }

  /** @param {{ step: number, toSolution: boolean }} wanted */
  async #fetch(wanted) {
    const watched = this.#watched;
    const { signal } = this.#ending;
    /** @param {Moment} moment */
    const show = (moment) => {
      this.moment = moment;
      this.marked = watched;
    };
    /** @param {Moment} passing shown only on the way forwards: a step back is a run from the start */
    const onNews = (passing) => {
      if (passing.counters.steps <= (this.moment?.counters.steps ?? 0)) return;
      show(passing);
      this.#changed();
    };
    const moment = await this.connection.run("searchAt", [this.method, { ...wanted, watched }], {
      signal,
      onNews,
    });
    show(moment);
    if (this.#wanted === wanted) {
      this.step = moment.counters.steps;
      this.#wanted = watched === this.#watched ? undefined : { step: this.step, toSolution: false };
    }
    if (this.#wanted) this.#changed();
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
