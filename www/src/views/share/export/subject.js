import { sliceLine } from "../../../session/line.js";
import { stringsOf } from "../../figure/common.js";
import { solutionName } from "../../figure/subject.js";

/** @import { Line } from "../../../types.js" */

/**
 * The line that the files are about: the player's game if that is on show, else the chosen solution.
 * @param {import("../../../components/panel.js").Panel} panel
 * @returns {{ line: Line, isGame: boolean, title: string, fileTag: string }}
 */
export function subjectOf(panel) {
  const { browser, game } = panel.parts;
  const moves = panel.session.view === "play" && (game.playhead.playing ? game.line.moves.length : game.step);
  if (moves) {
    const title = stringsOf(panel).subjects.game;
    return { line: sliceLine(game.line, 0, moves), isGame: true, title, fileTag: "game" };
  }
  const { line, chosen } = browser;
  const number = `${chosen?.number}`.slice(-20);
  const fileTag = chosen ? `${chosen.set === "shortest" ? "solution" : chosen.set}-${number}` : "";
  return { line, isGame: false, title: solutionName(panel), fileTag };
}
