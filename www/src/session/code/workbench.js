import { Check } from "./check.js";
import { Files } from "./files.js";
import { puzzleKey, runHeuristic } from "./heuristic.js";
import { InputBox } from "./input-box.js";
import { isForOneRun, runTest } from "./judging.js";
import { keepPasted, restorePasted } from "./pasted-text.js";
import { runOnce } from "./single-run.js";
import { Task } from "./task.js";

/** @import { Puzzle } from "../../types.js" */
/** @import { Parts } from "../parts.js" */
/** @import { Programs } from "../puzzle.js" */
/** @import { Session } from "../session.js" */
/** @import { CodeFile } from "./files.js" */
/** @import { Work } from "./task.js" */

/** @typedef {{ type: "answer", parts: Parts, check?: Check, problem?: "empty" | "fix-first" | "unknown-input" }} Pasted */
/** @typedef {import("./judging.js").Test | import("./single-run.js").SingleRun | import("./heuristic.js").HeuristicRun | import("./exploration.js").Exploration | Pasted} Result */
/** @typedef {import("./files.js").Mode | "answer"} Mode */
/** @typedef {(puzzle: Puzzle) => void} Opener puts a puzzle in the form */
/** @typedef {Work & { show: <T extends Result>(result: T) => T }} Job */

/** @param {Result | undefined} result */
const partsOf = (result) => (result && "parts" in result ? result.parts : undefined);

/** The Code view's files and pasted text, the work under way and its results. A visit to another view loses none of them. */
export class Workbench {
  /** The output of a program that ran elsewhere, or an answer written by hand. */
  pasted = "";
  /** The cases stay the same until the user asks for others, so that a mended program meets those that it failed. */
  seed = 1;
  #isPasting = false;
  /** @type {Record<string, { files: Files, input: InputBox, toCopy: InputBox }>} by the puzzle's name */
  #desks = {};
  /** @type {Map<CodeFile | "answer", Result>} the latest of each file, and of the pasted text */
  #results = new Map();
  #session;
  #loadPrograms;

  /**
   * @param {Session} session
   * @param {(puzzle: string) => Promise<Programs>} loadPrograms
   */
  constructor(session, loadPrograms) {
    this.#session = session;
    this.#loadPrograms = loadPrograms;
    ({ text: this.pasted, isOpen: this.#isPasting } = restorePasted());
    this.task = new Task(session);
    session.addEventListener("change", () => session.parts && this.check?.judgeClaim(session.parts));
  }

  /** @param {string} puzzle whose files are fetched; until then nothing else can be asked of it */
  async load(puzzle) {
    const programs = await this.#loadPrograms(puzzle);
    const files = new Files(puzzle, programs);
    this.#desks[puzzle] ??= { files, input: new InputBox(files, false), toCopy: new InputBox(files, true) };
    return programs;
  }

  get #parts() {
    return /** @type {Parts} */ (this.#session.parts);
  }

  /** Of the puzzle on show. */
  get files() {
    return this.#desks[this.#parts.context.definition.name].files;
  }

  get input() {
    return this.#desks[this.#parts.context.definition.name][this.#isPasting ? "toCopy" : "input"];
  }

  /** @returns {Mode} */
  get mode() {
    return this.#isPasting ? "answer" : this.files.open.mode;
  }

  /** @returns {CodeFile | "answer"} */
  get #slot() {
    return this.#isPasting ? "answer" : this.files.open;
  }

  /** Call when the page may be about to go. @returns {boolean} whether any code or pasted text would be lost */
  leave() {
    const isKept = keepPasted({ text: this.pasted, isOpen: this.#isPasting });
    return !isKept || Object.values(this.#desks).some(({ files }) => files.isAtRisk);
  }

  /** Of what is open. A result with parts is of that one puzzle, and any other is of every puzzle of its kind. */
  get result() {
    if (!this.#desks[this.#parts.context.definition.name]) return undefined;
    const result = this.#results.get(this.#slot);
    const parts = partsOf(result);
    return !parts || puzzleKey(parts) === puzzleKey(this.#parts) ? result : undefined;
  }

  get check() {
    const { result } = this;
    return result && "check" in result ? result.check : undefined;
  }

  /** @param {CodeFile | "answer"} slot */
  choose(slot) {
    if (slot === this.#slot) return;
    this.#isPasting = slot === "answer";
    if (slot !== "answer") this.files.choose(slot);
    this.task.dismiss();
  }

  /** @param {string} text */
  paste(text) {
    this.pasted = text;
    this.#results.delete("answer");
    this.task.dismiss();
  }

  /**
   * @param {"read" | "watch"} how
   * @param {Opener} open for an input that was edited
   */
  checkPasted(how, open) {
    const [{ input }, check] = [this, new Check(this.pasted)];
    return this.#start(async ({ show, signal, report }) => {
      /** @type {Pasted["problem"]} */
      let problem = this.#session.fault ? "fix-first" : check.text.trim() ? undefined : "empty";
      if (!problem && input.typed(this.#parts)?.trim()) {
        const { puzzle } = await input.read(this.#parts, signal);
        if (puzzle) input.type(await this.#open(puzzle, open, signal), undefined);
        else problem = "unknown-input";
      }
      const parts = this.#parts;
      const result = show(/** @type {Pasted} */ ({ type: "answer", parts, problem }));
      if (problem) return;
      report({ phase: "reading" });
      await check[how](parts, signal);
      const isSettled =
        check.isSolution || check.log || check.subject || check.judgement?.verdict === "right";
      const echoed = isSettled ? undefined : await input.echoedIn(check.text, parts, signal);
      if (echoed) check.subject = { puzzle: echoed, isExpected: false };
      result.check = check;
    });
  }

  /** @param {(check: Check, parts: Parts, signal: AbortSignal) => Promise<void>} read the text on show, in another way */
  reread(read) {
    const { result, check } = this;
    return this.#start(async ({ show, signal, report }) => {
      if (!result || !check || result.type === "test") return;
      show(Object.assign(result, { parts: this.#parts }));
      report({ phase: "reading" });
      await read(check, this.#parts, signal);
    });
  }

  /**
   * Opens the puzzle that the text on show is about, and checks it there.
   * @param {Opener} open
   */
  followSubject(open) {
    const { result, check } = this;
    return this.#start(async ({ show, signal, report }) => {
      if (!check?.subject || (result?.type !== "once" && result?.type !== "answer")) return;
      const [parts, again] = [await this.#open(check.subject.puzzle, open, signal), new Check(check.text)];
      const moved = show({ ...result, parts, check: /** @type {Check | undefined} */ (undefined) });
      report({ phase: "reading" });
      await again.read(parts, signal);
      moved.check = again;
    });
  }

  /**
   * On the cases, unless they would tell nothing: then it is run once.
   * @param {Opener} open
   */
  test(open) {
    const { files, input, seed } = this;
    const { source, open: file } = files;
    const { definition, device } = this.#parts.context;
    return this.#start(async (job) => {
      if (files.programs.hasCases) {
        /** @type {import("./judging.js").Test} */
        const test = { type: "test", source, seed, format: input.chosen, executions: new Map() };
        await runTest(job.show(test), definition.name, device.connect, job).finally(() => {
          const { format, isFormatDoubtful } = test.report ?? {};
          if (format && !isFormatDoubtful && !test.format) input.noteFound(file, format);
        });
        if (!isForOneRun(test.report)) return;
        if (test.report?.habit === "ignores-input")
          return this.#runOnce(source, undefined, job, test.hasRead);
      }
      await this.#runOnce(source, open, job);
    });
  }

  /** @param {Opener} open */
  runOnce(open) {
    const { source } = this.files;
    return this.#start((job) => this.#runOnce(source, open, job));
  }

  /** @type {(source: string, open: Opener | undefined, job: Job, ignoresInput?: boolean) => Promise<void>} an input of another puzzle opens that first */
  async #runOnce(source, open, job, ignoresInput = false) {
    const typed = this.input.typed(this.#parts);
    const input = await this.input.read(this.#parts, job.signal);
    const parts = open && input.puzzle ? await this.#open(input.puzzle, open, job.signal) : this.#parts;
    if (typed !== undefined) this.input.type(parts, this.input.typed(parts) ?? typed);
    const puzzle = JSON.stringify(input.puzzle) === puzzleKey(parts) ? input.puzzle : undefined;
    await runOnce(job.show({ type: "once", source, parts, input: { ...input, puzzle }, ignoresInput }), job);
  }

  tryHeuristic() {
    const [{ source, programs }, parts] = [this.files, this.#parts];
    return this.#start((job) =>
      runHeuristic(job.show({ type: "heuristic", source, parts, heuristics: [] }), programs, job),
    );
  }

  /**
   * Makes the puzzle that the open file describes the one on show.
   * @param {typeof import("./exploration.js").explore} explore which is fetched only where it is offered
   * @param {Opener} open
   */
  explore(explore, open) {
    const [{ source }, { context }] = [this.files, this.#parts];
    return this.#start(async (job) => {
      /** @type {import("./exploration.js").Exploration} */
      const run = job.show({ type: "exploration", source });
      const puzzle = await explore(run, context, job);
      // A challenge that was begun meanwhile is not cut short.
      if (!puzzle || this.#session.hidesAnswer) return;
      const before = this.#parts;
      run.parts = await this.#open(puzzle, open, job.signal);
      if (run.parts !== before) run.replaced = before.context.puzzle;
    });
  }

  /** @type {(puzzle: Puzzle, open: Opener, signal: AbortSignal) => Promise<Parts>} */
  #open(puzzle, open, signal) {
    const [session, before] = [this.#session, this.#parts];
    const isBefore = puzzleKey(before) === JSON.stringify(puzzle);
    if (isBefore && !session.fault) return Promise.resolve(before);
    return new Promise((resolve, reject) => {
      const waiting = new AbortController();
      const onChange = () => {
        if (session.fault || (session.parts === before && !isBefore)) return;
        waiting.abort();
        resolve(this.#parts);
      };
      session.addEventListener("change", onChange, { signal: waiting.signal });
      signal.addEventListener("abort", () => reject(signal.reason), { signal: waiting.signal });
      open(puzzle);
    });
  }

  /** @param {(job: Job) => Promise<unknown>} act it is stopped if the user leaves what its result is about */
  #start(act) {
    const [session, slot, { definition }] = [this.#session, this.#slot, this.#parts.context];
    /** @type {Result | undefined} */
    let shown;
    /** @type {Job["show"]} */
    const show = (result) => {
      shown = result;
      this.#results.set(slot, result);
      return result;
    };
    const isWanted = () =>
      partsOf(shown) ? session.parts === partsOf(shown) : session.parts?.context.definition === definition;
    return this.task.start((work) => act({ ...work, show }), isWanted);
  }
}
