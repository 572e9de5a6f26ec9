/** @import { Snapshot } from "../../../generated/hopcross_wasm.js" */
/** @import { Panel } from "../../components/panel.js" */
/** @import { Sentence } from "./algorithms.js" */
/** @import { Facts, Strings } from "./strings/en.js" */
/** @import { SearchView } from "./view.js" */
import { html } from "lit";
import { wordRefusal } from "../../i18n/wording.js";
import { presentationOf } from "./algorithms.js";
import { searchStrings } from "./strings/index.js";

/** @typedef {Parameters<typeof presentationOf>[0]} Method */

/** Stands either side of a state in a sentence. */
const CODE = "`";
/** Stands for that mark in a name that the reader typed. No name has a control character. */
const TYPED_MARK = "\0";

/** @param {string} text */
const hidden = (text) => text.replaceAll(CODE, TYPED_MARK);

/**
 * What just happened, and why, in one sentence. Every second piece of it is a state.
 * @type {(panel: Panel, method: Method, snapshot: Snapshot) => string[]}
 */
export function sentencePieces({ parts, words, language, notation }, method, snapshot) {
  const { from, move, reason } = snapshot.event;
  const context = {
    method,
    notation,
    move: from && move ? hidden(words.move(parts.context.puzzle, from, move)) : "",
    reason: reason ? hidden(wordRefusal(reason, words, parts.context.puzzle)) : "",
  };
  return narrate(snapshot, context, searchStrings.in(language))
    .split(CODE)
    .map((piece) => piece.replaceAll(TYPED_MARK, CODE));
}

/**
 * A word for the event, then the sentence with its states set as code.
 * @type {(view: SearchView, snapshot: Snapshot) => unknown}
 */
export function sentence(view, snapshot) {
  const { kind } = snapshot.event;
  const pieces = sentencePieces(view, view.run.method, snapshot);
  return html`<b class="kind ${kind}">${view.strings.kinds[kind]}</b>
    <span>${pieces.map((piece, index) => (index % 2 ? html`<code>${piece}</code>` : piece))}</span>`;
}

/**
 * @param {Snapshot} snapshot
 * @param {{ method: Method, notation: SearchView["notation"], move: string, reason: string }} context
 *   with the event's move and refusal already in words
 * @param {Strings} strings
 */
function narrate(snapshot, { method, notation, move, reason }, { says }) {
  const { event, counters } = snapshot;
  const code = (/** @type {string | null} */ state) => (state ? CODE + notation.state(state) + CODE : "");
  /** @type {Facts} */
  const facts = {
    ...counters,
    moves: counters.moves ?? 0,
    state: code(event.state),
    from: code(event.from),
    g: event.depth,
    h: event.estimate ?? 0,
    limit: event.limit ?? 0,
    tie: tieBreak(snapshot, method),
    move,
    reason,
  };
  const said = says[sentenceFor(snapshot, method)](facts);
  return event.kind.startsWith("out-of") ? said + says.foundSoFar(facts) : said;
}

/** @type {(snapshot: Snapshot, method: Method) => Sentence} */
function sentenceFor({ event, counters, atGoal }, method) {
  const { kind, backward, limit } = event;
  if (kind === "started" && backward) return "startBackward";
  if (kind === "started" && limit) return "startRound";
  if (kind === "expanded" && backward) return "expandBackward";
  if (kind === "exhausted" && counters.solutions > 0) return "allFound";
  if (kind === "not-reversible") return "notReversible";
  if (kind === "out-of-steps") return "outOfSteps";
  if (kind === "out-of-memory") return "outOfMemory";
  if (kind === "backtracked") {
    if (atGoal) return "backFromGoal";
    return event.depth === limit ? "backFromLimit" : "backFromDeadEnd";
  }
  return presentationOf(method).says[kind] ?? /** @type {"unsafe" | "improved" | "cutoff"} */ (kind);
}

/**
 * What put the state just taken ahead of the one now at the head of the queue, if they tied.
 * @type {(snapshot: Snapshot, method: Method) => Facts["tie"]}
 */
function tieBreak({ event, trees }, method) {
  const rival = trees[0]?.frontier[0];
  if (!rival || event.estimate === null) return "";
  const depthGap = presentationOf(method).priority === "f" ? rival.depth - event.depth : 0;
  const estimateGap = rival.estimate - event.estimate;
  if (depthGap + estimateGap !== 0) return "";
  return estimateGap === 0 ? "age" : "estimate";
}
