// The verdict on a text that was pasted or printed.
import { html } from "lit";
import { wordRank } from "../../../i18n/play/rank.js";
import { say } from "../execution.js";
import { logReport } from "../watch/report.js";
import { wordProblem } from "./problem.js";
import { example, readings, solutions } from "./readings.js";
import { stepTable } from "./steps.js";
import { checkStrings } from "./strings/index.js";

/** @import { Check } from "../../../session/code/check.js" */
/** @import { Said } from "../execution.js" */
/** @import { CodeView } from "../view.js" */

/** @type {(view: CodeView, check: Check) => Said} */
function onSteps(view, { verdict, replay, path, rank }) {
  const { conclusion, flaw, moves, cost, number } = verdict;
  const { words, notation, parts } = view;
  const t = checkStrings.in(view.language);
  const [count, success] = [words.moves(moves), words.success(moves)];
  if (conclusion === "correct") {
    const paid = parts.context.hasCosts && t.costs(cost);
    const ranked = wordRank(cost, parts.solving.answer, rank, view.setting);
    const detail = [paid, ranked].filter(Boolean).join(view.t.betweenSentences);
    return { isGood: true, lead: t.correct(count, success, number), detail };
  }
  if (conclusion === "unfinished") return { lead: t.unfinished(number) };
  if (replay?.rivals.length) return { lead: t.ambiguous, detail: t.chooseBelow };
  if (!flaw) return { lead: t.notRead, detail: t.notJudged };
  const { start, puzzle } = parts.context;
  const state = path?.states[flaw.step - 1] ?? start;
  const reason = wordProblem(flaw.problem, t, { words, puzzle, notation, state });
  if (conclusion === "doubtful") {
    const detail = [t.doubtAt(flaw.quote.line + 1, flaw.quote.text), reason].join(view.t.betweenSentences);
    return { lead: t.doubtful(count, success, number), detail };
  }
  const lead = t.flawAt(flaw.step, flaw.quote.text, number);
  return { isGood: conclusion === "wrong" ? false : undefined, lead, detail: reason };
}

/** @type {(view: CodeView, subject: NonNullable<Check["subject"]>) => unknown} */
function offerOf(view, { puzzle, replay }) {
  const t = checkStrings.in(view.language);
  const { words } = view;
  const summary = words.summary(puzzle);
  const path = replay?.path.atGoal.at(-1) ? replay.path : undefined;
  return html`<div class="note offer">
    <p>${path ? t.solvesOther(words.moves(path.moves.length)) : replay ? t.searchesOther : t.echoesOther}
      <b>${summary}</b>${path && !summary.includes("→") ? html` → <code>${path.states.at(-1)}</code>` : undefined}</p>
    <button @click=${() => view.followSubject()}>${t.setPuzzle}</button>
  </div>`;
}

/**
 * @param {CodeView} view
 * @param {Check} check
 * @param {"told" | "untold" | "half-told"} told whether the text's author was given the puzzle on show, or
 *   only some of its rules. What may be about another puzzle is never blamed
 */
export function checkReport(view, check, told) {
  const t = checkStrings.in(view.language);
  const { replay, subject, judgement, log } = check;
  if (log) return logReport(view, check, log);
  if (!replay) return undefined;
  const other = subject?.isExpected === false ? offerOf(view, subject) : undefined;
  if (replay.claim !== null) {
    const claim = judgement?.verdict;
    if (!claim) return undefined;
    if (claim === "right" || claim === "open")
      return say({ isGood: claim === "right" || undefined, lead: t.claims[claim] });
    return html`${say(told === "told" ? { isGood: false, lead: t.claims[claim] } : { lead: t.differs })}${other}`;
  }
  if (other && (told !== "told" || replay.conclusion === "unreadable" || !subject?.replay))
    return html`${say({ lead: t.otherPuzzle })}${other}`;
  if (told === "untold" && !subject && !check.isSolution && !replay.rivals.length)
    return say({ lead: t.noPuzzle, detail: t.setItAbove });
  const said = onSteps(view, check);
  const isUnread = replay.conclusion === "unreadable" && replay.rivals.length === 0;
  return html`${say(told === "half-told" ? { ...said, isGood: said.isGood || undefined } : said)}
    ${replay.conclusion === "unfinished" ? undefined : other}
    <div class="report">
      ${isUnread ? example(view, t, replay) : undefined}
      ${solutions(view, t, check, (index) => view.showSolution(index))}
      ${readings(view, t, replay, (index) => view.reread((it, parts, signal) => it.readAs(parts, signal, index)))}
      ${replay.reading === null ? undefined : stepTable(t, view.notation, check)}
    </div>`;
}

/** @type {(view: CodeView, pasted: import("../../../session/code/workbench.js").Pasted) => unknown} */
export function pastedReport(view, { problem, check }) {
  if (!problem) return check && checkReport(view, check, "told");
  return html`<p class="problem" role="alert">${checkStrings.in(view.language).problems[problem]}</p>`;
}
