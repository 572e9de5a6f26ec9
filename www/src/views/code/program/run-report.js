import { html } from "lit";
import { playStrings } from "../../../i18n/play/index.js";
import { answerCheckOf } from "../../../session/answer-check.js";
import { inputOf } from "../../../session/code/single-run.js";
import { endingHeadline, failureDetails, headline, printed } from "../execution.js";

/** @import { SingleRun } from "../../../session/code/single-run.js" */
/** @import { CodeView } from "../view.js" */

/** @type {(view: CodeView, run: SingleRun) => unknown} */
export function singleRunReport(view, run) {
  const { execution, contestInput, source, isFinished, claim, hasSolutions } = run;
  const t = view.strings;
  if (run.needsContestInput && contestInput === null)
    return html`<p class="note">${t.exampleCannotRead}</p><dl>${printed(t.input, inputOf(run))}</dl>`;
  if (!execution) return undefined;
  if (execution.failure?.code === "syntax")
    return html`${endingHeadline(view, execution)}${failureDetails(view, execution, source)}`;
  const { ending, output, errors } = execution;
  const isBeyondContest = view.files.programs.hasCases && !contestInput?.isWithin;
  const verdict = () => {
    if (!claim) return endingHeadline(view, execution);
    const text = playStrings.in(view.language).claims[claim];
    if (claim === "right" || claim === "open") return headline(claim === "right" || undefined, text);
    return isBeyondContest && contestInput ? headline(undefined, t.differs) : headline(false, text);
  };
  return html`${isFinished ? verdict() : undefined}
    ${isBeyondContest ? html`<p class="note">${contestInput ? t.beyondContest : t.notInContest}</p>` : undefined}
    <dl>
      ${printed(t.input, inputOf(run))}
      ${printed(t.output, output, isFinished ? t.nothing : undefined)}
      ${printed(t.errors, errors)}
    </dl>
    ${failureDetails(view, execution, source)}
    ${isFinished && ending === "finished" && output.trim() && !claim && !hasSolutions ? html`<p class="soft">${t.noAnswerFound}</p>` : undefined}
    ${isFinished && output.trim() && !claim ? html`<button @click=${() => answerCheckOf(view.session).open(output)}>${playStrings.in(view.language).check}</button>` : undefined}`;
}
