import { ordinal } from "../../../i18n/format.js";
import { sliceLine } from "../../../session/line.js";
import { shareStrings } from "../strings/index.js";

/** @import { Line } from "../../../types.js" */

/**
 * The line that the files are about: the player's game if that is on show, else the chosen solution.
 * @param {import("../../../components/panel.js").Panel} panel
 * @returns {{ line: Line, isGame: boolean, title: string, fileTag: string }}
 */
export function subjectOf({ session, parts: { browser, game }, language }) {
  const t = shareStrings.in(language).subjects;
  const moves = session.view === "play" && (game.playhead.playing ? game.line.moves.length : game.step);
  if (moves) {
    return { line: sliceLine(game.line, 0, moves), isGame: true, title: t.game, fileTag: "game" };
  }
  const { line, chosen } = browser;
  if (!chosen) return { line, isGame: false, title: t.best, fileTag: "" };
  const { set, number } = chosen;
  const fileTag = `${set === "shortest" ? "solution" : set}-${`${number}`.slice(-20)}`;
  return { line, isGame: false, title: t[set](ordinal(number)), fileTag };
}
