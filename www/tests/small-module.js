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
  function withCache(puzzle, use) {
    const cache = new core.PuzzleCache(puzzle, pool);
    try {
      return use(cache);
    } finally {
      cache.free();
    }
  }
  function solve(puzzle) {
    const solver = withCache(puzzle, (cache) => cache.solver([], 0));
    solver.advance(10_000);
    const [answer] = core.progressOf(solver);
    solver.free();
    return answer;
  }
  function step(puzzle, state, move) {
    const made = withCache(puzzle, (cache) => cache.play(state, move));
    return made.states ? { ok: true, state: made.states[1] } : { ok: false, reason: made };
  }
  return { solve, step, Solutions };
}
