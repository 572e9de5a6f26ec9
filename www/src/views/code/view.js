import { html } from "lit";
import { singleTap } from "../../components/controls.js";
import { onDemandEach } from "../../components/on-demand.js";
import { define, Panel } from "../../components/panel.js";
import { IS_ONE_FILE } from "../../published.js";
import { isDownloaded } from "../../python/files.js";
import { KEY } from "../../session/code/drafts.js";
import { fieldsOf } from "../../session/fields.js";
import { faultOf } from "../../worker/connection.js";
import checkCss from "./check/check.css?inline";
import { pastedReport } from "./check/report.js";
import { answerSheet, inputsToGive } from "./check/sheet.js";
import { fileControls, runControls } from "./controls.js";
import { readSource, saveFile } from "./disk-files.js";
import editorCss from "./editor/editor.css?inline";
import { codeSheet } from "./editor/sheet.js";
import { withCode } from "./execution.js";
import plotCss from "./heuristic/plot.css?inline";
import "./heuristic/plot.js";
import { heuristicReport, nameOf } from "./heuristic/report.js";
import { noPythonReport } from "./no-python.js";
import { saveTestFiles } from "./program/case-files.js";
import { testReport } from "./program/judging-report.js";
import { singleRunReport } from "./program/run-report.js";
import reportsCss from "./reports.css?inline";
import "./scene.js";
import { codeStrings } from "./strings/index.js";
import "./watch/player.js";
import programCss from "./program/program.css?inline";
import css from "./view.css?inline";

/** @import { Dot, Example as PathExample } from "../../../generated/hopcross_wasm.js" */
/** @import { Fields } from "../../session/puzzle.js" */
/** @import { Puzzle } from "../../types.js" */
/** @import { CodeEditor } from "./editor/editor.js" */
/** @import { CodeFile } from "../../session/code/files.js" */
/** @import { Result, Workbench } from "../../session/code/workbench.js" */

const forPuzzle = onDemandEach();
/** @type {typeof import("./puzzle/index.js") | undefined} fetched only with a puzzle that can be written in Python */
let writing;

/** @type {(bench: Workbench, puzzle: string) => Promise<void>} */
async function loadFiles(bench, puzzle) {
  if (!(await bench.load(puzzle)).puzzle) return;
  writing = await import("./puzzle/index.js");
  await writing.puzzleStrings.load();
}

/** The user's own work: a puzzle to explore, a program to test, an answer to check, or a heuristic to try. Code runs only when a button is pressed. */
export class CodeView extends Panel {
  static properties = {
    inScene: { state: true },
    needsDownload: { state: true },
    fileProblem: { state: true },
    lastCopy: { state: true },
  };
  static css = css + editorCss + reportsCss + programCss + checkCss + plotCss;
  static follows = ["change", "code"];
  #isToSelectInput = false;

  constructor() {
    super();
    /** @type {import("./scene.js").SceneRequest & { dot?: Dot, step?: number, of?: Result } | undefined} */
    this.inScene = undefined;
    this.needsDownload = false;
    /** @type {{ key: string, isRefused: boolean } | undefined} `key` is the input, or what stands for a long one */
    this.lastCopy = undefined;
    /** @type {keyof import("./strings/en.js").Strings["fileProblems"] | undefined} why the code was not replaced */
    this.fileProblem = undefined;
  }

  connectedCallback() {
    super.connectedCallback();
    // With no key, all the storage has been cleared.
    addEventListener("storage", ({ key }) => (key ?? KEY) === KEY && this.requestUpdate(), {
      signal: this.whileConnected,
    });
    // A page that Back has woken heard of nothing meanwhile.
    addEventListener("pageshow", () => this.requestUpdate(), { signal: this.whileConnected });
    this.#checkDownload();
  }

  async #checkDownload() {
    this.needsDownload = !(await isDownloaded());
  }

  get strings() {
    return codeStrings.for(this.setting);
  }

  /** The page's entry adds it, with each puzzle's programs. */
  get bench() {
    return /** @type {Workbench} */ (this.session.added.workbench);
  }

  get writing() {
    return /** @type {NonNullable<typeof writing>} */ (writing);
  }

  get task() {
    return this.bench.task;
  }

  get #puzzleName() {
    return this.parts.context.definition.name;
  }

  get files() {
    return this.bench.files;
  }

  get source() {
    return this.files.source;
  }

  get #result() {
    return this.bench.result;
  }

  willUpdate() {
    if (this.inScene?.of && this.inScene.of !== this.#result) this.inScene = undefined;
  }

  updated() {
    // A test case reaches the box only once its puzzle has opened.
    const box = this.#isToSelectInput && this.querySelector(".input-box textarea.uncopied");
    if (!box) return;
    this.#isToSelectInput = false;
    /** @type {HTMLTextAreaElement} */ (box).select();
  }

  render() {
    const { definition } = this.parts.context;
    return forPuzzle(definition, () => loadFiles(this.bench, definition.name))(this, () => this.#content());
  }

  get #intro() {
    const { bench, strings: t } = this;
    const { mode } = bench;
    if (mode === "puzzle") return this.writing.wordsOf(this).intro;
    return mode === "program" && !this.files.programs.hasCases ? t.intros.once : t.intros[mode];
  }

  #content() {
    const { session, bench, task, strings: t } = this;
    const { mode, check } = bench;
    const result = this.#result;
    const picture = check?.log?.taken
      ? html`<hop-search-player class="card picture" .session=${session} .log=${check.log} .request=${this.inScene}></hop-search-player>`
      : html`<hop-code-scene class="card picture" .session=${session} .request=${this.inScene} .answer=${check?.path} .flaw=${check?.verdict.flaw}></hop-code-scene>`;
    const report = this.#report(result);
    const isReplaying = check?.log?.taken || check?.path?.moves.length;
    const isLong = result?.type === "test" || (result?.type === "once" && result.profile);
    const lead = isReplaying ? "replaying" : report && isLong && !this.inScene ? "reporting" : "";
    return html`<div class="coding ${mode} ${lead}">
      <section class="sheet card">
        ${fileControls(this)}
        ${mode === "answer" ? answerSheet(this) : codeSheet(this)}
        ${runControls(this)}
        ${mode === "answer" ? inputsToGive(this) : undefined}
      </section>
      <section class="result card" aria-label=${t.result} aria-live="polite" aria-busy=${Boolean(task.status)}>
        ${report ?? html`<p class="soft">${withCode(this.#intro)}</p>`}
        ${mode === "program" && this.files.programs.hasCases && result?.type !== "once" && !task.status ? this.#moreTests(result) : undefined}
      </section>
      ${this.#plot(result)}
      ${picture}
    </div>`;
  }

  /** @param {Result | undefined} result */
  #moreTests(result) {
    const t = this.strings;
    const hasPassed = result?.type === "test" && result.isFinished && !result.report?.failures.length;
    /** @param {"plain" | "domjudge"} layout */
    const save = (layout) =>
      html`<button class="quiet" @click=${singleTap(() => this.#saveTests(layout))}>${t.saveTests[layout]}</button>`;
    return html`<p class="more-tests">
      ${hasPassed ? html`<button class="quiet" @click=${() => this.test(1)}>${t.otherCases}</button>` : undefined}
      ${save("plain")} ${save("domjudge")}
    </p>`;
  }

  /** @param {Result | undefined} result */
  #report(result) {
    if (!result) return IS_ONE_FILE && this.bench.mode !== "answer" ? noPythonReport(this) : undefined;
    if (result.type === "answer") return pastedReport(this, result);
    const report =
      result.type === "test"
        ? testReport(this, result)
        : result.type === "once"
          ? singleRunReport(this, result)
          : result.type === "exploration"
            ? this.writing.explorationReport(this, result)
            : heuristicReport(this, result);
    return (
      report &&
      html`${result.source === this.source ? undefined : html`<p class="stale soft">${this.strings.stale}</p>`}${report}`
    );
  }

  /** @param {Result | undefined} result */
  #plot(result) {
    const [own, ...others] = result?.type === "heuristic" ? result.heuristics : [];
    const values = own?.method.own?.values;
    if (!values || !own.assessment.dots.length) return undefined;
    /** @param {Dot} dot */
    const onChoose = (dot) =>
      this.parts.context.connection
        .run("example", [dot.sample, values])
        .then((example) => this.showExample(example, dot, result), faultOf);
    return html`<hop-estimate-plot class="card" .session=${this.session} .assessment=${own.assessment} .chosen=${this.inScene?.dot} .onChoose=${onChoose}
      .others=${others.map((other) => ({ name: nameOf(this, other), means: other.assessment.means }))}></hop-estimate-plot>`;
  }

  /** @param {CodeFile | "answer"} slot */
  choose(slot) {
    this.bench.choose(slot);
    this.fileProblem = undefined;
  }

  /** @param {string} [text] by default, the example's */
  replaceSource(text) {
    this.fileProblem = this.files.replace(text) ? undefined : "not-kept";
    this.requestUpdate();
  }

  /** @param {File} file */
  async openFile(file) {
    const read = await readSource(file);
    if ("text" in read) this.replaceSource(read.text);
    else this.fileProblem = read.problem;
  }

  /** The one that the open code is saved under. */
  get fileName() {
    const { mode } = this.files.open;
    return `${this.#puzzleName}${mode === "program" ? "" : `_${mode}`}.py`;
  }

  saveFile() {
    saveFile(this.fileName, this.source, "text/x-python");
    this.files.open.draft.noteExported();
    this.fileProblem = undefined;
    this.requestUpdate();
  }

  get #isTyping() {
    return Boolean(this.querySelector("hop-code-editor:focus-within, textarea:focus"));
  }

  /** @param {Promise<void>} work whose result is then brought into view */
  async #await(work) {
    [this.fileProblem, this.inScene] = [undefined, undefined];
    await work;
    this.#checkDownload();
    await this.updateComplete;
    // Not while the reader is typing.
    if (!this.#isTyping)
      this.querySelector(this.task.problem ? ".sheet .problem" : ".result > :first-child")?.scrollIntoView({
        block: "nearest",
      });
  }

  /** @param {number} seedsOn how far past the last test's seed */
  test(seedsOn = 0) {
    this.bench.seed += seedsOn;
    this.#await(this.bench.test(this.#open));
  }

  runOnce() {
    this.#await(this.bench.runOnce(this.#open));
  }

  /** @param {"read" | "watch"} how */
  checkPasted(how) {
    this.#await(this.bench.checkPasted(how, this.#open));
  }

  /** @param {Parameters<Workbench["reread"]>[0]} read */
  reread(read) {
    this.inScene = undefined;
    this.bench.reread(read);
  }

  followSubject() {
    this.#await(this.bench.followSubject(this.#open));
  }

  explore() {
    this.#await(this.bench.explore(this.writing.explore, this.#open));
  }

  tryHeuristic() {
    this.#await(this.bench.tryHeuristic());
  }

  /** @param {"plain" | "domjudge"} layout */
  #saveTests(layout) {
    const { input, seed } = this.bench;
    // No judge reads the JSON that an example may.
    const format = input.format === "json" && !input.chosen ? input.names[0] : input.format;
    this.task.start((work) => saveTestFiles({ kind: this.#puzzleName, format, seed, layout }, work));
  }

  /** @type {(text: string, key: string) => Promise<void>} */
  async #copy(text, key) {
    try {
      await navigator.clipboard.writeText(text);
      this.lastCopy = { key, isRefused: false };
    } catch {
      // Pages served over plain HTTP have no clipboard.
      this.lastCopy = { key, isRefused: true };
      this.#isToSelectInput = true;
    }
  }

  /** @type {(puzzle: Puzzle | undefined, input: string, key?: string) => void} another puzzle is opened, so that its output can be pasted */
  takeCase(puzzle, input, key = input.trimEnd()) {
    if (puzzle) {
      this.bench.input.type(this.parts, undefined);
      this.#open(puzzle);
    }
    this.#copy(input.trimEnd(), key);
  }

  /** @param {Puzzle} puzzle */
  #open = (puzzle) => this.#editPuzzle(fieldsOf(this.parts.context.definition, puzzle));

  /** @param {Fields} fields */
  #editPuzzle(fields) {
    this.dispatchEvent(new CustomEvent("edit-puzzle", { bubbles: true, detail: fields }));
  }

  /** @param {Fields} fields of the puzzle to try the heuristic on */
  tryOn(fields) {
    const { session, source } = this;
    const opening = new AbortController();
    const onChange = () => {
      const shown = session.parts?.context.fields;
      if (!Object.entries(fields).every(([name, text]) => shown?.[name] === text)) return;
      opening.abort();
      if (this.isConnected && this.source === source) this.tryHeuristic();
    };
    session.addEventListener("change", onChange, { signal: opening.signal });
    this.#editPuzzle(fields);
  }

  /** @param {Puzzle} puzzle */
  openCase(puzzle) {
    this.#open(puzzle);
    this.#showInScene({});
  }

  /** @param {number} index of one of a text's solutions */
  showSolution(index) {
    this.bench.check?.choose(this.parts, index);
    this.#showInScene(undefined);
  }

  /** @param {number} step of a search's log */
  showTaken(step) {
    this.#showInScene({ step, of: this.#result });
  }

  /** @type {(example: PathExample, dot?: Dot, of?: Result) => void} */
  showExample(example, dot, of = this.#result) {
    this.#showInScene({ example, dot, of });
  }

  /** @param {CodeView["inScene"]} request */
  async #showInScene(request) {
    this.inScene = request;
    // The picture may change places with the report.
    await this.updateComplete;
    this.querySelector(".picture")?.scrollIntoView({ block: "nearest" });
  }

  /** @param {import("../../worker/search-jobs.js").Method} method */
  stepThrough(method) {
    this.parts.search.stepThrough(method);
    this.session.show("search");
    scrollTo(0, 0);
  }

  /** @param {number} line */
  goToLine(line) {
    /** @type {CodeEditor} */ (this.querySelector("hop-code-editor")).goTo(line);
  }
}

define("hop-code", CodeView);
