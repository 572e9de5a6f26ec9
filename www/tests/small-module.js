import { readFileSync } from "node:fs";
import { newGlue } from "../generated/new-glue.js";

/** One puzzle's small wasm module, with as much of solver.js's interface as it can give. */
export function smallModule(kind) {
  const core = newGlue();
  core.initSync({ module: readFileSync(new URL(`../generated/small/${kind}.wasm`, import.meta.url)) });
  const pool = new core.Pool(240);
  function Solutions(puzzle, set) {
    return new core.PuzzleCache(puzzle, pool).solutions(set);
  }
  return { solve: core.solve, step: core.step, Solutions };
}
