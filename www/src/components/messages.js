// What a session has to say about the link or the puzzle that it was given.
import { html } from "lit";
import { problemRow } from "./controls.js";
import { iconButton } from "./icons.js";

/** @import { Panel } from "./panel.js" */

/**
 * The page shows faults of the input at its fields; the widget has no fields.
 * @param {Pick<Panel, "session" | "compact" | "loadFailure">} panel
 */
export function sessionFault({ session, compact, loadFailure }) {
  const { fault } = session;
  const canRetry = fault?.code === "unavailable";
  if (!fault || !(canRetry || compact)) return undefined;
  return problemRow(
    session.wordFault(fault),
    canRetry ? { label: loadFailure.retry, act: () => session.retry() } : undefined,
  );
}

/** @param {Panel} panel */
export function sessionNotices({ session, t }) {
  if (!session.notices.length) return undefined;
  return html`<div class="note row">
    <div role="alert">${session.notices.map((notice) => html`<p>${t.notice(notice)}</p>`)}</div>
    ${iconButton("close", t.dismiss, () => session.dismissNotices())}
  </div>`;
}
