// Where a slow program spends its time, and what to do about those lines.
import { html } from "lit";
import { postFile } from "../../../i18n/format.js";
import { withCode } from "../execution.js";

/** @import { Profile } from "../../../python/interpreter.js" */
/** @import { CodeView } from "../view.js" */

/** @type {(view: CodeView, profile: Profile, source: string) => unknown} */
export function slowLines(view, { lines, queue }, source) {
  const t = view.strings;
  const code = source.split("\n");
  /** @param {number} line */
  const quote = (line) =>
    html`<button class="quiet" aria-disabled=${source !== view.source} @click=${() => source === view.source && view.goToLine(line)}>${t.line(line)}</button>
      <code>${code[line - 1].trim()}</code>`;
  /** @type {Set<string>} */
  const said = new Set();
  /** @param {Profile["lines"][number]} slow */
  const item = ({ line, share, trap }) => {
    // The lines of one loop share its advice.
    const key = trap && `${trap.code} ${trap.name}`;
    const advice = trap && key && !said.has(key) && said.add(key) && t.traps[trap.code](trap.name, trap.size);
    return html`<li>
      <p class="slow-line"><b>${t.share(share)}</b>${quote(line)}</p>
      ${advice ? html`<p class="note advice">${withCode(advice)}</p>` : undefined}
    </li>`;
  };
  const crowded =
    queue &&
    html`<li>
      <p class="slow-line">${quote(queue.line)}</p>
      <p class="note advice">${withCode(t.crowdedQueue(queue.name, queue.size, queue.different, queue.isMark))}</p>
    </li>`;
  const { post } = view.parts.context.definition;
  // In another tab, so that the report is still there to come back to.
  const guide = post && html`<a href=${postFile(post, view.language)} target="_blank">${t.guide}</a>`;
  const hasAdvice = queue || lines.some(({ trap }) => trap);
  return html`<h3>${t.whereTimeGoes}</h3>
    <ul class="slow-lines">${crowded}${lines.map(item)}</ul>
    ${hasAdvice ? guide : html`<p class="soft">${lines.length ? t.noTrap : t.noSlowLine} ${guide}</p>`}`;
}
