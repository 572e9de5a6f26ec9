// Calls a reader's h on every state, and has the core hold it against the truth and run A* with it.
import { evaluateHeuristic } from "../../../python/python.js";
import { faultOf } from "../../../worker/connection.js";

/** @import { Assessment } from "../../../../generated/hopcross_wasm.js" */
/** @import { Execution } from "../../../python/python.js" */
/** @import { Parts } from "../../../session/parts.js" */
/** @import { Result } from "../../../worker/connection.js" */
/** @import { Method } from "../../../worker/search-jobs.js" */
/** @import { Work } from "../task.js" */

/** @typedef {{ method: Method, assessment: Assessment, race?: Result<"searchRace"> }} Entry */
/**
 * @typedef {object} Trial
 * @property {"trial"} type
 * @property {string} source
 * @property {Parts} parts of the puzzle that it ran on
 * @property {boolean} [isTooLarge]
 * @property {Execution} [execution]
 * @property {Entry[]} entries the reader's h, then the puzzle's own estimates
 */

export const TRIAL_MS = 120_000;

let lastId = 0;
/** @type {Map<string, Parts["heuristic"]>} the last that was tried on each puzzle */
const tried = new Map();

/** @param {Parts} parts */
export const keyOf = ({ context }) => JSON.stringify(context.puzzle);

/** @param {Parts} parts a puzzle that is opened again, as by Back, has new ones */
export function restoreHeuristic(parts) {
  parts.heuristic = tried.get(keyOf(parts));
}

/** @type {(trial: Trial, work: Work) => Promise<void>} fills `trial` in as it goes */
export async function runTrial(trial, { signal, report, python }) {
  const { connection, puzzle, kind } = trial.parts.context;
  // First, so that Python is not downloaded for nothing.
  const space = await connection.run("allStates", [], { signal }).catch((error) => {
    if (faultOf(error)?.code !== "out-of-memory") throw error;
  });
  trial.isTooLarge = !space;
  if (!space) return;
  await python();
  const values = new Float64Array(space.states.split("\n").length);
  let done = 0;
  /** @type {(sofar?: Execution, more?: Float64Array) => void} */
  const onNews = (_, more) => {
    if (more) values.set(more, done);
    done += more?.length ?? 0;
    report({ phase: "evaluating", done, total: values.length });
  };
  onNews();
  trial.execution = await evaluateHeuristic(
    trial.source,
    { ...space, puzzle },
    { signal, timeMs: TRIAL_MS, onNews },
  );
  if (trial.execution.ending !== "finished") return;

  report({ phase: "comparing" });
  const assessment = await connection.run("assess", [values], { signal });
  const own = { id: ++lastId, values, isAdmissible: !assessment.overestimate };
  /** @type {Entry[]} */
  const entries = [{ method: { algorithm: "astar", estimate: "simple", own }, assessment }];
  for (const estimate of kind.search.estimates)
    entries.push({
      method: { algorithm: "astar", estimate },
      assessment: await connection.run("assess", [estimate], { signal }),
    });
  trial.entries = entries;
  tried.set(keyOf(trial.parts), own);
  restoreHeuristic(trial.parts);
  for (const entry of entries) {
    report({ phase: "comparing" });
    entry.race = await connection.run("searchRace", [entry.method], { signal });
  }
}
