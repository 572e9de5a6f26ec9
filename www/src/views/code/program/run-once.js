// Runs a program on the puzzle on show, and has what it prints checked.
import { html } from "lit";
import { runProgram } from "../../../python/python.js";
import { judgeClaim } from "../../play/check/claim.js";
import { openInChecker } from "../../play/check/drafts.js";
import { playStrings } from "../../play/strings/index.js";
import { failureOf, headline, printed } from "../execution.js";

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
    if (once.hasSolutions && session.view === "code") openInChecker(session, output);
  } finally {
    once.isFinished = true;
  }
}

/** @type {(view: CodeView, once: Once) => unknown} */
export function onceReport(view, once) {
  const { execution, contestInput, source, isFinished, claim, hasSolutions } = once;
  const t = view.strings;
  if (!execution) return undefined;
  const { ending, output, errors, ms } = execution;
  const isBeyond = view.files.programs.hasCases && !contestInput?.isWithin;
  const verdict = claim
    ? headline(claim === "open" ? undefined : claim === "right", playStrings.in(view.language).claims[claim])
    : headline(["finished", "stopped"].includes(ending) ? undefined : false, t.endings[ending](t.time(ms)));
  return html`${isFinished ? verdict : undefined}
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
