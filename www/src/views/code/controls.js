// The rows above and below the editor.
import { html } from "lit";
import { choices, problemRow, singleTap } from "../../components/controls.js";
import { icon, iconButton } from "../../components/icons.js";
import { FOLDER, TOTAL_BYTES } from "../../python/files.js";
import { isUnsaved } from "./drafts.js";

/** @import { CodeFile, Mode } from "./files.js" */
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
  const restore = () => {
    files.restoreExample();
    view.requestUpdate();
  };
  const menu = html`<select aria-label=${t.example} @change=${onSelect}>
    ${offered.map((file) => html`<option .selected=${file === open}>${label(file)}</option>`)}
  </select>`;
  const modes = /** @type {[Mode, string][]} */ (Object.entries(t.modes));
  return html`<div class="files row">
    ${choices(t.mode, modes, open.mode, (mode) => view.choose(files.toOpenIn(mode)))}
    <div class="row">
      ${offered.length > 1 ? menu : html`<span class="soft">${label(open)}</span>`}
      ${iconButton("restart", t.restore, restore, !files.isEdited())}
    </div>
  </div>`;
}

/** @type {(view: CodeView) => { label: string, act?: () => unknown }[]} the main one first */
export function actionsOf(view) {
  const { files, strings: t } = view;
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
 * The first button turns into Stop, so that the keyboard's focus stays on it.
 * @param {CodeView} view
 */
export function runControls(view) {
  const { files, task, needsDownload, session, strings: t } = view;
  const { status, problem } = task;
  const [main, other] = actionsOf(view);
  const { done = 0, total = 0 } = status ?? {};
  const progress =
    status &&
    html`<label class="status soft">
      <span>${t.phases[status.phase](done, total)}</span>
      ${total ? html`<progress max=${total} .value=${done}></progress>` : html`<progress></progress>`}
    </label>`;
  const undoRestore = singleTap(() => {
    files.undoRestore();
    view.requestUpdate();
  });
  return html`<div class="actions row">
      <button class=${status ? "stop" : "primary"} aria-disabled=${!status && !main.act} @click=${singleTap(() => (task.status ? task.stop() : main.act?.()))}>
        ${icon(status ? "close" : "play")}${status ? t.stop : main.label}
      </button>
      ${progress ?? (other && html`<button aria-disabled=${!other.act} @click=${singleTap(() => other.act?.())}>${other.label}</button>`)}
      ${files.canUndoRestore && !status ? html`<button class="quiet" @click=${undoRestore}>${t.undoRestore}</button>` : undefined}
    </div>
    ${isUnsaved(files.open.name) ? html`<p class="note">${t.unsaved}</p>` : undefined}
    ${needsDownload && !status && !problem ? html`<p class="download soft">${t.download(TOTAL_BYTES)}</p>` : undefined}
    ${problem && problemRow(typeof problem === "string" ? t.problems[problem](FOLDER) : session.wordFault(problem))}`;
}
