import { html } from "lit";
import { choices, fieldOf, problemRow, singleTap } from "../../components/controls.js";
import { icon, iconButton } from "../../components/icons.js";
import { define, Panel } from "../../components/panel.js";
import { FOLDER, isDownloaded, TOTAL_BYTES } from "../../python/files.js";
import { fieldsOf } from "../../session/fields.js";
import { faultOf } from "../../worker/connection.js";
import { draftOf, isUnsaved, KEY, lastOpened, saveDraft, saveOpened } from "./drafts.js";
import editorCss from "./editor/editor.css?inline";
import "./editor/editor.js";
import plotCss from "./heuristic/plot.css?inline";
import "./heuristic/plot.js";
import { runTrial } from "./heuristic/trial.js";
import { nameOf, trialReport } from "./heuristic/trial-report.js";
import { onceReport, runOnce } from "./program/run-once.js";
import { runTest } from "./program/test.js";
import { saveTestFiles } from "./program/test-files.js";
import { testReport } from "./program/test-report.js";
import reportsCss from "./reports.css?inline";
import "./scene.js";
import { codeStrings } from "./strings/index.js";
import { Task } from "./task.js";
import css from "./view.css?inline";

/** @import { Dot, Example as PathExample } from "../../../generated/hopcross_wasm.js" */
/** @import { Fields, Programs } from "../../session/puzzle.js" */
/** @import { CodeEditor } from "./editor/editor.js" */
/** @import { Work } from "./task.js" */

/** @typedef {"program" | "heuristic"} Mode */
/** @typedef {import("./program/test.js").Test | import("./program/run-once.js").Once | import("./heuristic/trial.js").Trial} Result */

/** @type {Mode[]} */
const MODES = ["program", "heuristic"];

/** @type {Record<string, Programs>} */
let registry;
// A page has one session. These outlast the element, so that a visit to another view loses nothing.
/** @type {Task} */
let task;
/** @type {Map<string, Result>} each file's latest */
const results = new Map();
/** @type {Map<string, string>} the open file of each puzzle, and of each of its modes */
const opened = new Map();

/** The reader's own Python: a program to test, or a heuristic to try. It runs only when a button is pressed. */
export class CodeView extends Panel {
  static properties = { cue: { state: true }, needsDownload: { state: true } };
  static css = css + editorCss + reportsCss + plotCss;
  static follows = ["change", "code"];

  constructor() {
    super();
    /** @type {import("./scene.js").Cue & { dot?: Dot, of?: Result } | undefined} */
    this.cue = undefined;
    this.needsDownload = false;
  }

  connectedCallback() {
    super.connectedCallback();
    task ??= new Task(this.session);
    addEventListener("storage", ({ key }) => key === KEY && this.requestUpdate(), {
      signal: this.whileConnected,
    });
    this.#checkDownload();
  }

  async #checkDownload() {
    this.needsDownload = !(await isDownloaded());
  }

  get strings() {
    return codeStrings.in(this.language);
  }

  get task() {
    return task;
  }

  get #name() {
    return this.parts.context.definition.name;
  }

  get programs() {
    return registry[this.#name];
  }

  /** @param {Mode} mode */
  #filesOf(mode) {
    return this.programs[mode].examples.map((example) => ({
      file: `${this.#name}/${mode}/${example.id}`,
      mode,
      example,
    }));
  }

  get #open() {
    const files = MODES.flatMap((mode) => this.#filesOf(mode));
    const wanted = opened.get(this.#name) ?? lastOpened(this.#name);
    const found = files.find(({ file }) => file === wanted) ?? files[0];
    opened.set(this.#name, found.file).set(`${this.#name}/${found.mode}`, found.file);
    return found;
  }

  get example() {
    return this.#open.example;
  }

  get source() {
    return draftOf(this.#open.file) ?? this.example.source;
  }

  /** A test is of every puzzle of its kind; the other results are of one. */
  get #result() {
    const result = results.get(this.#open.file);
    return result?.type === "test" || result?.parts === this.parts ? result : undefined;
  }

  willUpdate() {
    if (this.cue?.example && this.cue.of !== this.#result) this.cue = undefined;
  }

  render() {
    const { session, source, strings: t } = this;
    const { file, mode, example } = this.#open;
    const result = this.#result;
    const failure = result?.source === source ? result.execution?.failure : undefined;
    /** @param {Event} event */
    const onEdit = ({ currentTarget }) => {
      const { file: edited, typed } = /** @type {CodeEditor} */ (currentTarget);
      if (edited === file) this.#save(typed);
    };
    return html`<div class="coding ${mode}">
      <section class="sheet card">
        ${this.#files()}
        <p class="brief soft">${this.programs[mode].brief[this.language]}${mode === "heuristic" ? this.t.betweenSentences + t.hGets : ""}</p>
        <hop-code-editor .file=${file} .text=${source} .label=${t.editor} .blamed=${(failure?.code === "raised" && failure.line) || undefined}
          @edit=${onEdit} @run=${() => task.status || this.#actions()[0].act()}></hop-code-editor>
        ${this.#controls()}
        ${isUnsaved(file) ? html`<p class="note">${t.unsaved}</p>` : undefined}
        ${this.needsDownload && !task.status && !task.problem ? html`<p class="download soft">${t.download(TOTAL_BYTES)}</p>` : undefined}
        ${this.#problem()}
      </section>
      <section class="result card" aria-label=${t.result} aria-live="polite" aria-busy=${Boolean(task.status)}>
        ${this.#report(result) ?? html`<p class="soft">${t.intros[mode === "heuristic" ? mode : this.programs.hasCases && !example.printsSolutions ? "test" : "once"]}</p>`}
      </section>
      ${this.#plot(result)}
      <hop-code-scene class="card" .session=${session} .cue=${this.cue}></hop-code-scene>
    </div>`;
  }

  #files() {
    const t = this.strings;
    const { file, mode, example } = this.#open;
    const files = this.#filesOf(mode);
    /** @param {Mode} chosen */
    const onMode = (chosen) => {
      const all = this.#filesOf(chosen);
      this.#choose(
        opened.get(`${this.#name}/${chosen}`) ?? (all.find(({ file }) => draftOf(file)) ?? all[0]).file,
      );
    };
    /** @param {typeof files[number]} one */
    const label = ({ file, example: { names } }) =>
      draftOf(file) === undefined ? names[this.language] : t.edited(names[this.language]);
    return html`<div class="files row">
      ${choices(
        t.mode,
        MODES.map((name) => [name, t.modes[name]]),
        mode,
        onMode,
      )}
      <div class="row">
        ${
          files.length > 1
            ? html`<select aria-label=${t.example} @change=${(/** @type {Event} */ event) => this.#choose(fieldOf(event).value)}>
              ${files.map((one) => html`<option value=${one.file} .selected=${one.file === file}>${label(one)}</option>`)}
            </select>`
            : html`<span class="soft">${label(files[0])}</span>`
        }
        ${this.#restore(file, example.source)}
      </div>
    </div>`;
  }

  /** @type {Map<string, string>} what "Back to the example" took away, since a phone has no Ctrl+Z */
  static #replaced = new Map();

  /** @type {(file: string, original: string) => unknown} */
  #restore(file, original) {
    const [t, draft, replaced] = [this.strings, draftOf(file), CodeView.#replaced.get(file)];
    if (draft === undefined && replaced)
      return iconButton(
        "undo",
        t.undoRestore,
        singleTap(() => this.#save(replaced)),
      );
    const restore = () => {
      CodeView.#replaced.set(file, this.source);
      this.#save(original);
    };
    return iconButton("restart", t.restore, singleTap(restore), draft === undefined);
  }

  /** @returns {{ label: string, act: () => unknown }[]} the main one first */
  #actions() {
    const t = this.strings;
    if (this.#open.mode === "heuristic") return [{ label: t.try, act: () => this.#try() }];
    const once = { label: t.runOnce, act: () => this.#runOnce() };
    if (!this.programs.hasCases) return [once];
    const test = { label: t.test, act: () => this.test() };
    return this.example.printsSolutions ? [once, test] : [test, once];
  }

  /** The first button turns into Stop, so that the keyboard's focus stays on it. */
  #controls() {
    const t = this.strings;
    const { status } = task;
    const [main, other] = this.#actions();
    const offersFiles = this.programs.hasCases && this.#open.mode === "program";
    const idle = () => html`${other && html`<button @click=${singleTap(other.act)}>${other.label}</button>`}
      ${offersFiles ? html`<button class="quiet" @click=${singleTap(() => this.#saveTests())}>${t.saveTests}</button>` : undefined}`;
    const { done = 0, total = 0 } = status ?? {};
    return html`<div class="actions row">
      <button class=${status ? "stop" : "primary"} @click=${singleTap(() => (task.status ? task.stop() : main.act()))}>
        ${icon(status ? "close" : "play")}${status ? t.stop : main.label}
      </button>
      ${
        status
          ? html`<label class="status soft"><span>${t.phases[status.phase](done, total)}</span>${total ? html`<progress max=${total} .value=${done}></progress>` : html`<progress></progress>`}</label>`
          : idle()
      }
    </div>`;
  }

  #problem() {
    const { problem } = task;
    if (!problem) return undefined;
    return problemRow(
      typeof problem === "string" ? this.strings.problems[problem](FOLDER) : this.session.wordFault(problem),
    );
  }

  /** @param {Result | undefined} result */
  #report(result) {
    if (!result) return undefined;
    const report =
      result.type === "test"
        ? testReport(this, result)
        : result.type === "once"
          ? onceReport(this, result)
          : trialReport(this, result);
    return (
      report &&
      html`${result.source === this.source ? undefined : html`<p class="stale soft">${this.strings.stale}</p>`}${report}`
    );
  }

  /** @param {Result | undefined} result */
  #plot(result) {
    const [own, ...others] = result?.type === "trial" ? result.entries : [];
    const values = own?.method.own?.values;
    if (!values || !own.assessment.dots.length) return undefined;
    /** @param {Dot} dot */
    const onChoose = (dot) =>
      this.parts.context.connection
        .run("example", [dot.sample, values])
        .then((example) => this.showExample(example, dot, result), faultOf);
    return html`<hop-estimate-plot class="card" .session=${this.session} .assessment=${own.assessment} .chosen=${this.cue?.dot} .onChoose=${onChoose}
      .others=${others.map((entry) => ({ name: nameOf(this, entry), means: entry.assessment.means }))}></hop-estimate-plot>`;
  }

  /** @param {string} file */
  #choose(file) {
    if (file === this.#open.file) return;
    task.dismiss();
    opened.set(this.#name, file);
    saveOpened(this.#name, file);
    this.requestUpdate();
  }

  /** @param {string} text */
  #save(text) {
    saveDraft(this.#open.file, text === this.example.source ? undefined : text);
    this.requestUpdate();
  }

  /** @type {(result: Result, act: (work: Work) => Promise<unknown>) => Promise<void>} */
  async #start(result, act) {
    const { session, parts } = this;
    const isWanted = () =>
      result.type === "test"
        ? session.parts?.context.definition === parts.context.definition
        : session.parts === parts;
    results.set(this.#open.file, result);
    await task.start(act, isWanted);
    this.#checkDownload();
    await this.updateComplete;
    // Not while the reader is typing.
    if (!this.querySelector("hop-code-editor:focus-within"))
      this.querySelector(task.problem ? ".sheet .problem" : ".result > :first-child")?.scrollIntoView({
        block: "nearest",
      });
  }

  /** The cases stay the same until the reader asks for others, so that a mended program meets the one that it failed. */
  test(seed = this.#seed) {
    const [kind, test] = [this.#name, /** @type {const} */ ({ type: "test", source: this.source, seed })];
    this.#start(test, (work) => runTest(test, kind, work));
  }

  get #seed() {
    const result = this.#result;
    return result?.type === "test" ? result.seed : 1;
  }

  #runOnce() {
    const once = /** @type {const} */ ({ type: "once", source: this.source, parts: this.parts });
    this.#start(once, (work) => runOnce(once, this.session, work));
  }

  #try() {
    /** @type {Result} */
    const trial = { type: "trial", source: this.source, parts: this.parts, entries: [] };
    this.#start(trial, (work) => runTrial(trial, work));
  }

  #saveTests() {
    const [kind, seed] = [this.#name, this.#seed];
    task.start(
      (work) => saveTestFiles(kind, seed, work),
      () => true,
    );
  }

  /** @param {Fields} fields */
  #edit(fields) {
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
      if (this.isConnected && this.source === source) this.#try();
    };
    session.addEventListener("change", onChange, { signal: opening.signal });
    this.#edit(fields);
  }

  /** @param {import("../../types.js").Puzzle} puzzle */
  openCase(puzzle) {
    this.#edit(fieldsOf(this.parts.context.definition, puzzle));
    this.#cue({});
  }

  /** @type {(example: PathExample, dot?: Dot, of?: Result) => void} */
  showExample(example, dot, of = this.#result) {
    this.#cue({ example, dot, of });
  }

  /** @param {CodeView["cue"]} cue */
  #cue(cue) {
    this.cue = cue;
    this.querySelector("hop-code-scene")?.scrollIntoView({ block: "nearest" });
  }

  /** @param {import("../../worker/search-jobs.js").Method} method */
  stepThrough({ own, ...method }) {
    if (own) this.parts.heuristic = own;
    this.session.setSearch({ ...method, isOwn: Boolean(own), picture: "tree", step: 0 });
    this.session.show("search");
    scrollTo(0, 0);
  }

  /** @param {number} line */
  goToLine(line) {
    /** @type {CodeEditor} */ (this.querySelector("hop-code-editor")).goTo(line);
  }
}

/** @param {Record<string, Programs>} programs of each puzzle, by its name */
export function defineCodeView(programs) {
  registry = programs;
  define("hop-code", CodeView);
}
