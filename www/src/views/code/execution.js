// What Python printed, and how it failed. All of it is shown as text.
import { html } from "lit";
import { DOWNLOADS } from "../../published.js";
import { isBeyondBrowser } from "../../python/python.js";
import { hintFor } from "./error-hints.js";

/** @import { Execution } from "../../python/python.js" */
/** @import { CodeView } from "./view.js" */

/** More than this much of one text would only slow the page. */
const MOST_CHARACTERS = 4000;
/** @type {[string, RegExp][]} each with its usual command */
const OTHER_LANGUAGES = [
  ["./a.out", /^\s*#include\s*[<"]/m],
  ["java Main", /^\s*((public\s+)?class\s+\w+\s*\{|import\s+java\.)/m],
];

/** @type {(execution: Execution, source: string) => string | undefined} the one that runs it, if it is in another language */
const otherCommand = ({ failure }, source) =>
  failure?.code === "syntax" ? OTHER_LANGUAGES.find(([, pattern]) => pattern.test(source))?.[0] : undefined;

/** @param {string} text in which backticks mark code */
export const withCode = (text) =>
  text.split("`").map((part, index) => (index % 2 ? html`<code>${part}</code>` : part));

/** @type {(label: string, text: string, blank?: string) => unknown} nothing for no text, unless `blank` says what stands for that */
export function printed(label, text, blank) {
  const shown = text.length > MOST_CHARACTERS ? `${text.slice(0, MOST_CHARACTERS)}\n…` : text.trimEnd();
  if (!shown && !blank) return undefined;
  return html`<div>
    <dt class="soft">${label}</dt>
    <dd>${shown ? html`<pre tabindex="0">${shown}</pre>` : html`<span class="blank">${blank}</span>`}</dd>
  </div>`;
}

/** @type {(view: CodeView, line: number | null | undefined, source: string) => unknown} */
const lineButton = (view, line, source) =>
  line && source === view.source
    ? html`<button class="quiet" @click=${() => view.goToLine(line)}>${view.strings.goToLine(line)}</button>`
    : undefined;

/**
 * The traceback, with a button that goes to its line.
 * @type {(view: CodeView, execution: Execution, source: string) => unknown}
 */
export function failureDetails(view, execution, source) {
  const t = view.strings;
  const { failure } = execution;
  if (!failure || failure.code === "no-h" || failure.code === "bad-value") return undefined;
  if (failure.code === "mistake") return lineButton(view, failure.line, source);
  if (failure.code === "exited") return html`<p>${t.exited(failure.status)}</p>`;
  const { traceback = "", code } = failure;
  const goToLine = lineButton(view, "line" in failure ? failure.line : null, source);
  // The end of a traceback says what went wrong.
  const text = traceback.length > MOST_CHARACTERS ? `…\n${traceback.slice(-MOST_CHARACTERS)}` : traceback;
  const shown = text ? html`<pre class="traceback" tabindex="0">${text.trimEnd()}</pre>` : undefined;
  if (code === "limit" || code === "fatal")
    return html`<p class="note">${t.limits[code === "limit" ? failure.limit : "memory"]}</p>
      ${shown}${howToRunLocally(view)}${goToLine}`;
  const command = otherCommand(execution, source);
  if (command) return howToRunLocally(view, command);
  const hint = hintFor(traceback);
  return html`${shown}${hint && html`<p class="note">${t.errorHints[hint]}</p>`}${goToLine}`;
}

/** @type {(view: CodeView, command: string) => unknown} how to have a program tested on every case */
export const byCommand = ({ files, parts, strings: t }, command) =>
  files.programs.hasCases
    ? html`<p class="by-command">${t.useCommand} ${DOWNLOADS ? html`<a href=${DOWNLOADS} target="_blank">${t.getCommand}</a>` : t.findCommand}</p>
        <pre tabindex="0">hopcross judge ${parts.context.definition.name} -- ${command}</pre>`
    : undefined;

/** @type {(view: CodeView, command?: string) => unknown} how to have a program judged that cannot run here; by default, the saved file */
export function howToRunLocally(view, command = `python3 ${view.fileName}`) {
  const t = view.strings;
  if (view.files.open.mode !== "program") return undefined;
  return html`<p>${t.useChecker} <button class="quiet" @click=${() => view.choose("answer")}>${t.openChecker}</button></p>
    ${byCommand(view, command)}`;
}

/** @type {(view: CodeView, execution: Execution, source: string) => unknown} how a run ended, when there is no answer to judge */
export function endingHeadline({ strings: t }, execution, source) {
  const { ending, failure, ms } = execution;
  if (isBeyondBrowser(execution)) return headline(undefined, t.beyondBrowser);
  if (otherCommand(execution, source)) return headline(undefined, t.notPython);
  if (failure?.code === "syntax") return headline(false, t.syntaxError);
  const isFault = !["finished", "stopped"].includes(ending);
  return headline(isFault ? false : undefined, t.endings[ending](t.time(ms)));
}

/** @type {(isGood: boolean | undefined, text: string) => unknown} `undefined` is neither good nor bad */
export const headline = (isGood, text) =>
  html`<h2 class="verdict ${isGood ? "good" : isGood === false ? "bad" : ""}">${isGood === undefined ? undefined : html`<span aria-hidden="true">${isGood ? "✓" : "✗"}</span>`}${text}</h2>`;

/** @typedef {{ isGood?: boolean, lead: string, detail?: string }} Said */

/** @type {(said: Said) => unknown} a headline, with any detail under it */
export const say = ({ isGood, lead, detail }) =>
  html`<div class="said">${headline(isGood, lead)} ${detail && html`<p>${detail}</p>`}</div>`;
