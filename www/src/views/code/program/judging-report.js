import { html } from "lit";
import { icon } from "../../../components/icons.js";
import { postFile } from "../../../i18n/format.js";
import { CASE_MS } from "../../../session/code/judging.js";
import { endingHeadline, failureDetails, headline, printed } from "../execution.js";
import { causeOf } from "./causes.js";

/** @import { Failed, Report } from "../../../../generated/hopcross_wasm.js" */
/** @import { CodeView } from "../view.js" */
/** @import { Test } from "../../../session/code/judging.js" */

/** The largest sizes are enough to show the growth. */
const BARS = 5;

/** @type {(view: CodeView, test: Test) => unknown} */
export function testReport(view, test) {
  const { report, isFinished, unjudged, source } = test;
  const t = view.strings;
  if (unjudged)
    return html`${endingHeadline(view, unjudged)}
      ${report?.passed ? html`<p class="soft">${t.stoppedAfter(report.passed, report.total)}</p>` : undefined}
      ${failureDetails(view, unjudged, source)}`;
  if (!report) return undefined;
  if (report.failed) return failureReport(view, test, report, report.failed);
  if (!isFinished)
    return view.task.status ? undefined : headline(undefined, t.stoppedAfter(report.passed, report.total));
  const slowest = Math.max(...report.times.map(({ ms }) => ms));
  return html`${headline(true, t.passed(report.total))}<p class="soft">${t.slowestCase(t.time(slowest))}</p>`;
}

/** @type {(view: CodeView, test: Test, report: Report, failed: Failed) => unknown} */
function failureReport(view, { execution, source, isFinished }, report, failed) {
  const t = view.strings;
  const { verdict, case: failing } = failed;
  const failure = execution && failureDetails(view, execution, source);
  const heading = execution?.failure ? endingHeadline(view, execution) : headline(false, t.verdicts[verdict]);
  // A syntax error has nothing to do with the input.
  if (execution?.failure?.code === "syntax") return html`${heading}${failure}`;
  const isSlow = verdict === "timed-out";
  const cause = causeOf(failed, execution?.hasRead);
  const open = html`<button @click=${() => view.openCase(failing.puzzle)}>${icon("play")}${t.openCase}</button>`;
  return html`${heading}
    <p class="soft">${isSlow ? t.firstSlow(report.passed, CASE_MS) : t.failing(report.passed, Boolean(isFinished))}</p>
    <div class="case">
      <dl>
        ${printed(t.input, failing.input)}
        ${printed(t.output, failed.output, isSlow || failure ? undefined : t.nothing)}
        ${printed(t.answer, `${failing.moves ?? -1}`)}
      </dl>
      ${open}
    </div>
    ${failure}
    ${cause === "timed-out" ? timesChart(view, report, failing.size) : undefined}
    ${cause && html`<p class="note">${t.causes[cause]} ${cause === "timed-out" ? guideLink(view) : undefined}</p>`}
    ${!isSlow && mayKeepHashes(source) ? html`<p class="note">${t.smallHash}</p>` : undefined}
    ${execution?.errors ? html`<dl>${printed(t.errors, execution.errors)}</dl>` : undefined}`;
}

/** @param {string} source in `__hash__`, a hash that two states share does no harm */
const mayKeepHashes = (source) => /\bhash\(/.test(source) && !source.includes("__hash__");

/** @param {CodeView} view */
function guideLink({ parts, language, strings }) {
  const { post } = parts.context.definition;
  // In another tab, so that the report is still there to come back to.
  return post && html`<a href=${postFile(post, language)} target="_blank">${strings.guide}</a>`;
}

/**
 * The slowest run at each size, as bars.
 * @type {(view: CodeView, report: Report, tooLarge: number) => unknown}
 */
function timesChart({ strings: t }, { times, sizeUnit, growth }, tooLarge) {
  const rows = [...times.filter(({ size }) => size < tooLarge).slice(-BARS), { size: tooLarge, ms: CASE_MS }];
  return html`<table class="times">
    <caption class="soft">${t.slowest}${growth ? t.growth(growth, sizeUnit) : ""}</caption>
    ${rows.map(
      ({ size, ms }) => html`<tr class=${size === tooLarge ? "over" : ""}>
        <th scope="row">${t.sizes[sizeUnit](size)}</th>
        <td><span .style=${`width:${(100 * ms) / CASE_MS}%`}></span></td>
        <td>${size === tooLarge ? "> " : ""}${t.time(ms)}</td>
      </tr>`,
    )}
  </table>`;
}
