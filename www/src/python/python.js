// The page's side of the Python worker. It starts the worker, and ends it to stop a program.
import { wrap } from "comlink";
import { PythonError, pythonFiles, TOTAL_BYTES } from "./files.js";
import { ERRORS_KEPT } from "./limits.js";
import workerAddress from "./python-worker.js?worker&url";

/** @import { Remote } from "comlink" */
/** @import { Failure, Update, Outcome, Service } from "./python-worker.js" */

/**
 * @typedef {object} Execution
 * @property {"finished" | "crashed" | "timed-out" | "flooded" | "stopped"} ending
 * @property {string} output
 * @property {string} errors the end of its standard error
 * @property {number} ms
 * @property {Failure | null} [failure] if it crashed
 * @property {boolean} [hasRead] whether it read its input, if it reached its end
 */
/**
 * @typedef {object} RunOptions
 * @property {AbortSignal} signal stops it
 * @property {number} timeMs
 * @property {(soFar: Execution, values?: Float64Array) => void} [onUpdate]
 */

/** A wasm heap never shrinks, so an idle interpreter is ended. */
const IDLE_MS = 300_000;
const START_MS = 120_000;

/** @type {{ worker: Worker, service: Remote<Service> } | undefined} */
let running;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let idleTimer;

function endWorker() {
  running?.worker.terminate();
  running = undefined;
}

/**
 * Readies Python, unless it is ready. Rejects with a {@link PythonError}, or because the signal aborted.
 * @param {(phase: "downloading" | "starting", bytes?: number, total?: number) => void} onProgress
 * @param {AbortSignal} signal
 */
export async function startPython(onProgress, signal) {
  clearTimeout(idleTimer);
  if (running) return;
  const files = await pythonFiles((bytes) => onProgress("downloading", bytes, TOTAL_BYTES), signal);
  signal.throwIfAborted();
  onProgress("starting");
  const worker = new Worker(workerAddress, { type: "module" });
  const service = /** @type {Remote<Service>} */ (wrap(worker));
  try {
    await new Promise((resolve, reject) => {
      /** @param {Error} [error] */
      const fail = (error) =>
        reject(new PythonError(error?.message === "blocked" ? "blocked" : "unstartable"));
      worker.onerror = () => reject(new PythonError("unreachable"));
      signal.addEventListener("abort", () => reject(signal.reason));
      setTimeout(fail, START_MS);
      service.start(files).then(resolve, fail);
    });
  } catch (error) {
    worker.terminate();
    throw error;
  }
  running = { worker, service };
}

/**
 * A dying interpreter prints its stack.
 * @type {(output: string) => [string, number | undefined]} what the program printed, and the line that it had reached
 */
function splitStackDump(output) {
  const [own, dump = ""] = output.split("Stack (most recent call first):");
  return [own, Number(/"main\.py", line (\d+)/.exec(dump)?.[1]) || undefined];
}

/**
 * @param {(service: Remote<Service>) => Promise<Outcome>} ask
 * @param {RunOptions & { stopsAtFlood: boolean }} options
 * @returns {Promise<Execution>}
 */
function execute(ask, { signal, timeMs, onUpdate, stopsAtFlood }) {
  signal.throwIfAborted();
  if (!running) throw new PythonError("unstartable");
  const { worker, service } = running;
  /** @type {Execution} */
  const execution = { ending: "finished", output: "", errors: "", ms: 0 };
  const [began, listening] = [performance.now(), new AbortController()];
  return new Promise((resolve) => {
    /** @type {(ending: Execution["ending"], outcome?: Outcome) => void} with no outcome, it is still running */
    const finish = (ending, outcome) => {
      if (listening.signal.aborted) return;
      listening.abort();
      clearTimeout(timer);
      const failure = outcome?.failure;
      const isFatal = failure && "message" in failure;
      if (isFatal) [execution.output, failure.line] = splitStackDump(execution.output);
      if (!outcome || isFatal) endWorker();
      clearTimeout(idleTimer);
      idleTimer = setTimeout(endWorker, IDLE_MS);
      resolve({ ...execution, ending, ms: performance.now() - began, ...outcome });
    };
    const timer = setTimeout(() => finish("timed-out"), timeMs);
    /** @param {MessageEvent<Update>} message */
    const onMessage = ({ data: { output = "", errors = "", isFlooded, values } }) => {
      execution.output += output;
      execution.errors = (execution.errors + errors).slice(-ERRORS_KEPT);
      if (isFlooded && stopsAtFlood) finish("flooded");
      else onUpdate?.(execution, values);
    };
    worker.addEventListener("message", onMessage, { signal: listening.signal });
    signal.addEventListener("abort", () => finish("stopped"), { signal: listening.signal });
    ask(service).then((outcome) => finish(outcome.failure ? "crashed" : "finished", outcome));
  });
}

/**
 * Runs a program on one input. Python must have been started. With `onUpdate`, each line is sent as it is printed.
 * @type {(source: string, input: string, outputLimit: number, options: RunOptions) => Promise<Execution>}
 */
export const runProgram = (source, input, outputLimit, options) =>
  execute((service) => service.run(source, input, outputLimit, Boolean(options.onUpdate)), {
    ...options,
    stopsAtFlood: true,
  });

/**
 * Calls the source's `h` on each line of `states`; the values come through `onUpdate`. Only the start of what it prints is kept.
 * @type {(source: string, given: { puzzle: object, states: string, goal: string }, options: RunOptions) => Promise<Execution>}
 */
export const evaluateHeuristic = (source, { puzzle, states, goal }, options) =>
  execute((service) => service.evaluate(source, JSON.stringify(puzzle), states, goal, ERRORS_KEPT), {
    ...options,
    stopsAtFlood: false,
  });
