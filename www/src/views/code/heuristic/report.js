import { html } from "lit";
import { icon } from "../../../components/icons.js";
import { bestCost } from "../../../i18n/costs.js";
import { clipped, grouped } from "../../../i18n/format.js";
import { MAX_HEURISTIC_STATES } from "../../../worker/search-limits.js";
import { endingHeadline, failureDetails, headline, printed } from "../execution.js";

/** @import { Example } from "../../../../generated/hopcross_wasm.js" */
/** @import { CodeView } from "../view.js" */
/** @import { ComparedHeuristic, HeuristicRun } from "../../../session/code/heuristic.js" */

/** @type {(view: CodeView, heuristic: ComparedHeuristic) => string} */
export const nameOf = ({ strings, words }, { method }) =>
  method.own ? strings.own : words.search.estimates[method.estimate].name;

/** @type {(view: CodeView, run: HeuristicRun) => unknown} */
export function heuristicReport(view, run) {
  const { execution, heuristics, isTooLarge } = run;
  const t = view.strings;
  if (isTooLarge) return html`<p class="problem">${t.tooLarge(MAX_HEURISTIC_STATES)}</p>`;
  if (!execution || (execution.ending === "finished" && !heuristics.length)) return undefined;
  const { output, errors } = execution;
  return html`${heuristics.length ? findings(view, run) : failureReport(view, run, execution)}
    ${output || errors ? html`<dl>${printed(t.output, output)}${printed(t.errors, errors)}</dl>` : undefined}`;
}

/** @type {(view: CodeView, run: HeuristicRun, execution: NonNullable<HeuristicRun["execution"]>) => unknown} */
function failureReport(view, { source }, execution) {
  const t = view.strings;
  const { failure } = execution;
  const state = failure && "state" in failure && failure.state;
  const heading =
    failure?.code === "no-h"
      ? headline(false, t.noH)
      : failure?.code === "bad-value"
        ? headline(false, t.badValue(clipped(failure.value)))
        : endingHeadline(view, execution, source);
  return html`${heading}
    ${state ? html`<dl>${printed("state", view.notation.state(state))}</dl>` : undefined}
    ${failureDetails(view, execution, source)}`;
}

/** @type {(view: CodeView, run: HeuristicRun) => unknown} */
function findings(view, { heuristics, source }) {
  const t = view.strings;
  const [{ assessment, search, method }] = heuristics;
  const isRounded = !view.parts.context.hasCosts && method.own?.values.some((value) => value % 1 > 0);
  const { overestimate, drop, overestimates, states, deadEnds } = assessment;
  /** @type {(name: string, example: Example, text: string) => unknown} */
  const counterexample = (name, example, text) =>
    html`<p><code>${view.notation.state(example.path.states[0])}</code> ${text}
      <button class="quiet" aria-label=${`${t.showExample}: ${name}`} @click=${() => view.showExample(example)}>${t.showExample}</button></p>`;
  const isConsistent = !drop && !overestimate;
  const { answer } = view.parts.solving;
  const fewest = answer?.status === "solved" ? bestCost(answer) : null;
  const found = bestCost(search);
  const { example } = view.files.open;
  const misleadsOn = source === example.source && example.misleadsOn;
  const outcome = () => {
    if (!overestimate || !found || !fewest) return undefined;
    if (found > fewest) return html`<p class="problem">${t.misled(found, fewest)}</p>`;
    return html`<p class="note">${t.lucky}
      ${misleadsOn ? html`<button class="quiet" @click=${() => view.tryOn(misleadsOn)}>${t.showMisled}</button>` : undefined}</p>`;
  };
  return html`<div>
      ${states === deadEnds ? headline(undefined, t.noDistances) : headline(!overestimate, overestimate ? t.inadmissible : t.admissible)}
      <p class="soft">${states === deadEnds ? t.noGoal : overestimate ? t.overestimates(overestimates, states) : t.neverOver(states)}</p>
      ${overestimate && counterexample(t.inadmissible, overestimate, t.overestimate(overestimate.values[0], overestimate.distances[0] ?? 0))}
    </div>
    <div>
      ${headline(isConsistent, isConsistent ? t.consistent : t.inconsistent)}
      ${drop ? counterexample(t.inconsistent, drop, t.drop(drop.values[0], drop.values[1], drop.path.costs?.[0] ?? 1)) : html`<p class="soft">${isConsistent ? t.neverDrops : t.notZeroAtGoal}</p>`}
    </div>
    ${outcome()}
    <table class="comparison">
      <thead><tr>${Object.values(t.comparisonHeadings).map((heading) => html`<th scope="col">${heading}</th>`)}<td></td></tr></thead>
      <tbody>${heuristics.map((heuristic) => comparisonRow(view, heuristic))}</tbody>
    </table>
    ${isRounded ? html`<p class="soft">${t.roundedUp}</p>` : undefined}`;
}

/** @type {(view: CodeView, heuristic: ComparedHeuristic) => unknown} */
function comparisonRow(view, heuristic) {
  const t = view.strings;
  const { search, method } = heuristic;
  const isCut = search?.ending.startsWith("out-of");
  const name = nameOf(view, heuristic);
  return html`<tr>
    <th scope="row">${name}</th>
    <td>${search ? (bestCost(search) ?? (isCut ? "?" : t.noSolution)) : "…"}</td>
    <td>${search ? `${isCut ? "≥ " : ""}${grouped(search.expanded)}` : "…"}</td>
    <td><button aria-label=${`${t.stepThrough}: ${name}`} @click=${() => view.stepThrough(method)}>${t.stepThrough}${icon("right")}</button></td>
  </tr>`;
}
