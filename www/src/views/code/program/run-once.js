// Runs a program on the puzzle on show, and has what it prints checked.
import { html } from "lit";
import { runProgram } from "../../../python/python.js";
import { judgeClaim } from "../../play/check/claim.js";
import { openInChecker } from "../../play/check/drafts.js";
import { playStrings } from "../../play/strings/index.js";
import { endingOf, failureOf, headline, isUnreadable, printed } from "../execution.js";

/** @import { Execution } from "../../../python/python.js" */
/** @import { Parts } from "../../../session/parts.js" */
/** @import { Session } from "../../../session/session.js" */
/** @import { Work } from "../task.js" */
/** @import { CodeView } from "../view.js" */

/**
 * @typedef {object} Once
 * @property {"once"} type
 * @property {string} source
 * @property {Parts} parts of the puzzle that it ran on
 * @property {{ text: string, isWithin: boolean } | null} [contestInput]
 * @property {boolean} needsContestInput it is an example that can read nothing else
 * @property {Execution} [execution] so far
 * @property {boolean} [isFinished]
 * @property {Awaited<ReturnType<typeof judgeClaim>>} [claim] if it printed one number
 * @property {boolean} [hasSolutions]
 */

const RUN_MS = 60_000;
/** Within what Check my answer reads. */
const OUTPUT_BYTES = 200_000;

/** @param {Once} once */
const inputOf = ({ contestInput, parts }) =>
  contestInput?.text ?? `${JSON.stringify(parts.context.puzzle)}\n`;

/** @type {(once: Once, session: Session, work: Work) => Promise<void>} fills `once` in as it goes */
export async function runOnce(once, session, { signal, report, python }) {
  const { context, solving } = once.parts;
  const { connection } = context;
  once.contestInput = await connection.run("contestInput", [], { signal });
  if (once.needsContestInput && !once.contestInput) return;
  await python();
  report({ phase: "running" });
  /** @param {Execution} sofar */
  const onNews = (sofar) => {
    once.execution = sofar;
    report({ phase: "running" });
  };
  once.execution = await runProgram(once.source, inputOf(once), OUTPUT_BYTES, {
    signal,
    timeMs: RUN_MS,
    onNews,
  });
  const { ending, output } = once.execution;
  try {
    if (ending !== "finished" || !output.trim()) return;
    const { claim, reading } = await connection.run("checkAnswer", [output], { signal });
    if (claim !== null) once.claim = await judgeClaim(connection, claim, solving.answer);
    once.hasSolutions = claim === null && reading !== null;
    // Otherwise it would be blamed for rules that it was not told.
    const wasToldAll = once.contestInput?.isWithin ?? true;
    if (once.hasSolutions && wasToldAll && session.view === "code") openInChecker(session, output);
  } finally {
    once.isFinished = true;
  }
}

/** @type {(view: CodeView, once: Once) => unknown} */
export function onceReport(view, once) {
  const { execution, contestInput, source, isFinished, claim, hasSolutions } = once;
  const t = view.strings;
  if (once.needsContestInput && contestInput === null)
    return html`<p class="note">${t.exampleCannotRead}</p><dl>${printed(t.input, inputOf(once))}</dl>`;
  if (!execution) return undefined;
  if (isUnreadable(execution.failure))
    return html`${endingOf(view, execution)}${failureOf(view, execution, source)}`;
  const { ending, output, errors } = execution;
  const isBeyond = view.files.programs.hasCases && !contestInput?.isWithin;
  const verdict = () => {
    if (!claim) return endingOf(view, execution);
    const says = playStrings.in(view.language).claims[claim];
    if (claim === "right" || claim === "open") return headline(claim === "right" || undefined, says);
    return isBeyond && contestInput ? headline(undefined, t.differs) : headline(false, says);
  };
  return html`${isFinished ? verdict() : undefined}
    ${isBeyond ? html`<p class="note">${contestInput ? t.beyondContest : t.notInContest}</p>` : undefined}
    <dl>
      ${printed(t.input, inputOf(once))}
      ${printed(t.output, output, isFinished ? t.nothing : undefined)}
      ${printed(t.errors, errors)}
    </dl>
    ${failureOf(view, execution, source)}
    ${isFinished && ending === "finished" && output.trim() && !claim && !hasSolutions ? html`<p class="soft">${t.noAnswerFound}</p>` : undefined}
    ${isFinished && output.trim() && !claim ? html`<button @click=${() => openInChecker(view.session, output)}>${playStrings.in(view.language).check}</button>` : undefined}`;
}
