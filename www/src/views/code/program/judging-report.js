import { html } from "lit";
import { icon } from "../../../components/icons.js";
import { failureOf, headline, printed } from "../execution.js";
import { CASE_MS } from "./judging.js";

/** @import { Failed, Report } from "../../../../generated/hopcross_wasm.js" */
/** @import { CodeView } from "../view.js" */
/** @import { Test } from "./judging.js" */

/** The largest sizes are enough to show the growth. */
const BARS = 5;

/** @type {(view: CodeView, test: Test) => unknown} */
export function testReport(view, test) {
  const { report, isFinished } = test;
  const t = view.strings;
  if (!report) return undefined;
  if (report.failed) return failureReport(view, test, report, report.failed);
  if (!isFinished)
    return view.task.status ? undefined : headline(undefined, t.stoppedAfter(report.passed, report.total));
  return html`${headline(true, t.passed(report.total))}${times(view, report)}`;
}

/** @type {(view: CodeView, test: Test, report: Report, failed: Failed) => unknown} */
function failureReport(view, { execution, source, isFinished }, report, { verdict, output, case: failing }) {
  const t = view.strings;
  const isSlow = verdict === "timed-out";
  const isCrash = verdict === "crashed";
  const isWrongNumber = ["too-high", "too-low", "solvable"].includes(verdict);
  const cause =
    isWrongNumber && failing.moves === 0 ? "at-goal" : isSlow && report.passed === 0 ? "endless" : verdict;
  // A syntax error has nothing to do with the input.
  const failure = execution?.failure;
  if (execution && failure?.code === "raised" && !failure.traceback.startsWith("Traceback"))
    return html`${headline(false, t.unreadable)}${failureOf(view, execution, source)}`;
  const open = html`<button @click=${() => view.openCase(failing.puzzle)}>${icon("play")}${t.openCase}</button>`;
  return html`${headline(false, t.verdicts[verdict])}
    <p class="soft">${isSlow ? t.firstSlow(report.passed, CASE_MS) : t.failing(report.passed, Boolean(isFinished))}</p>
    <div class="case">
      <dl>
        ${printed(t.input, failing.input)}
        ${printed(t.output, output, isSlow || isCrash ? undefined : t.nothing)}
        ${printed(t.answer, `${failing.moves ?? -1}`)}
      </dl>
      ${open}
    </div>
    ${execution && failureOf(view, execution, source)}
    ${isSlow && report.passed > 0 ? times(view, report, failing.size) : undefined}
    ${cause === "crashed" ? undefined : html`<p class="note">${t.causes[cause]}</p>`}
    ${execution?.errors ? html`<dl>${printed(t.errors, execution.errors)}</dl>` : undefined}`;
}

/**
 * The slowest run at each size, as bars.
 * @type {(view: CodeView, report: Report, tooLarge?: number) => unknown}
 */
function times({ strings: t }, { times, sizeUnit, growth }, tooLarge) {
  const finished = times.filter(({ size }) => tooLarge === undefined || size < tooLarge).slice(-BARS);
  const rows = [...finished, ...(tooLarge === undefined ? [] : [{ size: tooLarge, ms: CASE_MS }])];
  const longest = Math.max(...rows.map(({ ms }) => ms));
  return html`<table class="times">
    <caption class="soft">${t.slowest}${growth && tooLarge !== undefined ? t.growth(growth, sizeUnit) : ""}</caption>
    ${rows.map(
      ({ size, ms }) => html`<tr class=${size === tooLarge ? "over" : ""}>
        <th scope="row">${t.sizes[sizeUnit](size)}</th>
        <td><span .style=${`width:${(100 * ms) / longest}%`}></span></td>
        <td>${size === tooLarge ? "> " : ""}${t.time(ms)}</td>
      </tr>`,
    )}
  </table>`;
}
