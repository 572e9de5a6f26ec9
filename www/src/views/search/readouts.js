// The sentence, the pseudocode, the frontier and the counters at one step.
import { html } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { thumbnail } from "../../components/thumbnail.js";
import { plus } from "../../i18n/costs.js";
import { grouped } from "../../i18n/format.js";
import { sentencePieces } from "../../i18n/search/narration.js";
import { briefly } from "../../i18n/wording.js";

/** @import { Frontier, Waiting } from "../../../generated/hopcross_wasm.js" */
/** @import { Moment } from "../../worker/search-jobs.js" */
/** @import { Preview } from "./scene.js" */
/** @import { SearchView } from "./view.js" */

/** Each row has a picture to draw, and nobody scrolls a racing queue. */
const RACING_ROWS = 6;

/**
 * A word for the event, then the sentence with its states set as code.
 * @type {(view: SearchView, moment: Moment) => unknown}
 */
export function sentence({ search, setting, strings, parts }, moment) {
  const { kind } = moment.event;
  const { answer, line } = parts.solving;
  const pieces = sentencePieces(
    moment,
    search.method,
    setting,
    answer?.status === "solved" ? line : undefined,
  );
  return html`<b class="kind ${kind}">${strings.kinds[kind]}</b>
    <span>${pieces.map((piece, index) => (index % 2 ? html`<code>${piece}</code>` : piece))}</span>`;
}

/** @type {(view: SearchView, moment: Moment | undefined) => unknown} */
export function pseudocode({ presentation, traits, strings }, moment) {
  const lines = presentation.code.filter(([, , kind]) => traits.hasUnsafeMoves || kind !== "unsafe");
  return html`<ol class="pseudocode card" aria-label=${strings.pseudocode}>
    ${lines.map(
      ([indent, text, kind]) =>
        html`<li .style=${`--indent:${indent}`} aria-current=${Boolean(kind && kind === moment?.event.kind)}>${strings.code[text]}</li>`,
    )}
  </ol>`;
}

/** @type {(view: SearchView, moment: Moment | undefined, onPreview: (preview?: Preview) => void) => unknown} */
export function frontier(
  { session, presentation, traits, strings, search, setting, notation },
  moment,
  onPreview,
) {
  const { priority } = presentation;
  /** @type {[string, (waiting: Waiting) => number][]} */
  const costs = [
    ["g", ({ cost }) => cost],
    ["h", ({ estimate }) => estimate],
    ["f", ({ cost, estimate }) => plus(cost, estimate)],
  ];
  const columns = costs.slice(0, priority ? costs.findIndex(([name]) => name === priority) + 1 : 1);
  const isBidirectional = search.method.algorithm === "bidirectional";
  const limit = moment?.event.limit ?? null;
  const showsText = session.look.showsText ?? traits.showsText;
  const titles = isBidirectional
    ? [strings.fromStart, strings.fromGoal]
    : [limit === null ? strings[presentation.frontier] : strings.limitedStack(limit)];
  const joined = ["started", "generated", "improved"].includes(moment?.event.kind ?? "") && moment?.event;

  /** @type {(waiting: Waiting, backward: boolean) => unknown} */
  const row = (waiting, backward) =>
    html`<tr
      class=${joined && joined.state === waiting.state && joined.backward === backward ? "joined" : ""}
      @mousemove=${() => onPreview({ state: waiting.state })}
    >
      <th scope="row">${thumbnail(setting, waiting.state)}<code class=${showsText ? "" : "unseen"}>${briefly(notation.state(waiting.state), setting)}</code></th>
      ${columns.map(([name, cost]) => html`<td class=${name === priority ? "priority" : ""}>${grouped(cost(waiting))}</td>`)}
    </tr>`;

  /** @type {(title: string, frontier: Frontier | undefined, backward: boolean) => unknown} */
  const list = (title, frontier, backward) => {
    const listed = frontier?.head.slice(0, search.pacer.isRacing ? RACING_ROWS : undefined) ?? [];
    const rest = (frontier?.size ?? 0) - listed.length;
    return html`<section class="frontier card" tabindex="0" aria-label=${title} @mouseleave=${() => onPreview()}>
      <table>
        <thead><tr><th scope="col">${title}</th>${columns.map(([name]) => html`<th scope="col"><i>${name}</i></th>`)}</tr></thead>
        <tbody>${repeat(
          listed,
          ({ state }) => state,
          (waiting) => row(waiting, backward),
        )}</tbody>
      </table>
      ${rest > 0 || listed.length === 0 ? html`<p class="soft">${rest > 0 ? strings.more(rest) : strings.empty}</p>` : undefined}
    </section>`;
  };
  return titles.map((title, side) => list(title, moment?.frontiers[side], side > 0));
}

/** @type {(view: SearchView, moment: Moment | undefined) => unknown} */
export function counters({ strings, traits }, moment) {
  const names = /** @type {(keyof typeof strings.counters)[]} */ (Object.keys(strings.counters));
  return html`<dl class="counters card">
    ${names
      .filter((name) => name !== (traits.hasUnsafeMoves ? "states" : "unsafeMoves"))
      .map(
        (name) =>
          html`<div><dt>${strings.counters[name]}</dt><dd>${grouped(moment?.counters[name] ?? 0)}</dd></div>`,
      )}
  </dl>`;
}
