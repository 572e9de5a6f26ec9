// Runs a program on the core's cases, until the core has its verdict.
import { isBeyondBrowser, runProgram } from "../../python/python.js";

/** @import { Report } from "../../../generated/hopcross_wasm.js" */
/** @import { Execution } from "../../python/python.js" */
/** @import { Puzzle } from "../../types.js" */
/** @import { Run } from "../../worker/judge-jobs.js" */
/** @import { Work } from "./task.js" */

/**
 * @typedef {object} Test
 * @property {"test"} type
 * @property {string} source
 * @property {number} seed
 * @property {Report} [report] so far
 * @property {Execution} [execution] of the report's failing case
 * @property {Execution} [unjudged] the run that the browser could not finish, before any case had failed
 * @property {boolean} [isFinished]
 */

export const CASE_MS = 5000;

/**
 * @param {Test} test filled in as it goes
 * @param {Puzzle["kind"]} kind
 * @param {import("../../worker/connection.js").Connect} connect
 * @param {Work} work
 */
export async function runTest(test, kind, connect, { signal, report, python }) {
  // One of its own, so that the reader can open other puzzles meanwhile.
  const connection = connect(/** @type {Puzzle} */ ({ kind }));
  /** @type {Run[]} */
  const runs = [];
  /** @param {number} leftOut how many runs the worker should already have */
  const judge = (leftOut) => connection.run("judge", [test.seed, leftOut, runs.slice(leftOut)], { signal });
  try {
    for (let last; ; ) {
      // A worker that has been replaced needs every run again.
      const state = (await judge(Math.max(0, runs.length - 1))) ?? (await judge(0));
      if (!state) continue;
      if (state.report.failed?.run === runs.length - 1) test.execution = last;
      if (last) test.report = state.report;
      test.isFinished = !state.next;
      if (!state.next) return;
      await python();
      const { passed, total, failed } = state.report;
      report(failed ? { phase: "shrinking" } : { phase: "testing", done: passed, total });
      last = await runProgram(test.source, state.next.input, state.outputLimit, { signal, timeMs: CASE_MS });
      if (isBeyondBrowser(last) && !failed) test.unjudged = last;
      if (last.ending === "stopped" || isBeyondBrowser(last)) return;
      runs.push({ ending: last.ending, output: last.output, ms: last.ms });
    }
  } finally {
    connection.close();
  }
}
