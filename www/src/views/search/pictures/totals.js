import { html } from "lit";
import { range } from "../../../canvas/maths.js";
import { grouped } from "../../../i18n/format.js";

/** @import { Strings } from "../strings/en.js" */

/**
 * @typedef {object} Totals
 * @property {string} axis
 * @property {number} span how many depths each bar covers
 * @property {number} most the top of the scale
 * @property {number[]} [nodes] of the search tree
 * @property {number[]} [open] those of the nodes that are in the frontier
 * @property {number[]} [all] every state at that distance, reached or not
 * @property {number} [solvedAt] the depth of the solution just found
 */

/** As in the core's totals. */
export const MOST_BARS = 64;
const MOST_TICKS = 8;

/**
 * Totals for each depth, merged until they fit.
 * @param {number[]} totals
 */
export function merged(totals) {
  const span = Math.ceil(totals.length / MOST_BARS);
  const all = range(Math.ceil(totals.length / span)).map((bar) =>
    totals.slice(bar * span, (bar + 1) * span).reduce((sum, count) => sum + count),
  );
  return { span, all, most: Math.max(...all) };
}

/** @param {number} bars */
export const barsToATick = (bars) => [1, 2, 5, 10].find((every) => bars <= every * MOST_TICKS) ?? MOST_BARS;

/**
 * A bar for each depth.
 * @type {(totals: Totals, strings: Strings) => unknown}
 */
export function totalsChart({ axis, span, most, solvedAt = -1, nodes = [], open = [], all = [] }, strings) {
  const bars = range(Math.max(nodes.length, all.length));
  const tickEvery = barsToATick(bars.length);
  /** @type {(name: string, count?: number) => unknown} */
  const block = (name, count) =>
    count ? html`<span class=${name} .style=${`height:${(100 * count) / most}%`}></span>` : undefined;
  /** @param {number} index */
  const bar = (index) => {
    const count = nodes[index] ?? 0;
    const text = strings.bar(index * span, (index + 1) * span - 1, nodes.length > 0 ? count : all[index]);
    return html`<li title=${text}>
      ${block("mark-everyState", all[index])}${block("mark-waiting", open[index] && count)}${block("mark-done", count - (open[index] ?? 0))}
      ${index * span <= solvedAt ? html`<span class="mark-solution"></span>` : undefined}
      ${index % tickEvery ? undefined : html`<span class="tick" aria-hidden="true">${grouped(index * span)}</span>`}
      <span class="unseen">${text}</span>
    </li>`;
  };
  return html`<figure class="totals">
    <span aria-hidden="true">${grouped(most)}</span>
    <ol>${bars.map(bar)}</ol>
    <figcaption>${axis}</figcaption>
  </figure>`;
}
