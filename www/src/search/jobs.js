// The search view's work in the worker. It keeps a recording of one search, which shows any step.
import { Mapper, Recording, Search } from "../../generated/hopcross_wasm.js";
import { MAX_STATES, MAX_STEPS } from "./limits.js";

/** @import { Atlas, SearchAlgorithm, SearchEvent, Snapshot } from "../../generated/hopcross_wasm.js" */
/** @import { Desk } from "../engine/desk.js" */

/** @typedef {{ algorithm: SearchAlgorithm, estimate: "simple" | "strong" }} Method */
/** @typedef {Snapshot & { finished: boolean, marks: number[] }} Moment */

/** A shorter run is repeated, because browsers coarsen their clocks. */
const MEASURABLE_MS = 8;

/** @type {WeakMap<Recording, string>} */
const methodOf = new WeakMap();

/** @type {(desk: Desk, method: Method) => Recording} */
const record = (desk, { algorithm, estimate }) =>
  new Recording(desk.pool, desk.puzzle, algorithm, estimate, MAX_STEPS, MAX_STATES);

/** @type {(desk: Desk, method: Method) => Recording} begun again if the one kept is of another search */
function keptRecording(desk, method) {
  const name = `${method.algorithm} ${method.estimate}`;
  const kept = () => desk.keep("recording", () => record(desk, method));
  if ((methodOf.get(kept()) ?? name) !== name) desk.discard("recording");
  methodOf.set(kept(), name);
  return kept();
}

/**
 * Runs a search of its own to the first solution.
 * @param {Desk} desk
 * @param {Method} method
 */
function* race(desk, method) {
  const recording = record(desk, method);
  try {
    for (let ms = 0; ; yield) {
      const began = performance.now();
      const arrived = recording.seek(0, true, desk.sliceMs);
      ms += performance.now() - began;
      if (arrived) return { search: recording.snapshot(), ms };
    }
  } finally {
    recording.free();
  }
}

export const jobs = {
  /**
   * One slice of work towards a step, or the first solution after it. The page asks again for as
   * long as it still wants that step.
   * @param {Desk} desk
   * @param {Method} method
   * @param {{ step: number, toSolution?: boolean, watched: string[], reportPassing: boolean }} wanted
   *   with the states to mark
   * @returns {{ arrived: boolean, moment?: Moment }}
   */
  searchTowards(desk, method, { step, toSolution = false, watched, reportPassing }) {
    const recording = keptRecording(desk, method);
    const arrived = recording.seek(Math.min(step, MAX_STEPS), toSolution, desk.sliceMs);
    if (!arrived && !reportPassing) return { arrived };
    const snapshot = recording.snapshot();
    const finished = snapshot.counters.steps === recording.length();
    return {
      arrived,
      moment: { ...snapshot, finished, marks: watched.map((state) => recording.mark(state)) },
    };
  },

  /** @type {(desk: Desk, method: Method, steps: number) => SearchEvent[]} without their paths */
  searchOpening(desk, { algorithm, estimate }, steps) {
    const search = new Search(desk.puzzle, algorithm, { estimate });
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
    for (; ; yield) {
      const length = keptRecording(desk, method).advance(desk.sliceMs);
      if (length) return length;
    }
  },

  /** @param {Desk} desk */
  searchEnd: (desk) => desk.discard("recording"),

  /**
   * A run to the first solution, with its mean time.
   * @param {Desk} desk
   * @param {Method} method
   */
  *searchRace(desk, method) {
    for (let runs = 1, totalMs = 0; ; runs += 1) {
      const { search, ms } = yield* race(desk, method);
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
