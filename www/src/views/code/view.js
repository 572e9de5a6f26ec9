import { html } from "lit";
import { singleTap } from "../../components/controls.js";
import { define, Panel } from "../../components/panel.js";
import { IS_ONE_FILE } from "../../published.js";
import { isDownloaded } from "../../python/files.js";
import { answerCheckOf } from "../../session/answer-check.js";
import { KEY } from "../../session/code/drafts.js";
import { fieldsOf } from "../../session/fields.js";
import { faultOf } from "../../worker/connection.js";
import { actionsOf, fileControls, runControls } from "./controls.js";
import { readSource, saveFile } from "./disk-files.js";
import editorCss from "./editor/editor.css?inline";
import "./editor/editor.js";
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
import css from "./view.css?inline";

/** @import { Dot, Example as PathExample } from "../../../generated/hopcross_wasm.js" */
/** @import { Fields } from "../../session/puzzle.js" */
/** @import { CodeEditor } from "./editor/editor.js" */
/** @import { CodeFile } from "../../session/code/files.js" */
/** @import { Result, Workbench } from "../../session/code/workbench.js" */

/** @param {string} text in which backticks mark code */
const withCode = (text) =>
  text.split("`").map((part, index) => (index % 2 ? html`<code>${part}</code>` : part));

/** The reader's own Python: a program to test, or a heuristic to try. It runs only when a button is pressed. */
export class CodeView extends Panel {
  static properties = {
    inScene: { state: true },
    needsDownload: { state: true },
    fileProblem: { state: true },
  };
  static css = css + editorCss + reportsCss + plotCss;
  static follows = ["change", "code"];

  constructor() {
    super();
    /** @type {import("./scene.js").SceneRequest & { dot?: Dot, of?: Result } | undefined} */
    this.inScene = undefined;
    this.needsDownload = false;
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
    return codeStrings.in(this.language);
  }

  /** The page's entry adds it, with each puzzle's programs. */
  get #bench() {
    return /** @type {Workbench} */ (this.session.added.workbench);
  }

  get task() {
    return this.#bench.task;
  }

  get #puzzleName() {
    return this.parts.context.definition.name;
  }

  get files() {
    return this.#bench.files;
  }

  get source() {
    return this.files.source;
  }

  get #result() {
    return this.#bench.result;
  }

  willUpdate() {
    if (this.inScene?.example && this.inScene.of !== this.#result) this.inScene = undefined;
  }

  render() {
    const { session, source, files, task, strings: t } = this;
    const { mode, example } = files.open;
    const { programs } = files;
    const result = this.#result;
    const failure = result?.source === source ? result.execution?.failure : undefined;
    const errorLine = (failure && "line" in failure && failure.line) || undefined;
    const programIntro = programs.hasCases && !example.printsSolutions ? t.intros.test : t.intros.once;
    /** @param {Event} event */
    const onEdit = ({ currentTarget }) => {
      const { file, typed } = /** @type {CodeEditor} */ (currentTarget);
      if (file === this.files.open) this.files.source = typed;
      this.fileProblem = undefined;
      this.requestUpdate();
    };
    /** @param {DragEvent} event a file is opened, where the editor would put it in mid-line */
    const onDrop = (event) => {
      const [file] = event.dataTransfer?.files ?? [];
      if (!file) return;
      event.preventDefault();
      event.stopPropagation();
      this.openFile(file);
    };
    return html`<div class="coding ${mode}">
      <section class="sheet card">
        ${fileControls(this)}
        <p class="brief soft">${withCode(programs[mode].brief[this.language] + (mode === "heuristic" ? this.t.betweenSentences + t.hGets : ""))}</p>
        <hop-code-editor .file=${files.open} .text=${source} .label=${t.editor} .errorLine=${errorLine}
          @drop=${{ handleEvent: onDrop, capture: true }} @edit=${onEdit} @run=${() => task.status || actionsOf(this)[0]?.act?.()}></hop-code-editor>
        ${runControls(this)}
      </section>
      <section class="result card" aria-label=${t.result} aria-live="polite" aria-busy=${Boolean(task.status)}>
        ${this.#report(result) ?? html`<p class="soft">${mode === "heuristic" ? t.intros.heuristic : programIntro}</p>`}
        ${mode === "program" && programs.hasCases && result?.type !== "once" && !task.status ? this.#moreTests(result) : undefined}
      </section>
      ${this.#plot(result)}
      <hop-code-scene class="card" .session=${session} .request=${this.inScene}></hop-code-scene>
    </div>`;
  }

  /** @param {Result | undefined} result */
  #moreTests(result) {
    const t = this.strings;
    const hasPassed = result?.type === "test" && result.isFinished && !result.report?.failed;
    return html`<p class="more-tests">
      ${hasPassed ? html`<button class="quiet" @click=${() => this.test(this.#bench.seed + 1)}>${t.otherCases}</button>` : undefined}
      <button class="quiet" @click=${singleTap(() => this.#saveTests())}>${t.saveTests}</button>
    </p>`;
  }

  /** @param {Result | undefined} result */
  #report(result) {
    if (!result) return IS_ONE_FILE ? noPythonReport(this) : undefined;
    const report =
      result.type === "test"
        ? testReport(this, result)
        : result.type === "once"
          ? singleRunReport(this, result)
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

  /** @param {CodeFile} file */
  choose(file) {
    this.#bench.choose(file);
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
    return `${this.#puzzleName}${this.files.open.mode === "heuristic" ? "_heuristic" : ""}.py`;
  }

  saveFile() {
    saveFile(this.fileName, this.source, "text/x-python");
    this.files.open.draft.noteExported();
    this.fileProblem = undefined;
    this.requestUpdate();
  }

  get #isEditorFocused() {
    return Boolean(this.querySelector("hop-code-editor:focus-within"));
  }

  /** @param {Promise<void>} work whose result is then brought into view */
  async #await(work) {
    this.fileProblem = undefined;
    await work;
    this.#checkDownload();
    await this.updateComplete;
    // Not while the reader is typing.
    if (!this.#isEditorFocused)
      this.querySelector(this.task.problem ? ".sheet .problem" : ".result > :first-child")?.scrollIntoView({
        block: "nearest",
      });
  }

  /** @param {number} [seed] by default, the last test's */
  test(seed) {
    this.#await(this.#bench.test(seed));
  }

  runOnce() {
    const { source, session } = this;
    const wasFocused = this.#isEditorFocused;
    /** @param {string} output a user who has gone back to the code stays there, and is offered a button */
    const onSolutions = (output) => {
      const isWaiting = this.isConnected && this.source === source && (wasFocused || !this.#isEditorFocused);
      if (isWaiting) answerCheckOf(session).open(output);
    };
    this.#await(this.#bench.runOnce(onSolutions));
  }

  tryHeuristic() {
    this.#await(this.#bench.tryHeuristic());
  }

  #saveTests() {
    this.task.start((work) => saveTestFiles(this.#puzzleName, this.#bench.seed, work));
  }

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

  /** @param {import("../../types.js").Puzzle} puzzle */
  openCase(puzzle) {
    this.#editPuzzle(fieldsOf(this.parts.context.definition, puzzle));
    this.#showInScene({});
  }

  /** @type {(example: PathExample, dot?: Dot, of?: Result) => void} */
  showExample(example, dot, of = this.#result) {
    this.#showInScene({ example, dot, of });
  }

  /** @param {CodeView["inScene"]} request */
  #showInScene(request) {
    this.inScene = request;
    this.querySelector("hop-code-scene")?.scrollIntoView({ block: "nearest" });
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
