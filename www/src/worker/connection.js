// Everything on a page shares one worker. It starts with the first job, is replaced if it dies or
// has grown large, and ends with the last connection.
import { download, moduleFor } from "../wasm/download.js";
import { FULL } from "../wasm/names.js";
import { Thread } from "./thread.js";

/** @import { Fault, Puzzle } from "../types.js" */
/** @import { WorkerPuzzle } from "./worker-puzzle.js" */
/** @import { Jobs, Reply, Request } from "./worker.js" */

/**
 * @template {keyof Jobs} K
 * @typedef {Parameters<Jobs[K]> extends [WorkerPuzzle, ...infer Rest] ? Rest : []} Arguments
 */
/**
 * @template {keyof Jobs} K
 * @typedef {ReturnType<Jobs[K]> extends Generator<any, infer R> ? R : ReturnType<Jobs[K]>} Result
 */
/**
 * @template {keyof Jobs} K
 * @typedef {ReturnType<Jobs[K]> extends Generator<infer N> ? NonNullable<N> : never} News
 */

const ATTEMPTS = 3;
/** A wasm heap never shrinks, so past this size the worker is ended once it is idle. */
const LARGE_HEAP_BYTES = 48 << 20;
/** Long enough for the next hint or "keep searching" to reuse the work. */
const KEEP_WORK_MS = 30_000;
const GRACE_MS = 200;

/** @type {Thread | undefined} */
let thread;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let endTimer;
/** @type {Connection | undefined} the last one whose job made the heap grow */
let heapGrower;
let heapBytes = 0;
let connections = 0;
let jobsRunning = 0;
let lastId = 0;

function liveThread() {
  if (!thread || thread.ended) {
    thread = new Thread();
    heapBytes = 0;
  }
  return thread;
}

/** Starts it early, so that the first job need not wait for its script. */
export const startWorker = () => void liveThread();

/** Ends the worker after a while, if no puzzle is open or if it is large and idle. */
function scheduleEnd() {
  clearTimeout(endTimer);
  if (connections > 0 && (jobsRunning > 0 || heapBytes < LARGE_HEAP_BYTES)) return;
  const workIsWanted = connections > 0 && heapGrower && !heapGrower.closed;
  endTimer = setTimeout(() => thread?.end(), workIsWanted ? KEEP_WORK_MS : GRACE_MS);
}

/** A job that ended with a coded error. */
export class JobError extends Error {
  /** @param {Fault} fault */
  constructor(fault) {
    super(fault.code);
    this.fault = fault;
  }
}

/** Runs one puzzle's jobs in the shared worker. */
export class Connection {
  #id = ++lastId;
  #puzzle;
  closed = false;

  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    this.#puzzle = puzzle;
    connections += 1;
  }

  /**
   * Runs a job. Once `signal` aborts or the connection closes it reports nothing more and rejects
   * with an AbortError, so a stale answer never reaches the caller. Otherwise it rejects only with
   * a {@link JobError}.
   * @template {keyof Jobs} K
   * @param {K} name
   * @param {Arguments<K> | (() => Arguments<K>)} args a function is asked again if the job must start over
   * @param {{ signal?: AbortSignal, onNews?: (news: News<K>) => void }} [options]
   * @returns {Promise<Result<K>>}
   */
  async run(name, args, { signal, onNews } = {}) {
    const job = { id: ++lastId, puzzleId: this.#id, puzzle: this.#puzzle, name };
    /** @returns {Request} */
    const request = () => ({ ...job, args: typeof args === "function" ? args() : args });
    /** @type {Thread | undefined} the worker that has begun this job */
    let begunIn;
    let needsFull = false;
    let isDownloading = false;
    const isOver = () => this.closed || signal?.aborted;
    const nextSlice = async () => {
      const worker = liveThread();
      if (worker === begunIn) return worker.call((service) => service.advance(job.id));
      const module = needsFull ? FULL : moduleFor(job.puzzle.kind);
      isDownloading = true;
      const bytes = await download(module);
      isDownloading = false;
      await worker.load(module, bytes);
      if (isOver()) return undefined;
      begunIn = worker;
      return worker.call((service) => service.begin(request()));
    };
    jobsRunning += 1;
    scheduleEnd();
    try {
      for (let failures = 0; !isOver(); ) {
        const reply = await nextSlice().catch(() => undefined);
        if (reply) this.#noteHeap(reply);
        if (isOver()) break;
        if (!reply && ++failures === ATTEMPTS)
          throw new JobError({ code: "unavailable", isDownload: isDownloading });
        if (reply?.fault) throw new JobError(reply.fault);
        if (reply?.done) return /** @type {Result<K>} */ (reply.value);
        if (reply?.value) onNews?.(/** @type {News<K>} */ (reply.value));
        if (reply?.needsFull) {
          needsFull = true;
          begunIn = undefined;
        }
      }
      begunIn?.call((service) => service.cancel(job.id)).catch(() => {});
      throw new DOMException("superseded", "AbortError");
    } finally {
      jobsRunning -= 1;
      scheduleEnd();
    }
  }

  /** @param {Reply} reply */
  #noteHeap(reply) {
    if (reply.heapBytes > heapBytes) heapGrower = this;
    heapBytes = reply.heapBytes;
  }

  /** Ends this puzzle's jobs and frees what the worker holds for it. */
  close() {
    if (this.closed) return;
    this.closed = true;
    connections -= 1;
    thread?.call((service) => service.close(this.#id)).catch(() => {});
    scheduleEnd();
  }
}

/**
 * Runs one job for a puzzle that no session has open.
 * @template {keyof Jobs} K
 * @param {Puzzle} puzzle
 * @param {K} name
 * @param {Arguments<K>} args
 * @param {AbortSignal} [signal]
 */
export function runOnce(puzzle, name, args, signal) {
  const connection = new Connection(puzzle);
  return connection.run(name, args, { signal }).finally(() => connection.close());
}

/**
 * The fault behind a rejected job; nothing if the job was only superseded.
 * @param {unknown} error
 * @returns {Fault | undefined}
 */
export function faultOf(error) {
  if (error instanceof JobError) return error.fault;
  if (error instanceof DOMException && error.name === "AbortError") return undefined;
  throw error;
}
