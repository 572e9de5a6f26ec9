// The input for a single run, or of a program that runs elsewhere.
import { html } from "lit";
import { live } from "lit/directives/live.js";
import { fieldOf, menu, singleTap } from "../../components/controls.js";
import { puzzleKey } from "../../session/code/heuristic.js";

/** @import { CodeView } from "./view.js" */

const MOST_ROWS = 3;

/** @param {CodeView} view */
function formatMenu(view) {
  const { bench, language, strings: t } = view;
  const { input, files, mode } = bench;
  if (input.names.length < 2) return undefined;
  /** @type {[string, string][]} */
  const named = input.names.map((name) => [
    name,
    t.format(name, files.programs.formats[name].usedBy?.[language]),
  ]);
  /** @param {string} name */
  const onChoose = (name) => {
    input.chosen = name || undefined;
    view.requestUpdate();
  };
  return mode === "answer"
    ? menu(t.formats, named, input.format, onChoose)
    : menu(t.formats, [["", t.anyFormat(input.found)], ...named], input.chosen ?? "", onChoose);
}

/** @param {CodeView} view */
export function inputBox(view) {
  const { bench, parts, session, strings: t } = view;
  const { input, task } = bench;
  const isToCopy = bench.mode === "answer";
  const [typed, given] = [input.typed(parts), input.given(parts)];
  const isLong = typed === undefined && given?.isLong;
  const whole = () => typed ?? given?.text.trimEnd() ?? "";
  const copyKey = isLong ? puzzleKey(parts) : whole();
  const lastCopy = isToCopy && view.lastCopy?.key === copyKey ? view.lastCopy : undefined;
  const isUncopied = lastCopy?.isRefused;
  const text = isLong && !isUncopied ? "" : whole();
  const sample = typed === undefined && given?.puzzle !== parts.context.puzzle ? given?.puzzle : undefined;
  const onLeave = () => {
    if (typed?.trim() === "") input.type(parts, undefined);
    view.requestUpdate();
  };
  /** @param {Event} event */
  const onInput = (event) => {
    input.type(parts, fieldOf(event).value);
    view.requestUpdate();
  };
  const canRun = !task.status && !session.fault;
  /** @param {KeyboardEvent} event */
  const onKey = ({ key, ctrlKey, metaKey }) =>
    key === "Enter" &&
    (ctrlKey || metaKey) &&
    canRun &&
    (isToCopy ? view.checkPasted("read") : view.runOnce());
  const act = isToCopy
    ? html`<button @click=${() => view.takeCase(sample, whole(), copyKey)}>${lastCopy && !isUncopied ? t.copied : t.copy}</button>`
    : html`<button aria-disabled=${!canRun} @click=${singleTap(() => canRun && view.runOnce())}>${t.runOnce}</button>`;
  return html`<div class="input-box" role="group" aria-label=${t.input}>
    <span class="soft">${sample ? t.sample : t.input}</span>
    ${formatMenu(view)}
    <textarea class=${isUncopied ? "uncopied" : ""} aria-label=${t.input} rows=${Math.min(MOST_ROWS, text.split("\n").length)} wrap="off" spellcheck="false" autocapitalize="off"
      placeholder=${isLong ? t.longInput : ""} .value=${live(text)} @input=${onInput} @blur=${onLeave} @keydown=${onKey}></textarea>
    ${act}
  </div>
  ${isUncopied ? html`<p class="note" role="alert">${t.copyByHand}</p>` : undefined}
  ${isToCopy && typed === undefined && given?.isWithin === false ? html`<p class="note">${t.beyondContest}</p>` : undefined}`;
}
