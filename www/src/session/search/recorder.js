import { GRAPH_STATES } from "../../worker/search-limits.js";

/** @import { StateGraph } from "../../../generated/hopcross_wasm.js" */
/** @import { Arguments, Result } from "../../worker/connection.js" */
/** @import { Method, Moment } from "../../worker/search-jobs.js" */

/** @typedef {Result<"searchToFirstSolution">} Outcome */

/** @param {Method} method */
export const keyOf = ({ algorithm, estimate, own }) => `${algorithm} ${estimate} ${own?.id}`;

/** One puzzle's teaching searches. All who need them ask this, which keeps what takes seconds to find. */
export class Recorder {
  /** @type {StateGraph | undefined} */
  graph;
  /** @type {string[]} the states that a picture of the graph needs marks for */
  watched = [];
  /** @type {Map<string, Outcome>} */
  #outcomes = new Map();
  /** @type {Promise<unknown>} the worker has one recording for a puzzle, so seeks take turns */
  #lastSeek = Promise.resolve();
  #context;

  /** @param {import("../parts.js").Basis} context */
  constructor(context) {
    this.#context = context;
  }

  /** @param {AbortSignal} signal */
  async fetchGraph(signal) {
    const { connection, kind, puzzle } = this.#context;
    if (this.graph) return this.graph;
    const graph = await connection.run("searchStateGraph", [GRAPH_STATES], { signal });
    this.watched = [...graph.states.map(({ state }) => state), ...(kind.search.cells?.(puzzle) ?? [])];
    this.graph = graph;
    return graph;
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

  /** @type {(method: Method, step: number, watched: string[], signal: AbortSignal) => Promise<Moment>} or its last, if it is shorter */
  momentAt(method, step, watched, signal) {
    const seek = async () => {
      for (;;) {
        const { moment } = await this.towards(
          method,
          { step: Math.max(1, step), watched, reportPassing: false },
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
