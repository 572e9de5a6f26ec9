// What Python printed, and how it failed. All of it is shown as text.
import { html } from "lit";
import { remedyFor } from "./remedies.js";

/** @import { Execution } from "../../python/python.js" */
/** @import { CodeView } from "./view.js" */

/** More than this much of one text would only slow the page. */
const SHOWN = 4000;
/** @type {[string, RegExp][]} each with its usual command */
const OTHER_LANGUAGES = [
  ["./a.out", /^\s*#include\s*[<"]/m],
  ["java Main", /^\s*((public\s+)?class\s+\w+\s*\{|import\s+java\.)/m],
];

/** @type {(label: string, text: string, blank?: string) => unknown} nothing for no text, unless `blank` says what stands for that */
export function printed(label, text, blank) {
  const shown = text.length > SHOWN ? `${text.slice(0, SHOWN)}\n…` : text.trimEnd();
  if (!shown && !blank) return undefined;
  return html`<div>
    <dt class="soft">${label}</dt>
    <dd>${shown ? html`<pre tabindex="0">${shown}</pre>` : html`<span class="blank">${blank}</span>`}</dd>
  </div>`;
}

/**
 * The traceback, with a way to its line.
 * @type {(view: CodeView, execution: Execution, source: string) => unknown}
 */
export function failureOf(view, { failure }, source) {
  const t = view.strings;
  if (!failure || failure.code === "no-h" || failure.code === "bad-value") return undefined;
  const { line } = failure;
  const goToLine =
    line && source === view.source
      ? html`<button class="quiet" @click=${() => view.goToLine(line)}>${t.goToLine(line)}</button>`
      : undefined;
  if (failure.code !== "raised")
    return failure.code === "too-deep"
      ? html`<p class="note">${t.tooDeep}</p>${elsewhere(view, "python3 main.py")}${goToLine}`
      : html`<p>${t.fatal}</p><pre class="traceback" tabindex="0">${failure.message}</pre>${goToLine}`;
  const { traceback } = failure;
  const command = isUnreadable(failure) && OTHER_LANGUAGES.find(([, sign]) => sign.test(source))?.[0];
  if (command) return html`<p class="note">${t.notPython}</p>${elsewhere(view, command)}`;
  // The end of a traceback says what went wrong.
  const text = traceback.length > SHOWN ? `…\n${traceback.slice(-SHOWN)}` : traceback;
  const remedy = remedyFor(traceback);
  return html`<pre class="traceback" tabindex="0">${text.trimEnd()}</pre>
    ${remedy && html`<p class="note">${t.remedies[remedy]}</p>`}${goToLine}`;
}

/** @type {(view: CodeView, command: string) => unknown} how to have a program judged that cannot run here */
function elsewhere({ files, parts, strings: t }, command) {
  if (files.open.mode === "heuristic") return undefined;
  return files.programs.hasCases
    ? html`<p>${t.useCommand}</p><pre tabindex="0">hopcross judge ${parts.context.definition.name} -- ${command}</pre>`
    : html`<p>${t.useChecker}</p>`;
}

/** @type {(failure: Execution["failure"]) => boolean} whether it is a syntax error, which has no frames */
export const isUnreadable = (failure) =>
  failure?.code === "raised" && !failure.traceback.startsWith("Traceback");

/** @type {(view: CodeView, execution: Execution) => unknown} how a run ended, when there is no answer to judge */
export function endingOf({ strings: t }, { ending, failure, ms }) {
  if (failure?.code === "too-deep") return headline(undefined, t.endings["too-deep"]());
  const isFault = !["finished", "stopped"].includes(ending);
  return headline(
    isFault ? false : undefined,
    isUnreadable(failure) ? t.unreadable : t.endings[ending](t.time(ms)),
  );
}

/** @type {(isGood: boolean | undefined, text: string) => unknown} */
export const headline = (isGood, text) =>
  html`<h2 class="verdict ${isGood ? "good" : isGood === false ? "bad" : ""}">${isGood === undefined ? undefined : html`<span aria-hidden="true">${isGood ? "✓" : "✗"}</span>`}${text}</h2>`;
