import { playStrings } from "../../i18n/play/index.js";
import { loadPrograms } from "../../puzzles/programs.js";
import { Workbench } from "../../session/code/workbench.js";
import { prefetchFullModule } from "../../session/prefetch.js";
import { checkStrings } from "../../views/code/check/strings/index.js";
import { codeStrings } from "../../views/code/strings/index.js";
import "../../views/code/view.js";

/**
 * Readies the Code view. Only the page has one, so that neither a widget nor the npm scripts can run Python.
 * @param {import("../../session/session.js").Session} session
 */
export async function loadCode(session) {
  prefetchFullModule(session.link?.definition);
  // The view asks for them too, and reports any failure.
  if (session.puzzle) loadPrograms(session.puzzle.kind).catch(() => {});
  await Promise.all([codeStrings.load(), checkStrings.load(), playStrings.load()]);
  const workbench = new Workbench(session, loadPrograms);
  session.added.workbench = workbench;
  addEventListener("beforeunload", (event) => workbench.leave() && event.preventDefault());
  // A phone may discard a hidden tab with no further event.
  addEventListener("visibilitychange", () => workbench.leave());
}
