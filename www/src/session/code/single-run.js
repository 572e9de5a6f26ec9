// Runs a program on the puzzle on show, and has what it prints checked.
import { runProgram } from "../../python/python.js";
import { judgeClaim } from "../claim.js";

/** @import { Execution } from "../../python/python.js" */
/** @import { Parts } from "../parts.js" */
/** @import { Work } from "./task.js" */

/**
 * @typedef {object} SingleRun
 * @property {"once"} type
 * @property {string} source
 * @property {Parts} parts of the puzzle that it ran on
 * @property {{ text: string, isWithin: boolean } | null} [contestInput]
 * @property {boolean} needsContestInput it is an example that can read nothing else
 * @property {Execution} [execution] so far
 * @property {boolean} [isFinished]
 * @property {Awaited<ReturnType<typeof judgeClaim>>} [claim] if it printed one number
 * @property {boolean} [hasSolutions]
 */

const RUN_MS = 60_000;
/** Within what Check my answer reads. */
const OUTPUT_BYTES = 200_000;

/** @param {SingleRun} run */
export const inputOf = ({ contestInput, parts }) =>
  contestInput?.text ?? `${JSON.stringify(parts.context.puzzle)}\n`;

/** @type {(run: SingleRun, onSolutions: (output: string) => void, work: Work) => Promise<void>} fills `run` in as it goes */
export async function runOnce(run, onSolutions, { signal, report, python }) {
  const { context, solving } = run.parts;
  const { connection } = context;
  run.contestInput = await connection.run("contestInput", [], { signal });
  if (run.needsContestInput && !run.contestInput) return;
  await python();
  report({ phase: "running" });
  /** @param {Execution} soFar */
  const onUpdate = (soFar) => {
    run.execution = soFar;
    report({ phase: "running" });
  };
  run.execution = await runProgram(run.source, inputOf(run), OUTPUT_BYTES, {
    signal,
    timeMs: RUN_MS,
    onUpdate,
  });
  const { ending, output } = run.execution;
  try {
    if (ending !== "finished" || !output.trim()) return;
    const { claim, reading, rivals } = await connection.run("checkAnswer", [output], { signal });
    if (claim !== null) run.claim = await judgeClaim(connection, claim, solving.answer);
    run.hasSolutions = reading !== null || rivals.length > 0;
    // Otherwise it would be blamed for rules that it was not told.
    const wasToldAll = run.contestInput?.isWithin ?? true;
    if (run.hasSolutions && wasToldAll) onSolutions(output);
  } finally {
    run.isFinished = true;
  }
}
