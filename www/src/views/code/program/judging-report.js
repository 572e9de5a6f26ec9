import { html } from "lit";
import { icon } from "../../../components/icons.js";
import { CASE_MS } from "../../../session/code/judging.js";
import { wordProblem } from "../check/problem.js";
import { checkStrings } from "../check/strings/index.js";
import { hasOwnCause } from "../error-hints.js";
import { endingHeadline, failureDetails, headline, printed } from "../execution.js";
import { causeOf } from "./causes.js";
import "./growth-plot.js";
import { slowLines } from "./slow-lines.js";

/** @import { Failure, Report, Sample } from "../../../../generated/hopcross_wasm.js" */
/** @import { CodeView } from "../view.js" */
/** @import { Test } from "../../../session/code/judging.js" */

/** @type {(view: CodeView, test: Test) => unknown} */
export function testReport(view, test) {
  const { report, isFinished, unjudged, source } = test;
  const t = view.strings;
  const beyond =
    unjudged && html`${endingHeadline(view, unjudged, source)}${failureDetails(view, unjudged, source)}`;
  if (!report?.format || !(report.failures.length || isFinished || !view.task.status)) return beyond;
  const { passed, judged, total, failures, doubted, habit } = report;
  const isAll = isFinished && failures.length === 0;
  const summary = isAll
    ? headline(true, t.passed(total))
    : failures.length
      ? headline(false, isFinished ? t.somePass(passed, total) : t.soFar(passed, judged))
      : headline(undefined, t.stoppedAfter(passed, total));
  const notes = [
    isAll && t.slowestCase(t.time(report.slowestMs)),
    isFinished && judged < total && t.notRun(total - judged),
    !test.format &&
      view.bench.input.names.length > 1 &&
      !report.isFormatDoubtful &&
      t.foundFormat(report.format),
    habit === "prints-every-solution" && t.printsEvery,
    isFinished && report.failsOnlyUnsolvable && t.onlyUnsolvable,
  ];
  const blamesFormat =
    report.isFormatDoubtful && !failures.some(({ sample }) => hasOwnCause(test.executions.get(sample.run)));
  return html`${blamesFormat ? html`<p class="note">${t.otherFormat(report.format, view.bench.input.names.length > 1)}</p>` : undefined}
    ${beyond && !failures.length ? beyond : summary}
    ${report.offBy ? html`<p class="note">${t.offBy(report.offBy)}</p>` : undefined}
    ${notes.some(Boolean) ? html`<p class="soft">${notes.filter(Boolean).join(view.t.betweenSentences)}</p>` : undefined}
    ${failures.map((failure) => failureReport(view, test, report, failure))}
    ${failures.length ? beyond : undefined}
    ${doubted && html`<section class="failure"><p>${t.doubted(doubted.count)}</p>${caseOf(view, doubted)}${flawOf(view, doubted)}</section>`}`;
}

/** @type {(view: CodeView, sample: Sample, blank?: string) => unknown} */
function caseOf(view, { case: { input, moves, puzzle }, output, said }, blank) {
  const t = view.strings;
  const worded = (/** @type {number} */ count) => (count < 0 ? t.unsolvable : `${count}`);
  return html`<div class="case">
    <dl>
      ${printed(t.input, input)}
      ${printed(t.output, output, blank)}
      ${said === null || Number(output) === said ? undefined : printed(t.readAs, worded(said))}
      ${printed(t.answer, worded(moves ?? -1))}
    </dl>
    <button @click=${() => view.openCase(puzzle)}>${icon("play")}${t.openCase}</button>
  </div>`;
}

/** @type {(view: CodeView, sample: Sample) => unknown} in the rules' own text, since the case is not the puzzle on show */
function flawOf({ words, language, notation }, { flaw, case: { puzzle } }) {
  if (!flaw) return undefined;
  const t = checkStrings.in(language);
  /** @type {typeof notation} */
  const plain = { ...notation, state: (state) => state, move: (_, move) => move };
  const reason = wordProblem(flaw.problem, t, { words, puzzle, notation: plain, state: "" });
  return html`<p class="note">${t.doubtAt(flaw.quote.line + 1, flaw.quote.text)} ${reason}</p>`;
}

/** @type {(view: CodeView, test: Test, report: Report, failure: Failure) => unknown} */
function failureReport(view, { executions, source, profile }, { growth, offBy }, failure) {
  const t = view.strings;
  const { verdict, sample } = failure;
  const execution = executions.get(sample.run);
  const details = execution && failureDetails(view, execution, source);
  const isSlow = verdict === "timed-out";
  const hasAdvice = isSlow ? profile?.queue : offBy && sample.case.moves !== null;
  const cause = hasAdvice ? undefined : causeOf(failure, execution?.hasRead);
  return html`<section class="failure">
    <h3>${isSlow ? t.tooSlow(t.time(CASE_MS)) : t.verdicts[verdict]} <span class="soft">${t.inCases(sample.count)}</span></h3>
    ${caseOf(view, sample, isSlow || details ? undefined : t.nothing)}
    ${details}
    ${verdict === "not-shortest" ? undefined : flawOf(view, sample)}
    ${cause && html`<p class="note">${t.causes[cause]}</p>`}
    ${isSlow && profile ? slowLines(view, profile, source) : undefined}
    ${isSlow && growth ? html`<hop-growth-plot .session=${view.session} .growth=${growth}></hop-growth-plot>` : undefined}
    ${execution?.errors ? html`<dl>${printed(t.errors, execution.errors)}</dl>` : undefined}
  </section>`;
}
