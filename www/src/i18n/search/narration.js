/** @import { Setting } from "../../session/setting.js" */
/** @import { Line } from "../../types.js" */
/** @import { Presentation, Sentence } from "./algorithms.js" */
/** @import { Facts } from "./en.js" */
import { costOf, plus } from "../costs.js";
import { briefly, wordRefusal } from "../wording.js";
import { presentationOf } from "./algorithms.js";
import { searchStrings } from "./index.js";

/** @typedef {Parameters<typeof presentationOf>[0]} Method */
/** @typedef {Omit<import("../../worker/search-jobs.js").Moment, "finished">} Snapshot */

/** Stands either side of a state in a sentence. No name that a reader types has a control character. */
const STATE_MARK = "\0";

/**
 * Only depth-first search goes on after a solution, so only there may the best so far be another.
 * @type {(snapshot: Snapshot, method: Method) => number}
 */
export const costFound = ({ event, counters }, { algorithm }) =>
  event.kind === "solution" && algorithm === "dfs" ? (event.cost ?? event.depth) : (counters.cost ?? 0);

/**
 * What just happened, and why, in one sentence. Every second piece of it is a state.
 * @type {(snapshot: Snapshot, method: Method, setting: Setting, cheapest?: Line) => string[]}
 */
export function sentencePieces(snapshot, method, setting, cheapest) {
  const { puzzle, words, notation } = setting;
  const { says } = searchStrings.for(setting);
  const { event, counters, least } = snapshot;
  const presentation = presentationOf(method, setting);
  const [g, h] = [event.cost ?? event.depth, event.estimate ?? 0];
  /** @param {string | null} state */
  const marked = (state) => (state ? STATE_MARK + briefly(notation.state(state), setting) + STATE_MARK : "");
  /** @type {Facts} */
  const facts = {
    ...counters,
    moves: counters.moves ?? 0,
    state: marked(event.state),
    from: marked(event.from),
    ...{ g, h, f: plus(g, h), depth: event.depth },
    cost: costFound(snapshot, method),
    least: least ?? 0,
    left: 0,
    limit: event.limit ?? 0,
    tie: tieBreak(snapshot, presentation),
    move: wordMove(event, setting),
    reason: event.reason ? wordRefusal(event.reason, words, puzzle) : "",
  };
  const sentences = [sentenceFor(snapshot, presentation)];
  if (event.kind.startsWith("out-of")) sentences.push("foundSoFar");
  if (event.kind === "solution" && least !== undefined) {
    if (!presentation.shortest) sentences.push(facts.cost > least ? "isNotLeast" : "isLeast");
    else if (setting.hasCosts) sentences.push("hasCost");
  }
  const cause =
    cheapest && sentences.includes("isNotLeast") && overestimate(snapshot, method, setting, cheapest);
  if (cause) {
    Object.assign(facts, cause, { state: marked(cause.state) });
    sentences.splice(0, 1, "solved");
    sentences.push("misled");
  }
  return sentences
    .map((sentence) => says[sentence](facts))
    .join("")
    .split(STATE_MARK);
}

/**
 * Why A* missed the cheapest solution: a state of it was left waiting, since its h is above the cost that is `left`.
 * @type {(snapshot: Snapshot, method: Method, setting: Setting, cheapest: Line) => Pick<Facts, "state" | "h" | "left"> | undefined}
 */
function overestimate({ frontiers, counters }, { algorithm, own }, { table }, cheapest) {
  if (algorithm !== "astar") return undefined;
  const waiting = new Map(frontiers[0]?.head.map(({ state, estimate }) => [state, estimate]));
  // Only the head of the queue is known, but a table has every state's estimate.
  const given = new Map(own ? [] : table?.estimates?.map((h, state) => [table.names[state], h]));
  for (const estimates of [waiting, given]) {
    let [g, left] = [0, costOf(cheapest)];
    for (const [move, state] of cheapest.states.slice(1).entries()) {
      const [cost, h] = [cheapest.costs?.[move] ?? 1, estimates.get(state) ?? 0];
      [g, left] = [plus(g, cost), plus(left, -cost)];
      if (plus(g, h) >= (counters.cost ?? Infinity)) return { state, h, left };
    }
  }
  return undefined;
}

/** @type {(event: Snapshot["event"], setting: Setting) => string} */
function wordMove({ from, move, state, backward }, setting) {
  if (!from || !move) return "";
  // A table's move may have no move that undoes it, so the search from the goal follows it against its arrow.
  if (backward && setting.table)
    return searchStrings.for(setting).backAlong(move === state ? undefined : briefly(move, setting));
  return briefly(setting.words.move(setting.puzzle, from, move), setting);
}

/** @type {(snapshot: Snapshot, presentation: Presentation) => Sentence} */
function sentenceFor({ event, counters, atGoal }, { says }) {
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
  return says[kind] ?? /** @type {"unsafe" | "improved" | "cutoff"} */ (kind);
}

/**
 * What put the state just taken ahead of the one now at the head of the queue, if they tied.
 * @type {(snapshot: Snapshot, presentation: Presentation) => Facts["tie"]}
 */
function tieBreak({ event, frontiers }, { priority }) {
  const next = frontiers[0]?.head[0];
  if (!next || !priority) return "";
  const costGap = priority === "h" ? 0 : plus(next.cost, -(event.cost ?? event.depth));
  const estimateGap = plus(next.estimate, -(event.estimate ?? 0));
  if (costGap + estimateGap !== 0) return "";
  return estimateGap === 0 ? "age" : "estimate";
}
