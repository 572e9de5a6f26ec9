// The page's side of the benchmark. It runs a job in the same way as crates/bench/src/native.rs.

/**
 * @typedef {import("../generated/hopcross_wasm.js").Puzzle} Puzzle
 * @typedef {{ puzzle: Puzzle, count: boolean, checkpoints: number[] }} Job
 */

// The public API does not show its memory, so this watches the module being made.
/** @type {Promise<WebAssembly.WebAssemblyInstantiatedSource>[]} */
const made = [];
WebAssembly.instantiate = new Proxy(WebAssembly.instantiate, {
  apply: (...call) => made[made.push(Reflect.apply(...call)) - 1],
});
/** @type {typeof import("../src/entries/api/solver.js")} */
const api = await import(new URL("../dist/solver.js", import.meta.url).href);
await api.default();
const memory = /** @type {WebAssembly.Memory} */ ((await made[0]).instance.exports.memory);

/**
 * @param {Job} job
 * @param {boolean} notesFirstSolution
 */
export function run(job, notesFirstSolution = false) {
  const start = performance.now();
  let [ms, longestSliceMs] = [0, 0];
  /** @type {(checkpoint: number, advance: () => boolean) => void} */
  const workUntil = (checkpoint, advance) => {
    for (let finished = false; !finished && ms < checkpoint; ) {
      const before = ms;
      finished = advance();
      ms = performance.now() - start;
      longestSliceMs = Math.max(longestSliceMs, ms - before);
    }
  };

  if (job.count) {
    const solutions = new api.Solutions(job.puzzle);
    workUntil(job.checkpoints[0], () => solutions.count(0).done);
    const { count, exact } = solutions.count(0);
    solutions.free();
    return { answers: [], count: exact ? count : null, longestSliceMs, peakBytes: memory.buffer.byteLength };
  }
  const solver = new api.Solver(job.puzzle);
  let firstSolutionMs = null;
  if (notesFirstSolution) {
    workUntil(job.checkpoints[0], () => solver.advance(0) || typeof solver.best().moves === "number");
    firstSolutionMs = ms;
  }
  const answers = job.checkpoints.map((checkpoint) => {
    workUntil(checkpoint, () => solver.advance(0));
    return solver.best();
  });
  solver.free();
  return { answers, firstSolutionMs, longestSliceMs, peakBytes: memory.buffer.byteLength };
}

/**
 * Does a job again and again for this long, and returns how many times.
 * @param {Job} job
 * @param {number} ms
 */
export function repeat({ puzzle, count }, ms) {
  let runs = 0;
  for (const end = performance.now() + ms; performance.now() < end; runs++) {
    if (count) {
      const solutions = new api.Solutions(puzzle);
      solutions.count();
      solutions.free();
    } else api.solve(puzzle);
  }
  return runs;
}
