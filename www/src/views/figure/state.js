// The figure of one state, which may break the rules.
import { wordFault, wordRefusal } from "../../i18n/wording.js";
import { captionedScene, stringsOf, writesStates } from "./common.js";
import { lineOnShow } from "./subject.js";

/** @import { Inspection } from "../../../generated/hopcross_wasm.js" */
/** @import { Panel } from "../../components/panel.js" */

/** @typedef {Pick<Inspection, "state"> & Partial<Inspection>} PartialInspection */

/**
 * The state that the session is at.
 * @param {Panel} panel
 */
export function stateOnShow(panel) {
  const { line, playhead } = lineOnShow(panel);
  return line.states[playhead.step];
}

/** @type {(panel: Panel, inspection: PartialInspection) => string} empty if nothing is wrong */
function wordProblem(panel, { breach, argument }) {
  const { words, parts, t } = panel;
  const { puzzle } = parts.context;
  if (!breach)
    return argument ? stringsOf(panel).deadEnd(words.whyUnsolvable(puzzle, undefined, argument)) : "";
  return "unsafe" in breach
    ? wordRefusal(breach.unsafe, words, puzzle)
    : (words.misfit?.(breach.invalid) ?? wordFault(breach.invalid, t, words));
}

/** @type {(panel: Panel, inspection: PartialInspection) => import("./figure.js").FigureImage} */
export function stateImage(panel, inspection) {
  const { state, breach } = inspection;
  const strings = stringsOf(panel);
  const problem = wordProblem(panel, inspection);
  const text = writesStates(panel) ? panel.notation.state(state) : "";
  const refused = breach && "unsafe" in breach && { move: "", reason: breach.unsafe, progress: 1 };
  const moment = { state, play: refused ? { options: [], refused } : undefined };
  const caption = text && problem ? strings.pair(text, problem) : text || problem;
  return {
    ...captionedScene(panel, moment, (breach ? "✕ " : "") + caption, Boolean(problem)),
    state,
    title: strings.pair(
      panel.puzzleTitle,
      [panel.words.state(panel.parts.context.puzzle, state), problem]
        .filter(Boolean)
        .join(panel.t.betweenSentences),
    ),
    description: [text, breach && strings.breaksRules].filter(Boolean).join(" "),
  };
}

/** @type {import("./figure.js").FigureMaker} */
export async function stateFigure(panel, { at }, signal) {
  const { connection, start, argument } = panel.parts.context;
  // Only a state from outside has to be inspected, which needs the full module.
  const inspection = at && (await connection.run("inspect", [at, 0], { signal }));
  return {
    imageAt() {
      const state = stateOnShow(panel);
      return stateImage(panel, inspection || { state, argument: state === start ? argument : null });
    },
  };
}
