/// <reference lib="esnext.disposable" />
// The types of solver.js. What assets/core.d.ts has beyond these is not public.
export type {
  Answer,
  Budget,
  Count,
  Limits,
  Page,
  Puzzle,
  Refusal,
  SearchAlgorithm,
  SearchCounters,
  SearchEvent,
  SearchOptions,
  SolutionSet,
  Status,
  Step,
} from "./assets/core.js";
export { Search, Solutions, Solver, solve, step } from "./assets/core.js";

/** Loads the wasm, once. Await it before anything else. */
export default function init(): Promise<void>;
