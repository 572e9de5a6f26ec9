// What Python printed, and how it failed. All of it is shown as text.
import { html } from "lit";

/** @import { Execution } from "../../python/python.js" */
/** @import { CodeView } from "./view.js" */

/** More than this much of one text would only slow the page. */
const SHOWN = 4000;
const OTHER_LANGUAGE = /^\s*(#include\s*[<"]|(public\s+)?class\s+\w+\s*\{|import\s+java\.)/m;

/** @type {(label: string, text: string, blank?: string) => unknown} nothing for no text, unless `blank` says what stands for that */
export function printed(label, text, blank) {
  const shown = text.length > SHOWN ? `${text.slice(0, SHOWN)}\n…` : text.trimEnd();
  if (!shown && !blank) return undefined;
  return html`<div>
    <dt class="soft">${label}</dt>
    <dd>${shown ? html`<pre tabindex="0">${shown}</pre>` : html`<span class="soft">${blank}</span>`}</dd>
  </div>`;
}

/**
 * The traceback, with a way to its line.
 * @type {(view: CodeView, execution: Execution, source: string) => unknown}
 */
export function failureOf(view, { failure }, source) {
  const t = view.strings;
  if (failure?.code === "fatal")
    return html`<p>${t.fatal}</p><pre class="traceback" tabindex="0">${failure.message}</pre>`;
  if (failure?.code !== "raised") return undefined;
  const { traceback, line } = failure;
  if (traceback.includes("SyntaxError") && OTHER_LANGUAGE.test(source))
    return html`<p>${t.notPython}</p><pre tabindex="0">hopcross judge ${view.parts.context.definition.name} -- ./a.out</pre>`;
  // The end of a traceback says what went wrong.
  const text = traceback.length > SHOWN ? `…\n${traceback.slice(-SHOWN)}` : traceback;
  return html`<pre class="traceback" tabindex="0">${text.trimEnd()}</pre>
    ${traceback.includes("ModuleNotFoundError") ? html`<p>${t.noPackages}</p>` : undefined}
    ${line && source === view.source ? html`<button class="quiet" @click=${() => view.goToLine(line)}>${t.goToLine(line)}</button>` : undefined}`;
}

/** @type {(isGood: boolean | undefined, text: string) => unknown} */
export const headline = (isGood, text) =>
  html`<h2 class="verdict ${isGood ? "good" : isGood === false ? "bad" : ""}">${isGood === undefined ? undefined : html`<span aria-hidden="true">${isGood ? "✓" : "✗"}</span>`}${text}</h2>`;
