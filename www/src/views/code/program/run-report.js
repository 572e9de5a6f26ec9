import { html } from "lit";
import { checkReport } from "../check/report.js";
import { checkStrings } from "../check/strings/index.js";
import { endingHeadline, failureDetails, headline, printed, withCode } from "../execution.js";
import { slowLines } from "./slow-lines.js";

/** @import { SingleRun } from "../../../session/code/single-run.js" */
/** @import { CodeView } from "../view.js" */

/** @type {(view: CodeView, run: SingleRun) => unknown} */
export function singleRunReport(view, run) {
  const { execution, input, source, isFinished, check, missing, profile } = run;
  const t = view.strings;
  if (!execution) return undefined;
  if (execution.failure?.code === "syntax")
    return html`${endingHeadline(view, execution, source)}${failureDetails(view, execution, source)}`;
  const { ending, output, errors } = execution;
  const hasRead = execution.hasRead && !run.ignoresInput;
  const told = !hasRead || !input.puzzle ? "untold" : input.isWithin ? "told" : "half-told";
  const checked = check && checkReport(view, check, told);
  const verdict = missing
    ? html`${headline(undefined, t.cannotStart)}<p class="note">${withCode(t.missing[missing])}</p>`
    : html`${ending === "finished" && checked ? undefined : endingHeadline(view, execution, source)}${checked}`;
  const hasEnded = isFinished && ending === "finished" && !missing;
  const notes = [
    hasEnded && !hasRead && t.neverReads,
    hasRead && !input.puzzle && t.unknownInput,
    hasRead && !input.isWithin && t.beyondContest,
  ];
  const mayBeLog =
    check &&
    !check.log &&
    !check.isSolution &&
    check.subject?.isExpected !== false &&
    output.trim().includes("\n");
  const watch = () => view.reread((it, parts, signal) => it.watch(parts, signal));
  return html`${isFinished ? verdict : undefined}
    ${notes.map((note) => (note ? html`<p class="soft">${withCode(note)}</p>` : undefined))}
    <dl>
      ${hasRead ? printed(t.input, input.text) : undefined}
      ${printed(t.output, output, isFinished ? t.nothing : undefined)}
      ${printed(t.errors, errors)}
    </dl>
    ${failureDetails(view, execution, source)}
    ${profile && slowLines(view, profile, source)}
    ${mayBeLog ? html`<button @click=${watch}>${checkStrings.in(view.language).watch}</button>` : undefined}`;
}
