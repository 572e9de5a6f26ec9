import { html } from "lit";
import { icon } from "../../../components/icons.js";
import { clipped, grouped } from "../../../i18n/format.js";
import { MAX_HEURISTIC_STATES } from "../../../worker/search-limits.js";
import { endingOf, failureOf, headline, printed } from "../execution.js";

/** @import { Example } from "../../../../generated/hopcross_wasm.js" */
/** @import { CodeView } from "../view.js" */
/** @import { Entry, Trial } from "./trial.js" */

/** @type {(view: CodeView, entry: Entry) => string} */
export const nameOf = ({ strings, words }, { method }) =>
  method.own ? strings.own : words.search.estimates[method.estimate].name;

/** @type {(view: CodeView, trial: Trial) => unknown} */
export function trialReport(view, trial) {
  const { execution, entries, isTooLarge } = trial;
  const t = view.strings;
  if (isTooLarge) return html`<p class="problem">${t.tooLarge(MAX_HEURISTIC_STATES)}</p>`;
  if (!execution || (execution.ending === "finished" && !entries.length)) return undefined;
  const { output, errors } = execution;
  return html`${entries.length ? findings(view, trial) : fault(view, trial, execution)}
    ${output || errors ? html`<dl>${printed(t.output, output)}${printed(t.errors, errors)}</dl>` : undefined}`;
}

/** @type {(view: CodeView, trial: Trial, execution: NonNullable<Trial["execution"]>) => unknown} */
function fault(view, { source }, execution) {
  const t = view.strings;
  const { failure } = execution;
  const state = failure && "state" in failure && failure.state;
  const heading =
    failure?.code === "no-h"
      ? headline(false, t.noH)
      : failure?.code === "bad-value"
        ? headline(false, t.badValue(clipped(failure.value)))
        : endingOf(view, execution);
  return html`${heading}
    ${state ? html`<dl>${printed("state", view.notation.state(state))}</dl>` : undefined}
    ${failureOf(view, execution, source)}`;
}

/** @type {(view: CodeView, trial: Trial) => unknown} */
function findings(view, { entries, source }) {
  const t = view.strings;
  const [{ assessment, race }] = entries;
  const { overestimate, drop, overestimates, states, deadEnds } = assessment;
  /** @type {(name: string, example: Example, says: string) => unknown} */
  const counterexample = (name, example, says) =>
    html`<p><code>${view.notation.state(example.path.states[0])}</code> ${says}
      <button class="quiet" aria-label=${`${t.showExample}: ${name}`} @click=${() => view.showExample(example)}>${t.showExample}</button></p>`;
  const isConsistent = !drop && !overestimate;
  const fewest = view.parts.solving.answer?.status === "solved" ? view.parts.solving.answer.moves : null;
  const { example } = view.files.open;
  const misleadsOn = source === example.source && example.misleadsOn;
  const outcome = () => {
    if (!overestimate || !race?.moves || !fewest) return undefined;
    if (race.moves > fewest) return html`<p class="problem">${t.misled(race.moves, fewest)}</p>`;
    return html`<p class="note">${t.lucky}
      ${misleadsOn ? html`<button class="quiet" @click=${() => view.tryOn(misleadsOn)}>${t.showMisled}</button>` : undefined}</p>`;
  };
  return html`<div>
      ${states === deadEnds ? headline(undefined, t.noDistances) : headline(!overestimate, overestimate ? t.inadmissible : t.admissible)}
      <p class="soft">${states === deadEnds ? t.noGoal : overestimate ? t.overestimates(overestimates, states) : t.neverOver(states)}</p>
      ${overestimate && counterexample(t.inadmissible, overestimate, t.overestimate(overestimate.values[0], overestimate.path.moves.length))}
    </div>
    <div>
      ${headline(isConsistent, isConsistent ? t.consistent : t.inconsistent)}
      ${drop ? counterexample(t.inconsistent, drop, t.drop(drop.values[0], drop.values[1])) : html`<p class="soft">${isConsistent ? t.neverDrops : t.notZeroAtGoal}</p>`}
    </div>
    ${outcome()}
    <table class="races">
      <thead><tr>${t.raceHeadings.map((heading) => html`<th scope="col">${heading}</th>`)}<td></td></tr></thead>
      <tbody>${entries.map((entry) => raceRow(view, entry))}</tbody>
    </table>`;
}

/** @type {(view: CodeView, entry: Entry) => unknown} */
function raceRow(view, entry) {
  const t = view.strings;
  const { race, method } = entry;
  const isCut = race?.ending.startsWith("out-of");
  const name = nameOf(view, entry);
  return html`<tr>
    <th scope="row">${name}</th>
    <td>${race ? (race.moves ?? (isCut ? "?" : t.noSolution)) : "…"}</td>
    <td>${race ? `${isCut ? "≥ " : ""}${grouped(race.expanded)}` : "…"}</td>
    <td><button aria-label=${`${t.stepThrough}: ${name}`} @click=${() => view.stepThrough(method)}>${t.stepThrough}${icon("right")}</button></td>
  </tr>`;
}
