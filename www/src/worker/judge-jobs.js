// The cases for a reader's program, and the verdict on what it printed. The page runs the program.

/** @import { Case, Ending, Report } from "../../generated/hopcross_wasm.js" */
/** @import { WorkerPuzzle } from "./worker-puzzle.js" */

/** @typedef {{ ending: Ending, output: string, ms: number }} Run */

export const jobs = {
  /**
   * Records runs, and gives the next case. Gives nothing if this worker lacks the runs that were left out.
   * @param {WorkerPuzzle} held only its kind counts
   * @param {number} seed
   * @param {number} leftOut how many runs came before these
   * @param {Run[]} runs
   * @returns {Generator<undefined, { next: Case | null, report: Report, outputLimit: number } | undefined>}
   */
  *judge(held, seed, leftOut, runs) {
    const judge = held.keep("judge", () =>
      Object.assign(new held.core.Judge(held.puzzle.kind, seed), { runs: 0 }),
    );
    if (judge.runs < leftOut) return undefined;
    for (const { ending, output, ms } of runs.slice(judge.runs - leftOut)) {
      judge.record(ending, output, ms);
      judge.runs += 1;
      if (runs.length > 1) yield;
    }
    return { next: judge.next(), report: judge.report(), outputLimit: held.core.outputLimit() };
  },

  /** @type {(held: WorkerPuzzle, seed: number) => Generator<undefined, Case[]>} */
  *cases(held, seed) {
    const cases = new held.core.Cases(held.puzzle.kind, seed);
    /** @type {Case[]} */
    const all = [];
    try {
      for (let next = cases.next(); next; next = cases.next()) {
        all.push(next);
        yield;
      }
      return all;
    } finally {
      cases.free();
    }
  },

  /** @param {WorkerPuzzle} held */
  contestInput: ({ core, puzzle }) => core.contestInput(puzzle),
};
