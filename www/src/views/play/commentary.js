// What is said under the scene. The most pressing thing wins: a refusal, a hint, a verdict, then the last move.
import { abbreviated, ordinal } from "../../i18n/format.js";
import { wordRefusal, wordStep } from "../../i18n/wording.js";
import { MAX_MOVES } from "../../session/game-history.js";
import { wordProblem } from "./problem.js";

/** @import { PlayView } from "./view.js" */
/** @typedef {{ tone: "plain" | "good" | "warning" | "bad", lead: string, detail?: string }} Comment */

/** @type {(panel: PlayView) => string | undefined} in a challenge the form, which states them, is hidden */
const rulesOfChallenge = ({ session, words, parts }) =>
  session.isChallenge ? words.rules(parts.context.puzzle) : undefined;

/** @type {(panel: PlayView) => Comment} */
export function commentOn(panel) {
  const { game, context } = panel.parts;
  const { t, strings, words } = panel;
  const detail = rulesOfChallenge(panel);
  if (game.refused)
    return { tone: "bad", lead: wordRefusal(game.refused.reason, words, context.puzzle), detail };
  if (game.hinting) return { tone: "plain", lead: hint(panel), detail };
  const comment = onGame(panel);
  if (!game.history.undoesReplacement(game.step)) return comment;
  return {
    ...comment,
    detail: [comment.detail, strings.undoRestores].filter(Boolean).join(t.betweenSentences),
  };
}

/** @type {(panel: PlayView) => Comment} */
function onGame(panel) {
  const { game } = panel.parts;
  const { strings, words } = panel;
  if (game.verdict) return onVerdict(panel, game.verdict);
  if (game.won) {
    const { lastMover } = game.history.current;
    if (lastMover === "solver")
      return { tone: "plain", lead: strings.finishedBySolver(words.moves(game.step)) };
    const punctuate = lastMover ? strings.exclamation : strings.statement;
    return onWin(panel, punctuate(words.success(game.step)), game.step);
  }
  if (game.isFull) return { tone: "warning", lead: strings.full(MAX_MOVES) };
  return onLastMove(panel);
}

/** @type {(panel: PlayView, verdict: import("../../session/game.js").Verdict) => Comment} */
function onVerdict(panel, { conclusion, flaw, moves, number, isQuestion }) {
  const { game, context } = panel.parts;
  const { t, strings, words, notation } = panel;
  const [count, success] = [words.moves(moves), words.success(moves)];
  if (conclusion === "correct") return onWin(panel, strings.correct(count, success, number), moves);
  if (conclusion === "unfinished") return { tone: "warning", lead: strings.unfinished(number) };
  if (isQuestion) return { tone: "warning", lead: strings.ambiguous, detail: strings.chooseBelow };
  if (!flaw) return { tone: "warning", lead: strings.notRead, detail: strings.notJudged };
  const state = game.line.states[flaw.step - 1] ?? context.start;
  const reason = wordProblem(flaw.problem, strings, { words, puzzle: context.puzzle, notation, state });
  if (conclusion === "doubtful") {
    const detail = [strings.doubtAt(flaw.quote.line + 1, flaw.quote.text), reason].join(t.betweenSentences);
    return { tone: "warning", lead: strings.doubtful(count, success, number), detail };
  }
  const tone = conclusion === "wrong" ? "bad" : "warning";
  return { tone, lead: strings.flawAt(flaw.step, flaw.quote.text, number), detail: reason };
}

/** @type {(panel: PlayView, lead: string, moves: number) => Comment} */
function onWin(panel, lead, moves) {
  const { game, solving } = panel.parts;
  const { t, strings, words } = panel;
  const { rank, verdict } = game;
  const fewest = solving.answer?.moves ?? Infinity;
  const unbeaten = moves === solving.answer?.lowerBound ? strings.optimal : strings.unproven;
  const remarks = [
    moves > fewest ? strings.beatable(words.moves(fewest)) : unbeaten,
    rank && strings.rank(ordinal(rank.number), abbreviated(rank.count)),
  ];
  const tone = verdict || game.history.current.lastMover ? "good" : "plain";
  return { tone, lead, detail: remarks.filter(Boolean).join(t.betweenSentences) };
}

/** @type {(panel: PlayView) => boolean} whether the player's own moves have put the goal out of reach */
export const isLost = ({ parts: { game, distances, solving } }) =>
  distances.of(game.state)?.status === "unsolvable" &&
  game.step > 0 &&
  solving.answer?.status !== "unsolvable";

/** @type {(panel: PlayView) => string | undefined} if no goal can be reached: never, or no longer */
function whyHopeless(panel) {
  const { game, distances } = panel.parts;
  if (isLost(panel)) return panel.strings[game.isStuck ? "stuck" : "deadEnd"];
  if (distances.of(game.state)?.status === "unsolvable") return panel.strings.hopeless;
  return game.isStuck ? panel.strings.stuck : undefined;
}

/** @type {(panel: PlayView) => string} */
function hint(panel) {
  const { game, context } = panel.parts;
  const { strings, words } = panel;
  const { isProven, isThinking } = game.hintStanding;
  if (game.hint) return strings.hinted(words.move(context.puzzle, game.state, game.hint), isProven);
  return whyHopeless(panel) ?? (isThinking ? strings.thinking : strings.noHint(game.step > 0));
}

/** @type {(panel: PlayView) => Comment} */
function onLastMove(panel) {
  const { game, distances, context } = panel.parts;
  const { strings, words } = panel;
  const { step, line } = game;
  const keptShortest = distances.keepsShortest(line.states[step - 1], game.state);
  const hopeless = whyHopeless(panel);
  const lead = step
    ? strings.statement(wordStep(line, step, panel.setting))
    : words.howToPlay(context.puzzle);
  if (panel.session.isChallenge)
    return { tone: hopeless ? "warning" : "plain", lead, detail: hopeless ?? rulesOfChallenge(panel) };
  if (step === 0) return { tone: "plain", lead, detail: hopeless ?? words.brief(context.puzzle) };
  if (keptShortest) return { tone: "plain", lead, detail: strings.kept };
  if (keptShortest === false) return { tone: "warning", lead, detail: strings.strayed };
  return { tone: isLost(panel) ? "warning" : "plain", lead, detail: hopeless };
}
