// CPython as a new process for every run. Starting it takes seconds, so it starts once, and its
// memory is then copied back before each run.
import { allowDeepFreeing } from "./deep-freeing.js";
import { Disk } from "./disk.js";

/** @import { Emscripten, FileSystem } from "./emscripten.js" */

/** @typedef {"recursion" | "threads" | "system" | "module" | "memory" | "word-size"} Limit what a browser lacks */
/**
 * Why code did not reach its end. `state` is the one that h was called with.
 * @typedef {{ code: "raised" | "syntax", traceback: string, line: number | null, state?: string | null, isInThread?: boolean }
 *   | { code: "limit", limit: Limit, traceback?: string, line?: number | null }
 *   | { code: "exited", status: number }
 *   | { code: "fatal", traceback: string }
 *   | { code: "no-h" }
 *   | import("./explorer/explorer.js").Mistake
 *   | { code: "bad-value", value: string, state: string }} Failure
 */
/** @typedef {{ code: "scan" | "sort" | "front" | "deepcopy", name: string, size: number }} Trap `name` is the list that it reads through */
/**
 * Where a slow program spends its time.
 * @typedef {object} Profile
 * @property {{ line: number, share: number, trap: Trap | null }[]} lines the slowest first
 * @property {{ line: number, isMark: boolean, name: string, size: number, different: number } | null} queue if it holds the same
 *   states many times. The line marks a state too late or, if that one is not known, takes from the queue
 */
/** @typedef {{ failure: Failure | null, ms: number, profile?: Profile }} Outcome */
/** @typedef {{ hasRead: true } | { hasWaitingThreads?: boolean, news?: unknown }} News threads wait once they are started and have not run; `news` is from an added module */
/** @typedef {Record<"stdout" | "stderr" | "values", (bytes: Uint8Array) => void>} Outputs the bytes last only for the call */

const PACKAGE = "_hopcross";

export class Interpreter {
  /** @type {Failure | null} */
  #failure = null;
  /** @type {Profile | undefined} */
  #profile;
  /** @type {{ source?: string, memory: Uint8Array }} ready for this source's next run */
  #ready;
  #pyodide;
  #wasm;
  #files;
  #disk;
  #stackTop;
  #forgetFreeing;
  #onNews;

  /**
   * @param {import("pyodide").PyodideAPI} pyodide which is of no other use afterwards
   * @param {Record<string, string>} runner the files of the folder `runner`, by name
   * @param {Outputs} outputs
   * @param {(news: News) => void} onNews told at once, since the run may be ended from outside
   */
  constructor(pyodide, runner, outputs, onNews) {
    this.#onNews = onNews;
    this.#pyodide = pyodide;
    this.#wasm = /** @type {Emscripten} */ (Reflect.get(pyodide, "_module"));
    this.#files = /** @type {FileSystem} */ (/** @type {unknown} */ (pyodide.FS));
    const folder = `${pyodide.runPython("__import__('site').getsitepackages()[0]")}/${PACKAGE}`;
    this.#files.mkdir(folder);
    for (const [name, text] of Object.entries(runner)) this.#files.writeFile(`${folder}/${name}`, text);
    pyodide.runPython(`import ${PACKAGE}.runner`);
    // One function frees the objects of every class that is defined in Python.
    const types = pyodide.runPython(`from collections import deque, defaultdict
str([id(one) for one in (tuple, list, dict, set, deque, defaultdict, type("Any", (), {}))])`);
    this.#forgetFreeing = allowDeepFreeing(this.#wasm, JSON.parse(types));
    this.#disk = new Disk(this.#files, { ...outputs, messages: (bytes) => this.#onMessage(bytes) }, () =>
      onNews({ hasRead: true }),
    );
    this.#stackTop = this.#wasm.stackSave();
    this.#ready = { memory: this.#copyMemory() };
  }

  /** @type {(source: string, input: string, isInteractive: boolean) => Outcome} */
  run(source, input, isInteractive) {
    return this.#serve(source, input, ["run", source, isInteractive]);
  }

  /** @type {(source: string, input: string, ms: number) => Outcome} the program is ended after that time */
  profile(source, input, ms) {
    return this.#serve(source, input, ["profile", source, ms / 1000]);
  }

  /** @type {(source: string, puzzle: object, states: string, goal: string | string[]) => Outcome} the values go to that output */
  evaluate(source, puzzle, states, goal) {
    return this.#serve(source, "", ["evaluate", source, puzzle, states, goal]);
  }

  /** @type {(modules: Record<string, string>, source: string, given: unknown) => Outcome} calls the last module's `main` */
  extend(modules, source, given) {
    return this.#serve(source, "", ["extend", modules, source, given]);
  }

  #copyMemory() {
    return this.#wasm.HEAPU8.slice(0, this.#wasm._sbrk(0));
  }

  /** @type {(source: string, input: string, request: unknown[]) => Outcome} */
  #serve(source, input, request) {
    if (source !== this.#ready.source) {
      this.#reset("", ["preload", source]);
      const { memory } = this.#ready;
      this.#ready = { source, memory: this.#call() ? memory : this.#copyMemory() };
    }
    this.#reset(input, request);
    const began = performance.now();
    const failure = this.#call();
    return { failure, ms: performance.now() - began, profile: this.#profile };
  }

  /** @type {(input: string, request: unknown[]) => void} */
  #reset(input, request) {
    this.#wasm.HEAPU8.set(this.#ready.memory);
    this.#wasm.stackRestore(this.#stackTop);
    this.#forgetFreeing();
    this.#disk.reset(input);
    this.#files.writeFile("/tmp/request.json", JSON.stringify(request));
    [this.#failure, this.#profile] = [null, undefined];
  }

  /** @returns {Failure | null} */
  #call(name = "serve") {
    const wasm = this.#wasm;
    try {
      // Not through Pyodide, which gives up for good at any JavaScript exception.
      wasm._PyRun_SimpleString(wasm.stringToNewUTF8(`__import__("${PACKAGE}").runner.${name}()`));
      return this.#failure;
    } catch (error) {
      const { status } = /** @type {{ status?: number }} as `os._exit` throws it */ (error);
      if (status !== undefined) return this.#failure ?? (status ? { code: "exited", status } : null);
      if (!/call stack|recursion/.test(`${error}`)) return { code: "fatal", traceback: `${error}` };
      this.#failure = { code: "limit", limit: "recursion" };
      if (name === "serve") this.#call("report_overflow");
      return this.#failure;
    }
  }

  /** @param {Uint8Array} bytes */
  #onMessage(bytes) {
    const { failure, profile, signal, inMs, ...others } = JSON.parse(new TextDecoder().decode(bytes));
    if (failure) this.#failure = failure.isInThread ? (this.#failure ?? failure) : failure;
    else if (profile) this.#profile = profile;
    else if (signal) this.#signalAt(performance.now() + inMs, signal);
    else this.#onNews(others);
  }

  /**
   * Python polls the first item of this buffer, which need not be shared memory.
   * @type {(due: number, signal: number) => void}
   */
  #signalAt(due, signal) {
    let isSent = false;
    const buffer = {
      get 0() {
        const isDue = !isSent && performance.now() >= due;
        isSent ||= isDue;
        return isDue ? signal : 0;
      },
      set 0(_) {},
    };
    this.#pyodide.setInterruptBuffer(/** @type {Int32Array} */ (/** @type {unknown} */ (buffer)));
  }
}
