import { ordinal } from "../../i18n/format.js";
import { shareStrings } from "../strings.js";

/** @import { Line } from "../../types.js" */

/**
 * The line that the files are about: the player's game if that is on show, else the chosen solution.
 * @param {import("../../ui/shared/panel.js").Panel} panel
 * @returns {{ line: Line, isGame: boolean, title: string, fileTag: string }}
 */
export function subjectOf({ session, parts: { catalogue, game }, language }) {
  const t = shareStrings[language].subjects;
  const moves = session.view === "play" && (game.playhead.playing ? game.line.moves.length : game.step);
  if (moves) {
    const line = { states: game.line.states.slice(0, moves + 1), moves: game.line.moves.slice(0, moves) };
    return { line, isGame: true, title: t.game, fileTag: "game" };
  }
  const { line, chosen } = catalogue;
  if (!chosen) return { line, isGame: false, title: t.best, fileTag: "" };
  const { set, number } = chosen;
  const fileTag = `${set === "shortest" ? "solution" : set}-${`${number}`.slice(-20)}`;
  return { line, isGame: false, title: t[set](ordinal(number)), fileTag };
}
