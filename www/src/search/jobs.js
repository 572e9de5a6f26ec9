// The search view's work in the worker. No trace is kept: a search is deterministic, so an earlier
// step is reached by running it again.
import { Mapper, markOf, searchIn, skipTo, snapshotOf } from "../../generated/hopcross_wasm.js";
import { MAX_STATES, MAX_STEPS } from "./limits.js";

/** @import { Atlas, Search, SearchAlgorithm, SearchEvent, Snapshot } from "../../generated/hopcross_wasm.js" */
/** @import { Desk } from "../engine/desk.js" */

/** @typedef {{ algorithm: SearchAlgorithm, estimate: "simple" | "strong" }} Method */
/** @typedef {Snapshot & { finished: boolean, marks: number[] }} Moment */

/** A shorter run is repeated, because browsers coarsen their clocks. */
const MEASURABLE_MS = 8;
/** The worker waits while the page draws a report, so reports are few. */
const NEWS_MS = 250;

/** @type {WeakMap<Search, string>} */
const methodOf = new WeakMap();

/** @type {(desk: Desk, method: Method) => Search} */
const begin = (desk, { algorithm, estimate }) =>
  searchIn(desk.pool, desk.puzzle, algorithm, { estimate, maxSteps: MAX_STEPS }, MAX_STATES);

/**
 * The desk's own search, begun again if it is another one or has gone past `step`.
 * @type {(desk: Desk, method: Method, step: number) => Search}
 */
function searchBefore(desk, method, step) {
  const name = `${method.algorithm} ${method.estimate}`;
  const kept = () => desk.keep("search", () => begin(desk, method));
  if ((methodOf.get(kept()) ?? name) !== name || kept().counters().steps > step) desk.discard("search");
  methodOf.set(kept(), name);
  return kept();
}

/**
 * Runs a search of its own to the end, or to the first solution.
 * @param {Desk} desk
 * @param {Method} method
 * @param {boolean} firstSolution
 */
function* runAlone(desk, method, firstSolution) {
  const search = begin(desk, method);
  try {
    for (let ms = 0; ; yield) {
      const began = performance.now();
      const done = skipTo(search, MAX_STEPS, firstSolution, desk.sliceMs);
      ms += performance.now() - began;
      if (done) return { search: snapshotOf(search), ms };
    }
  } finally {
    search.free();
  }
}

export const jobs = {
  /**
   * The search after `step` steps, or at the first solution after that. Reports what it passes.
   * @param {Desk} desk
   * @param {Method} method
   * @param {{ step: number, toSolution: boolean, watched: string[] }} wanted with the states to mark
   * @returns {Generator<Moment | undefined, Moment>}
   */
  *searchAt(desk, method, { step, toSolution, watched }) {
    const target = Math.min(step, MAX_STEPS);
    const search = () => searchBefore(desk, method, MAX_STEPS);
    const moment = (paused = search()) => ({
      ...snapshotOf(paused),
      finished: paused.finished,
      marks: watched.map((state) => markOf(paused, state)),
    });
    let reportedAt = performance.now();
    const news = () => {
      if (performance.now() - reportedAt < NEWS_MS) return undefined;
      reportedAt = performance.now();
      return moment();
    };
    while (!skipTo(searchBefore(desk, method, target), target, false, desk.sliceMs)) yield news();
    while (toSolution && !skipTo(search(), MAX_STEPS, true, desk.sliceMs)) yield news();
    return moment();
  },

  /** @type {(desk: Desk, method: Method, steps: number) => SearchEvent[]} without their paths */
  searchOpening(desk, method, steps) {
    const search = begin(desk, method);
    try {
      return search.step(steps).map((event) => ({ ...event, path: null }));
    } finally {
      search.free();
    }
  },

  /**
   * @param {Desk} desk
   * @param {Method} method
   */
  *searchLength(desk, method) {
    return (yield* runAlone(desk, method, false)).search.counters.steps;
  },

  /**
   * A run to the first solution, with its mean time.
   * @param {Desk} desk
   * @param {Method} method
   */
  *searchRace(desk, method) {
    for (let runs = 1, totalMs = 0; ; runs += 1) {
      const { search, ms } = yield* runAlone(desk, method, true);
      totalMs += ms;
      if (totalMs >= MEASURABLE_MS)
        return { ...search.counters, ending: search.event.kind, ms: totalMs / runs };
      if (runs % 16 === 0) yield;
    }
  },

  /**
   * @param {Desk} desk
   * @param {number} listed the most states to list
   * @returns {Generator<undefined, Atlas>}
   */
  searchAtlas: (desk, listed) => desk.finish(new Mapper(desk.pool, desk.puzzle, MAX_STATES, listed)),
};
