/** @import { Snapshot } from "../../../generated/hopcross_wasm.js" */
/** @import { Setting } from "../../session/setting.js" */
/** @import { Sentence } from "./algorithms.js" */
/** @import { Facts } from "./en.js" */
import { wordRefusal } from "../wording.js";
import { presentationOf } from "./algorithms.js";
import { searchStrings } from "./index.js";

/** @typedef {Parameters<typeof presentationOf>[0]} Method */

/** Stands either side of a state in a sentence. No name that a reader types has a control character. */
const STATE_MARK = "\0";

/**
 * What just happened, and why, in one sentence. Every second piece of it is a state.
 * @type {(snapshot: Snapshot, method: Method, setting: Setting) => string[]}
 */
export function sentencePieces(snapshot, method, { puzzle, words, language, notation }) {
  const { says } = searchStrings.in(language);
  const { event, counters } = snapshot;
  /** @param {string | null} state */
  const marked = (state) => (state ? STATE_MARK + notation.state(state) + STATE_MARK : "");
  /** @type {Facts} */
  const facts = {
    ...counters,
    moves: counters.moves ?? 0,
    state: marked(event.state),
    from: marked(event.from),
    g: event.depth,
    h: event.estimate ?? 0,
    limit: event.limit ?? 0,
    tie: tieBreak(snapshot, method),
    move: event.from && event.move ? words.move(puzzle, event.from, event.move) : "",
    reason: event.reason ? wordRefusal(event.reason, words, puzzle) : "",
  };
  const addition = event.kind.startsWith("out-of") ? says.foundSoFar(facts) : "";
  return (says[sentenceFor(snapshot, method)](facts) + addition).split(STATE_MARK);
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
function tieBreak({ event, frontiers }, method) {
  const next = frontiers[0]?.head[0];
  if (!next || event.estimate === null) return "";
  const depthGap = presentationOf(method).priority === "f" ? next.depth - event.depth : 0;
  const estimateGap = next.estimate - event.estimate;
  if (depthGap + estimateGap !== 0) return "";
  return estimateGap === 0 ? "age" : "estimate";
}
