// The worker does one slice of one job for each message. The message queue is then the scheduler:
// jobs take turns, and a job that is no longer asked for has been cancelled.
import { expose } from "comlink";
import instantiate, { Pool } from "../../generated/hopcross_wasm.js";
import { jobs as coreJobs } from "./jobs.js";
import { jobs as searchJobs } from "./search-jobs.js";
import { WorkerPuzzle } from "./worker-puzzle.js";

/** @import { Fault, Puzzle } from "../types.js" */

/** Of the worker's 256 MiB; the rest is for code, stack and answers on their way out. */
const POOL_MIB = 240;
/** How long one turn of every running job takes, and so how long a new job waits. */
const ROUND_MS = 24;
const MIN_SLICE_MS = 2;

const jobs = { ...coreJobs, ...searchJobs };
/** @typedef {typeof jobs} Jobs */
/** @typedef {{ id: number, puzzleId: number, puzzle: Puzzle, name: keyof Jobs, args: unknown[] }} Request */
/** @typedef {{ done?: boolean, value?: unknown, fault?: Fault, heapBytes: number }} Reply */

/** @type {Map<number, WorkerPuzzle>} */
const puzzles = new Map();
/** @type {Map<number, { held: WorkerPuzzle, steps: Generator }>} */
const running = new Map();
/** @type {Pool} */
let pool;
/** @type {WebAssembly.Memory} */
let heap;

/** @type {(held: WorkerPuzzle, request: Request) => Generator} */
function* stepsOf(held, { name, args }) {
  const result = /** @type {(held: WorkerPuzzle, ...args: unknown[]) => any} */ (jobs[name])(held, ...args);
  return typeof result?.next === "function" ? yield* result : result;
}

const service = {
  /** @param {ArrayBuffer} wasm */
  async load(wasm) {
    heap = (await instantiate({ module_or_path: wasm })).memory;
    pool = new Pool(POOL_MIB);
  },

  /** @param {Request} request */
  begin(request) {
    const held = puzzles.get(request.puzzleId) ?? new WorkerPuzzle(request.puzzle, pool);
    puzzles.set(request.puzzleId, held);
    running.set(request.id, { held, steps: stepsOf(held, request) });
    return service.advance(request.id);
  },

  /** @type {(id: number) => Reply} */
  advance(id) {
    const job = running.get(id);
    const reply = (/** @type {object} */ news) => ({ ...news, heapBytes: heap.buffer.byteLength });
    if (!job) return reply({ done: true });
    job.held.sliceMs = Math.max(MIN_SLICE_MS, ROUND_MS / running.size);
    try {
      const progress = job.steps.next();
      if (progress.done) running.delete(id);
      return reply(progress);
    } catch (error) {
      running.delete(id);
      // Anything without a code is a crash, and the caller replaces this worker.
      if (!(error instanceof Error && "code" in error)) throw error;
      return reply({ fault: { ...error } });
    }
  },

  /** @param {number} id */
  cancel(id) {
    running.get(id)?.steps.return(undefined);
    running.delete(id);
  },

  /** @param {number} puzzleId */
  close(puzzleId) {
    const held = puzzles.get(puzzleId);
    for (const [id, job] of running) if (job.held === held) service.cancel(id);
    held?.clear();
    puzzles.delete(puzzleId);
  },
};

/** @typedef {typeof service} Service */

expose(service);
postMessage("ready");
