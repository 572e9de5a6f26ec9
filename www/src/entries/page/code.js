import { PROGRAMS } from "../../puzzles/programs.js";
import { prefetchFullModule } from "../../session/prefetch.js";
import { codeStrings } from "../../views/code/strings/index.js";
import { defineCodeView } from "../../views/code/view.js";
import { playStrings } from "../../views/play/strings/index.js";

/** Readies the Code view. Only the page has one, so that neither a widget nor the npm scripts can run Python. */
export async function loadCode() {
  prefetchFullModule();
  await Promise.all([codeStrings.load(), playStrings.load()]);
  defineCodeView(PROGRAMS);
}
