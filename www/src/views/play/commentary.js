// What is said under the scene. The most pressing thing wins: a refusal, a hint, a verdict, then the last move.
import { abbreviated, ordinal } from "../../i18n/format.js";
import { wordProblem, wordRefusal } from "../../i18n/wording.js";
import { MAX_MOVES } from "../../session/game-history.js";

/** @import { Game } from "../../session/game.js" */
/** @import { Panel } from "../../components/panel.js" */
/** @typedef {{ tone: "plain" | "good" | "warning" | "bad", lead: string, detail?: string }} Comment */

/** @param {Game} game */
export function fewestLeft(game) {
  const distance = game.distances.of(game.state);
  if (!distance) return "…";
  const { status, lowerBound, moves } = distance;
  if (status === "bounded") return moves === null ? `≥ ${lowerBound}` : `${lowerBound}–${moves}`;
  return status === "solved" ? `${moves}` : "–";
}

/** @type {(panel: Panel) => Comment} */
export function commentOn(panel) {
  const { game } = panel.parts;
  const { t } = panel;
  if (game.refused)
    return { tone: "bad", lead: wordRefusal(game.refused.reason, panel.words, panel.parts.context.puzzle) };
  if (game.hinting) return { tone: "plain", lead: hint(panel) };
  const comment = onGame(panel);
  if (!game.history.undoesReplacement(game.step)) return comment;
  return {
    ...comment,
    detail: [comment.detail, t.play.undoRestores].filter(Boolean).join(t.betweenSentences),
  };
}

/** @type {(panel: Panel) => Comment} */
function onGame(panel) {
  const { game } = panel.parts;
  const { t, words } = panel;
  const { flaw, solved, moves = 0 } = game.verdict ?? {};
  if (solved) return onReaching(panel, t.play.correct(words.moves(moves)), moves);
  if (flaw)
    return {
      tone: "bad",
      lead: t.play.flawAt(flaw.step, flaw.text),
      detail: wordProblem(flaw.problem, t, words, panel.parts.context.puzzle),
    };
  if (game.verdict) return { tone: "warning", lead: t.play[moves ? "unfinished" : "noMoves"] };
  if (game.won) {
    const { lastMover } = game.history.current;
    if (lastMover === "solver")
      return { tone: "plain", lead: t.play.finishedBySolver(words.moves(game.step)) };
    return onReaching(panel, t.play[lastMover ? "won" : "reached"](words.moves(game.step)), game.step);
  }
  if (game.isFull) return { tone: "warning", lead: t.play.full(MAX_MOVES) };
  return onLastMove(panel);
}

/** @type {(panel: Panel, lead: string, moves: number) => Comment} */
function onReaching({ parts: { game, solving, context }, t, words }, lead, moves) {
  const { rank, verdict } = game;
  const fewest = solving.answer?.moves ?? Infinity;
  const unbeaten = moves === solving.answer?.lowerBound ? t.play.optimal : t.play.unproven;
  const remarks = [
    moves > fewest ? t.play.beatable(words.moves(fewest)) : unbeaten,
    rank && t.play.rank(ordinal(rank.number), abbreviated(rank.count)),
    verdict?.flaw && wordProblem(verdict.flaw.problem, t, words, context.puzzle),
  ];
  const tone = verdict || game.history.current.lastMover ? "good" : "plain";
  return { tone, lead, detail: remarks.filter(Boolean).join(t.betweenSentences) };
}

/** @type {(panel: Panel) => boolean} whether the player's own moves have put the goal out of reach */
export const isLost = ({ parts: { game, distances, solving } }) =>
  distances.of(game.state)?.status === "unsolvable" &&
  game.step > 0 &&
  solving.answer?.status !== "unsolvable";

/** @type {(panel: Panel) => string | undefined} if no goal can be reached: never, or no longer */
function hopelessness(panel) {
  const { game, distances } = panel.parts;
  if (isLost(panel)) return panel.t.play[game.isStuck ? "stuck" : "deadEnd"];
  return distances.of(game.state)?.status === "unsolvable" ? panel.t.play.hopeless : undefined;
}

/** @type {(panel: Panel) => string} */
function hint(panel) {
  const { game, distances, context } = panel.parts;
  const { t, words } = panel;
  const isProven = distances.of(game.state)?.status === "solved";
  if (game.hint) return t.play.hinted(words.move(context.puzzle, game.state, game.hint), isProven);
  return hopelessness(panel) ?? (distances.isMeasuring ? t.play.thinking : t.play.noHint);
}

/** @type {(panel: Panel) => Comment} */
function onLastMove(panel) {
  const { game, context } = panel.parts;
  const { t, words } = panel;
  const { step, line, keptShortest } = game;
  const hopeless = hopelessness(panel);
  if (step === 0)
    return { tone: "plain", lead: words.howToPlay, detail: hopeless ?? words.brief(context.puzzle) };
  const lead = t.play.moved(panel.wordStep(line, step));
  if (keptShortest === undefined)
    return { tone: isLost(panel) ? "warning" : "plain", lead, detail: hopeless };
  return keptShortest
    ? { tone: "plain", lead, detail: t.play.kept }
    : { tone: "warning", lead, detail: t.play.strayed };
}
