import { ordinal } from "../../i18n/format.js";
import { wordAnswer } from "../answer.js";
import { stringsOf } from "./common.js";

/** @import { Panel } from "../../components/panel.js" */

/**
 * Which solution the session shows.
 * @param {Panel} panel
 */
export function solutionName(panel) {
  const { subjects } = stringsOf(panel);
  const { chosen } = panel.parts.browser;
  return chosen ? subjects[chosen.set](ordinal(chosen.number)) : subjects.best;
}

/**
 * What is known of the answer, in one line.
 * @param {Panel} panel
 */
export function answerSummary(panel) {
  const { result, remark } = wordAnswer(panel);
  return remark ? stringsOf(panel).pair(result, remark) : result;
}

/**
 * The moves on show: the player's if there are any, else the solver's.
 * @param {Panel} panel
 */
export function lineOnShow({ session, parts: { game, browser } }) {
  const isGame = session.view === "play" && game.line.moves.length > 0;
  const { line, playhead } = isGame ? game : browser;
  return { line, playhead, isGame };
}
