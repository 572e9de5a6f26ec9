// CPython, in a worker of its own. Only ending the worker stops a program.
import { expose } from "comlink";
import { ERRORS_KEPT } from "./limits.js";
import runner from "./runner.py?raw";

/** @import { PythonFiles } from "./files.js" */

/**
 * Why code did not reach its end. `state` is the one that h was called with.
 * @typedef {{ code: "raised", traceback: string, line: number | null, state?: string | null }
 *   | { code: "fatal" | "too-deep", message: string, line?: number }
 *   | { code: "no-h" }
 *   | { code: "bad-value", value: string, state: string }} Failure
 */
/** @typedef {{ failure: Failure | null, hasRead?: boolean, ms: number }} Outcome */
/** @typedef {{ output?: string, errors?: string, isFlooded?: boolean, values?: Float64Array }} Update */

/** Past this many messages in a run, text is sent only now and then, so that the page can still be used. */
const UNTHROTTLED_MESSAGES = 300;
const THROTTLE_MS = 100;

/** @type {(update: Update) => void} */
const post = (update) => postMessage(update);

/** What one run prints, on its way to the page. */
class OutputBuffer {
  #waiting = { output: "", errors: "" };
  #decoders = { output: new TextDecoder(), errors: new TextDecoder() };
  #messages = 0;
  #sentAt = 0;
  #room;

  /** @param {number} limit bytes of standard output */
  constructor(limit) {
    this.#room = limit;
  }

  /** @type {(stream: "output" | "errors", bytes: Uint8Array) => number} */
  write(stream, bytes) {
    if (this.#room < 0) return bytes.length;
    const kept = stream === "output" ? bytes.subarray(0, this.#room) : bytes;
    if (stream === "output") this.#room -= bytes.length;
    this.#waiting[stream] += this.#decoders[stream].decode(kept, { stream: true });
    if (this.#waiting.errors.length > 2 * ERRORS_KEPT)
      this.#waiting.errors = this.#waiting.errors.slice(-ERRORS_KEPT);
    if (
      this.#room < 0 ||
      this.#messages < UNTHROTTLED_MESSAGES ||
      performance.now() - this.#sentAt > THROTTLE_MS
    )
      this.send();
    return bytes.length;
  }

  send() {
    post({ ...this.#waiting, isFlooded: this.#room < 0 });
    this.#waiting = { output: "", errors: "" };
    this.#messages += 1;
    this.#sentAt = performance.now();
  }
}

let printed = new OutputBuffer(0);
/** @type {Record<"run" | "evaluate", (...args: unknown[]) => string>} the functions of runner.py */
let python;

/** @type {(name: keyof typeof python, args: unknown[], outputLimit: number) => Outcome} */
function call(name, args, outputLimit) {
  printed = new OutputBuffer(outputLimit);
  const began = performance.now();
  let outcome;
  try {
    outcome = JSON.parse(python[name](...args));
  } catch (error) {
    const message = `${error}`;
    outcome = { failure: { code: /call stack|recursion/.test(message) ? "too-deep" : "fatal", message } };
  }
  printed.send();
  return { ...outcome, ms: performance.now() - began };
}

/** @param {Blob} script */
const importBlob = (script) => import(/* @vite-ignore */ URL.createObjectURL(script));

const service = {
  /** @param {PythonFiles} files */
  async start(files) {
    // Pyodide waits for ever if its wasm cannot be compiled.
    if (!WebAssembly.validate(await files["pyodide.asm.wasm"].arrayBuffer()))
      throw new Error("this browser is too old");
    // Only a Content Security Policy refuses an empty script.
    await importBlob(new Blob([], { type: "text/javascript" })).catch(() => {
      throw new Error("blocked");
    });
    // It can only fetch its files, and these have been fetched already.
    globalThis.fetch = async (address) => new Response(files[`${address}`.replace(/.*\//, "")]);
    /** @type {typeof import("pyodide")} */
    const { loadPyodide } = await importBlob(files["pyodide.mjs"]);
    const pyodide = await loadPyodide({
      indexURL: "./",
      createPyodideModule: (await importBlob(files["pyodide.asm.mjs"])).default,
      jsglobals: {},
    });
    pyodide.setStdout({ write: (/** @type {Uint8Array} */ bytes) => printed.write("output", bytes) });
    pyodide.setStderr({ write: (/** @type {Uint8Array} */ bytes) => printed.write("errors", bytes) });
    const globals = pyodide.toPy({});
    pyodide.runPython(runner, { globals });
    python = { run: globals.get("run"), evaluate: globals.get("evaluate") };
  },

  /** @type {(source: string, input: string, outputLimit: number, isInteractive: boolean) => ReturnType<typeof call>} */
  run: (source, input, outputLimit, isInteractive) =>
    call("run", [source, input, isInteractive], outputLimit),

  /** @type {(source: string, puzzle: string, states: string, goal: string, outputLimit: number) => ReturnType<typeof call>} */
  evaluate(source, puzzle, states, goal, outputLimit) {
    const onValues = (/** @type {{ toJs(): Float64Array }} */ values) => post({ values: values.toJs() });
    return call("evaluate", [source, puzzle, states, goal, onValues], outputLimit);
  },
};

/** @typedef {typeof service} Service */

expose(service);
