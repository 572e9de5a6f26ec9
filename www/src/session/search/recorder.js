/** @import { Arguments, Result } from "../../worker/connection.js" */
/** @import { Method, Moment } from "../../worker/search-jobs.js" */

/** @typedef {Result<"searchToFirstSolution">} Outcome */

/** @param {Method} method */
export const keyOf = ({ algorithm, estimate, own }) => `${algorithm} ${estimate} ${own?.id}`;

/** One puzzle's teaching searches. All who need them ask this, which keeps what takes seconds to find. */
export class Recorder {
  /** @type {Map<string, Outcome>} */
  #outcomes = new Map();
  /** @type {Promise<unknown>} the worker has one recording for a puzzle, so seeks take turns */
  #lastSeek = Promise.resolve();
  #context;

  /** @param {import("../parts.js").Basis} context */
  constructor(context) {
    this.#context = context;
  }

  /** @type {(method: Method, steps: number, signal: AbortSignal) => Promise<Result<"searchOpening">>} its first events */
  opening(method, steps, signal) {
    return this.#context.connection.run("searchOpening", [method, steps], { signal });
  }

  /** @type {(method: Method, signal: AbortSignal) => Promise<number>} in steps */
  length(method, signal) {
    return this.#context.connection.run("searchLength", [method], { signal });
  }

  /** @type {(method: Method, wanted: Arguments<"searchTowards">[1], signal: AbortSignal) => Promise<Result<"searchTowards">>} one slice of work */
  towards(method, wanted, signal) {
    return this.#context.connection.run("searchTowards", [method, wanted], { signal });
  }

  /** @type {(method: Method, step: number, withMarks: boolean, signal: AbortSignal) => Promise<Moment>} or its last, if it is shorter */
  momentAt(method, step, withMarks, signal) {
    const seek = async () => {
      for (;;) {
        const { moment } = await this.towards(
          method,
          { step: Math.max(1, step), withMarks, reportPassing: false },
          signal,
        );
        if (moment) return moment;
      }
    };
    const sought = this.#lastSeek.then(seek, seek);
    this.#lastSeek = sought;
    return sought;
  }

  /** @param {Method} method */
  outcomeOf(method) {
    return this.#outcomes.get(keyOf(method));
  }

  /** @type {(method: Method, signal: AbortSignal) => Promise<Outcome>} of a run to its first solution */
  async fetchOutcome(method, signal) {
    const outcome =
      this.outcomeOf(method) ??
      (await this.#context.connection.run("searchToFirstSolution", [method], { signal }));
    this.#outcomes.set(keyOf(method), outcome);
    return outcome;
  }

  /** Frees the worker's recording. */
  end() {
    return this.#context.connection.run("searchEnd", []);
  }
}
