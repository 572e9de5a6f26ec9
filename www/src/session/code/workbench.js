import { Files } from "./files.js";
import { puzzleKey, runHeuristic } from "./heuristic.js";
import { runTest } from "./judging.js";
import { runOnce } from "./single-run.js";
import { Task } from "./task.js";

/** @import { Parts } from "../parts.js" */
/** @import { Programs } from "../puzzle.js" */
/** @import { Session } from "../session.js" */
/** @import { CodeFile } from "./files.js" */
/** @import { Work } from "./task.js" */

/** @typedef {import("./judging.js").Test | import("./single-run.js").SingleRun | import("./heuristic.js").HeuristicRun} Result */

/** The Code view's files, the work under way and its results. A visit to another view loses none of them. */
export class Workbench {
  /** @type {Record<string, Files>} by the puzzle's name */
  #files;
  /** @type {Map<CodeFile, Result>} each file's latest */
  #results = new Map();
  #session;

  /**
   * @param {Session} session
   * @param {Record<string, Programs>} programs of each puzzle, by its name
   */
  constructor(session, programs) {
    this.#session = session;
    this.#files = Object.fromEntries(
      Object.entries(programs).map(([name, own]) => [name, new Files(name, own)]),
    );
    this.task = new Task(session);
  }

  get #parts() {
    return /** @type {Parts} */ (this.#session.parts);
  }

  /** Of the puzzle on show. */
  get files() {
    return this.#files[this.#parts.context.definition.name];
  }

  /** Whether closing the page would lose any code. */
  get isAtRisk() {
    return Object.values(this.#files).some((files) => files.isAtRisk);
  }

  /** The open file's. A test is of every puzzle of its kind; the other results are of one. */
  get result() {
    const result = this.#results.get(this.files.open);
    return result && (result.type === "test" || puzzleKey(result.parts) === puzzleKey(this.#parts))
      ? result
      : undefined;
  }

  /** The cases stay the same until the user asks for others, so that a mended program meets the one that it failed. */
  get seed() {
    const { result } = this;
    return result?.type === "test" ? result.seed : 1;
  }

  /** @param {CodeFile} file */
  choose(file) {
    if (file === this.files.open) return;
    this.files.choose(file);
    this.task.dismiss();
  }

  test(seed = this.seed) {
    const test = /** @type {const} */ ({ type: "test", source: this.files.source, seed });
    const { definition, device } = this.#parts.context;
    return this.#start(test, (work) => runTest(test, definition.name, device.connect, work));
  }

  /** @param {(output: string) => void} onSolutions if it prints any */
  runOnce(onSolutions) {
    const { files } = this;
    const needsContestInput = Boolean(files.programs.hasCases) && !files.isEdited();
    const run = /** @type {const} */ ({
      type: "once",
      source: files.source,
      parts: this.#parts,
      needsContestInput,
    });
    return this.#start(run, (work) => runOnce(run, onSolutions, work));
  }

  tryHeuristic() {
    /** @type {Result} */
    const run = { type: "heuristic", source: this.files.source, parts: this.#parts, heuristics: [] };
    return this.#start(run, (work) => runHeuristic(run, work));
  }

  /** @type {(result: Result, act: (work: Work) => Promise<unknown>) => Promise<void>} */
  #start(result, act) {
    const [session, parts] = [this.#session, this.#parts];
    const isWanted = () =>
      result.type === "test"
        ? session.parts?.context.definition === parts.context.definition
        : session.parts === parts;
    this.#results.set(this.files.open, result);
    return this.task.start(act, isWanted);
  }
}
