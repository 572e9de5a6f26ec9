// The search view's work in the worker. It keeps a recording of one search, which shows any step.
import { MAX_STATES, MAX_STEPS } from "./search-limits.js";

/** @import { Recording, StateGraph, SearchAlgorithm, SearchEvent, Snapshot } from "../../generated/hopcross_wasm.js" */
/** @import { WorkerPuzzle } from "./worker-puzzle.js" */

/** @typedef {{ algorithm: SearchAlgorithm, estimate: "simple" | "strong" }} Method */
/** @typedef {Snapshot & { finished: boolean, marks: number[] }} Moment */

/** @type {WeakMap<Recording, string>} */
const methodOf = new WeakMap();

/** @type {(held: WorkerPuzzle, method: Method) => Recording} */
const record = (held, { algorithm, estimate }) =>
  new held.core.Recording(held.pool, held.puzzle, algorithm, estimate, MAX_STEPS, MAX_STATES);

/** @type {(held: WorkerPuzzle, method: Method) => Recording} begun again if the one kept is of another search */
function keptRecording(held, method) {
  const name = `${method.algorithm} ${method.estimate}`;
  const kept = () => held.keep("recording", () => record(held, method));
  if ((methodOf.get(kept()) ?? name) !== name) held.discard("recording");
  methodOf.set(kept(), name);
  return kept();
}

export const jobs = {
  /**
   * One slice of work towards a step, or the first solution after it. The page asks again for as
   * long as it still wants that step.
   * @param {WorkerPuzzle} held
   * @param {Method} method
   * @param {{ step: number, toSolution?: boolean, watched: string[], reportPassing: boolean }} wanted
   *   with the states to mark
   * @returns {{ arrived: boolean, moment?: Moment }}
   */
  searchTowards(held, method, { step, toSolution = false, watched, reportPassing }) {
    const recording = keptRecording(held, method);
    const arrived = recording.seek(Math.min(step, MAX_STEPS), toSolution, held.sliceMs);
    if (!arrived && !reportPassing) return { arrived };
    const snapshot = recording.snapshot();
    const finished = snapshot.counters.steps === recording.length();
    return {
      arrived,
      moment: { ...snapshot, finished, marks: watched.map((state) => recording.mark(state)) },
    };
  },

  /** @type {(held: WorkerPuzzle, method: Method, steps: number) => SearchEvent[]} without their paths */
  searchOpening(held, { algorithm, estimate }, steps) {
    const search = new held.core.Search(held.puzzle, algorithm, { estimate });
    try {
      return search.step(steps).map((event) => ({ ...event, path: null }));
    } finally {
      search.free();
    }
  },

  /**
   * @param {WorkerPuzzle} held
   * @param {Method} method
   */
  *searchLength(held, method) {
    for (; ; yield) {
      const length = keptRecording(held, method).advance(held.sliceMs);
      if (length) return length;
    }
  },

  /** @param {WorkerPuzzle} held */
  searchEnd: (held) => held.discard("recording"),

  /**
   * Runs a search of its own to the first solution.
   * @param {WorkerPuzzle} held
   * @param {Method} method
   */
  *searchRace(held, method) {
    const recording = record(held, method);
    try {
      while (!recording.seek(0, true, held.sliceMs)) yield;
      const { counters, event } = recording.snapshot();
      return { ...counters, ending: event.kind };
    } finally {
      recording.free();
    }
  },

  /**
   * @param {WorkerPuzzle} held
   * @param {number} listed the most states to list
   * @returns {Generator<undefined, StateGraph>}
   */
  searchStateGraph: (held, listed) =>
    held.finish(new held.core.StateGraphBuilder(held.pool, held.puzzle, MAX_STATES, listed)),
};
