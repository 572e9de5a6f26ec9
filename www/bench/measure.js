// Runs one of the benchmark's jobs in wasm, in the same way as crates/bench/src/native.rs.

/**
 * @typedef {typeof import("../generated/hopcross_wasm.js")} Api
 * @typedef {import("../generated/hopcross_wasm.js").Puzzle} Puzzle
 * @typedef {{ puzzle: Puzzle, count: boolean, checkpoints: number[] }} Job
 */

/** Anything quicker than this is timed by repeating it, in batches of this length. */
const BATCH_MS = 50;
/** More than natively, because the first ones run before the optimising compiler has. */
const BATCHES = 6;

/**
 * @param {string} solverUrl
 * @param {Job} job
 * @param {() => number} now
 */
export async function measure(solverUrl, job, now = () => performance.now()) {
  const { api, memory } = await load(solverUrl);
  const start = now();
  let [ms, longestSliceMs] = [0, 0];
  /** @type {(checkpoint: number, advance: () => boolean) => void} */
  const workUntil = (checkpoint, advance) => {
    for (let finished = false; !finished && ms < checkpoint; ) {
      const before = ms;
      finished = advance();
      ms = now() - start;
      longestSliceMs = Math.max(longestSliceMs, ms - before);
    }
  };

  if (job.count) {
    const solutions = new api.Solutions(job.puzzle);
    workUntil(job.checkpoints[0], () => solutions.count(0).done);
    const { count, exact } = solutions.count(0);
    const peakBytes = memory.buffer.byteLength;
    return { answers: [], count: exact ? count : null, ms, longestSliceMs, peakBytes };
  }
  const solver = new api.Solver(job.puzzle);
  const answers = job.checkpoints.map((checkpoint) => {
    workUntil(checkpoint, () => solver.advance(0));
    return solver.best();
  });
  solver.free();
  const peakBytes = memory.buffer.byteLength;
  return { answers, ms: steadied(ms, () => api.solve(job.puzzle), now), longestSliceMs, peakBytes };
}

/**
 * The public API does not show its memory, so this watches the module being made.
 * @param {string} solverUrl
 * @returns {Promise<{ api: Api, memory: WebAssembly.Memory }>}
 */
async function load(solverUrl) {
  /** @type {Promise<WebAssembly.WebAssemblyInstantiatedSource>[]} */
  const made = [];
  WebAssembly.instantiate = new Proxy(WebAssembly.instantiate, {
    apply: (...call) => made[made.push(Reflect.apply(...call)) - 1],
  });
  const api = await import(solverUrl);
  await api.default();
  const { instance } = await made[0];
  return { api, memory: /** @type {WebAssembly.Memory} */ (instance.exports.memory) };
}

/**
 * A steadier time for work that took `firstMs` once: the mean of the quickest batch.
 * @param {number} firstMs
 * @param {() => unknown} work
 * @param {() => number} now
 */
function steadied(firstMs, work, now) {
  if (firstMs > 4 * BATCH_MS) return firstMs;
  const batch = () => {
    const start = now();
    let runs = 0;
    for (; now() - start < BATCH_MS; runs++) work();
    return (now() - start) / runs;
  };
  return Math.min(...Array.from({ length: BATCHES }, batch));
}
