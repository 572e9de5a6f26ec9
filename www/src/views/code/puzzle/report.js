import { html } from "lit";
import { singleTap } from "../../../components/controls.js";
import { clipped } from "../../../i18n/format.js";
import { wordAnswer } from "../../../i18n/wording.js";
import { LIMITS } from "../../../python/explorer/explorer.js";
import { endingHeadline, failureDetails, headline, printed, withCode } from "../execution.js";
import { wordsOf } from "./strings/index.js";

/** @import { Excess, Mistake, Slip } from "../../../python/explorer/explorer.js" */
/** @import { Execution } from "../../../python/python.js" */
/** @import { Exploration } from "../../../session/code/exploration.js" */
/** @import { CodeView } from "../view.js" */

/** @param {string | false | null | undefined} text */
const note = (text) => (text ? html`<p class="note">${withCode(text)}</p>` : undefined);

/** @type {(view: CodeView, run: Exploration) => unknown} */
export function explorationReport(view, run) {
  const { execution, parts, hasEnded, isTooLong } = run;
  if (!execution) return undefined;
  const { output, errors, ending } = execution;
  const hasFailed = hasEnded && (ending !== "finished" || isTooLong);
  const verdict = parts ? success(view, run) : hasFailed ? failure(view, run, execution) : undefined;
  if (!output && !errors) return verdict;
  return html`${verdict}<dl>${printed(view.strings.output, output)}${printed(view.strings.errors, errors)}</dl>`;
}

/** @type {(view: CodeView, run: Exploration) => unknown} */
function success(view, { passesGoals, unused = [], replaced }) {
  const t = wordsOf(view);
  const { solving, context } = view.parts;
  const { names = [], targets = [], goals = [] } = context.table ?? {};
  const { result, remark } = wordAnswer(solving, view.setting);
  /** @param {"solutions" | "play"} name */
  const goTo = (name) =>
    singleTap(() => {
      view.session.show(name);
      scrollTo(0, 0);
    });
  return html`${headline(true, t.explored(names.length, targets.length))}
    <p><strong>${result}</strong> <span class="soft">${remark}</span></p>
    ${note(!goals.length && t.noGoal)} ${note(!passesGoals && t.endsAtGoals)}
    ${note(unused.length > 0 && t.unused(unused.map((name) => `\`${clipped(name)}\``)))}
    <div class="onward row">
      <button class="primary" @click=${goTo("solutions")}>${t.solutions}</button>
      <button @click=${goTo("play")}>${t.play}</button>
    </div>
    <p class="soft">${t.isOnShow}
      ${replaced && html`<button class="quiet" @click=${singleTap(() => view.openCase(replaced))}>${t.bringBack}</button>`}</p>`;
}

/** @type {(view: CodeView, run: Exploration, execution: Execution) => unknown} */
function failure(view, run, execution) {
  const t = wordsOf(view);
  const told = /** @type {Partial<Mistake>} */ (execution.failure ?? {});
  const { function: name = "", state, hint, value, found = run.found ?? 0 } = told;
  if (execution.ending === "stopped")
    return html`${headline(undefined, t.stopped(found))}<p class="soft">${t.unchanged}</p>`;
  const kind = run.isTooLong ? "text" : execution.ending === "timed-out" ? "seconds" : told.kind;
  const excess = t.excesses[/** @type {Excess} */ (kind)];
  const slip = t.slips[/** @type {Slip} */ (kind)];
  const [lead, advice] = excess
    ? [t.refused(found), excess(LIMITS)]
    : (slip?.({ name, found, value: value && clipped(value), seconds: LIMITS.callSeconds }) ?? []);
  return html`${lead ? headline(false, lead) : endingHeadline(view, execution, run.source)}
    ${advice && html`<p>${withCode(advice)}</p>`} ${note(hint && t.hints[hint])}
    ${state ? html`<dl>${printed(t.calledOn(name), state)}</dl>` : undefined}
    ${failureDetails(view, execution, run.source)}`;
}
