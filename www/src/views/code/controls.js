// The rows above and below the editor.
import { html } from "lit";
import { choices, fieldOf, problemRow, singleTap } from "../../components/controls.js";
import { icon, iconButton } from "../../components/icons.js";
import { IS_ONE_FILE } from "../../published.js";
import { canWorkOffline, FOLDER, TOTAL_BYTES } from "../../python/files.js";
import { MAX_SOURCE_BYTES } from "./disk-files.js";

/** @import { CodeFile, Mode } from "../../session/code/files.js" */
/** @import { CodeView } from "./view.js" */

/** @param {CodeView} view */
export function fileControls(view) {
  const { files, language, strings: t } = view;
  const { open } = files;
  const offered = files.of(open.mode);
  /** @param {CodeFile} file */
  const label = (file) => {
    const name = file.example.names[language];
    return files.isEdited(file) ? t.edited(name) : name;
  };
  /** @param {Event} event */
  const onSelect = ({ target }) =>
    view.choose(offered[/** @type {HTMLSelectElement} */ (target).selectedIndex]);
  const menu = html`<select aria-label=${t.example} @change=${onSelect}>
    ${offered.map((file) => html`<option .selected=${file === open}>${label(file)}</option>`)}
  </select>`;
  const modes = /** @type {[Mode, string][]} */ (Object.entries(t.modes));
  return html`<div class="files row">
    ${choices(t.mode, modes, open.mode, (mode) => view.choose(files.toOpenIn(mode)))}
    <div class="row">
      ${offered.length > 1 ? menu : html`<span class="soft">${label(open)}</span>`}
      ${iconButton("restart", t.restore, () => view.replaceSource(), !files.isEdited())}
    </div>
  </div>`;
}

/** @type {(view: CodeView) => { label: string, act?: () => unknown }[]} the main one first; none where there is no Python */
export function actionsOf(view) {
  const { files, strings: t } = view;
  if (IS_ONE_FILE) return [];
  /** @param {() => unknown} act */
  const ifPuzzleIsValid = (act) => (view.session.fault ? undefined : act);
  if (files.open.mode === "heuristic")
    return [{ label: t.try, act: ifPuzzleIsValid(() => view.tryHeuristic()) }];
  const once = { label: t.runOnce, act: ifPuzzleIsValid(() => view.runOnce()) };
  if (!files.programs.hasCases) return [once];
  const test = { label: t.test, act: () => view.test() };
  return files.open.example.printsSolutions ? [once, test] : [test, once];
}

/**
 * The ways to other copies of the code: files, and the texts that it replaced.
 * @param {CodeView} view
 */
function copyControls(view) {
  const { files, strings: t } = view;
  const { length } = files.open.draft.earlier;
  /** @param {Event} event */
  const onFile = (event) => {
    const [file] = fieldOf(event).files ?? [];
    if (file) view.openFile(file);
    // So that the same file can be chosen again.
    fieldOf(event).value = "";
  };
  /** @type {(label: string, act: () => unknown) => unknown} */
  const link = (label, act) => html`<button class="quiet" @click=${singleTap(act)}>${label}</button>`;
  const bringBack = () => {
    files.open.draft.bringBack();
    view.requestUpdate();
  };
  return html`<div class="copies row soft">
    <input type="file" hidden @change=${onFile} />
    ${link(t.openFile, () => /** @type {HTMLElement} */ (view.querySelector("[type=file]")).click())}
    ${link(t.saveFile, () => view.saveFile())}
    ${length ? html`<span>${link(t.undoRestore, bringBack)} ${length > 1 ? t.earlier(length) : undefined}</span>` : undefined}
  </div>`;
}

/** @param {CodeView} view */
function savingProblem(view) {
  const { files, fileProblem, strings: t } = view;
  if (fileProblem) return problemRow(t.fileProblems[fileProblem](MAX_SOURCE_BYTES));
  return files.open.draft.isAtRisk ? problemRow(t.unsaved) : undefined;
}

/**
 * The first button turns into Stop, so that the keyboard's focus stays on it.
 * @param {CodeView} view
 */
export function runControls(view) {
  const { task, needsDownload, session, strings: t } = view;
  const { status, problem } = task;
  const [main, other] = actionsOf(view);
  const { done = 0, total = 0 } = status ?? {};
  const progress =
    status &&
    html`<label class="status soft">
      <span>${t.phases[status.phase](done, total)}</span>
      ${total ? html`<progress max=${total} .value=${done}></progress>` : html`<progress></progress>`}
    </label>`;
  const actions = html`<div class="actions row">
    <button class=${status ? "stop" : "primary"} aria-disabled=${!status && !main?.act} @click=${singleTap(() => (task.status ? task.stop() : main?.act?.()))}>
      ${icon(status ? "close" : "play")}${status ? t.stop : main?.label}
    </button>
    ${progress ?? (other && html`<button aria-disabled=${!other.act} @click=${singleTap(() => other.act?.())}>${other.label}</button>`)}
  </div>`;
  return html`${main || status ? actions : undefined}
    ${copyControls(view)} ${savingProblem(view)}
    ${needsDownload && !status && !problem ? html`<p class="download soft">${t.download(TOTAL_BYTES, canWorkOffline())}</p>` : undefined}
    ${problem && problemRow(typeof problem === "string" ? t.problems[problem](FOLDER) : session.wordFault(problem))}`;
}
