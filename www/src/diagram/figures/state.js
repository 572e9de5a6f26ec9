// The figure of one state, which may break the rules.
import { INKS } from "../../canvas/inks.js";
import { briefly, wordAnswer, wordFault, wordRefusal } from "../../i18n/wording.js";
import { heightOfLines, MARGIN, wrapLines, writeIn } from "../text.js";
import { drawPaper, drawScene, stringsOf, titleOf } from "./common.js";

/** @import { Setting } from "../../session/setting.js" */
/** @import { Image } from "../drawing.js" */
/** @import { FigureKinds, Painter } from "./data.js" */

/**
 * The scene, with a sentence below it if there is one.
 * @type {(setting: Setting, pose: import("../../canvas/scene.js").Pose, caption: string, isAlarm?: boolean) => Pick<Image, "height" | "draw">}
 */
function captionedScene(setting, pose, caption, isAlarm = false) {
  const ink = INKS[setting.theme][isAlarm ? "alarm" : "ink"];
  const style = { size: 14, isBold: true, ink, align: /** @type {const} */ ("center") };
  /** @param {number} width */
  const captionHeight = (width) =>
    caption
      ? heightOfLines(Math.min(3, wrapLines(caption, width - 2 * MARGIN, style).length), style.size) + 16
      : 0;
  return {
    height: (width) => setting.scene.height(width) + captionHeight(width),
    draw(pen, { width, height }) {
      const top = height - captionHeight(width);
      drawPaper(pen, setting, { width, height });
      drawScene(pen, setting, { x: 0, y: 0, width, height: top }, pose);
      writeIn(
        pen,
        caption,
        { x: MARGIN, y: top + 6, width: width - 2 * MARGIN, height: height - top - 12 },
        style,
      );
    },
  };
}

/** @type {(setting: Setting, why: string) => Image} the start, with the reason why there is no other picture */
export const startImage = (setting, why) => ({
  ...captionedScene(setting, { state: setting.start }, why),
  title: titleOf(setting),
  description: why,
});

/** @type {Painter<"notice">} */
export function noticeImage({ progress, why }, setting) {
  if (why) return startImage(setting, setting.t.solutions[why]);
  const { result, remark } = wordAnswer(progress, setting);
  return startImage(setting, remark ? stringsOf(setting).pair(result, remark) : result);
}

/** @type {(inspection: FigureKinds["state"]["inspection"], setting: Setting) => string} empty if nothing is wrong */
function wordProblem({ breach, argument }, setting) {
  const { words, puzzle, t } = setting;
  if (!breach)
    return argument ? stringsOf(setting).deadEnd(words.whyUnsolvable(puzzle, undefined, argument)) : "";
  return "unsafe" in breach
    ? wordRefusal(breach.unsafe, words, puzzle)
    : (words.misfit?.(breach.invalid) ?? wordFault(breach.invalid, t, words));
}

/** @type {Painter<"state">} */
export function stateImage({ inspection }, setting) {
  const { state, breach } = inspection;
  const { words, puzzle, notation, t } = setting;
  const strings = stringsOf(setting);
  const problem = wordProblem(inspection, setting);
  const text = setting.writesStates ? briefly(notation.state(state), setting) : "";
  const refused = breach && "unsafe" in breach && { move: "", reason: breach.unsafe, progress: 1 };
  const pose = { state, play: refused ? { options: [], refused } : undefined };
  const caption = text && problem ? strings.pair(text, problem) : text || problem;
  return {
    ...captionedScene(setting, pose, (breach ? "✕ " : "") + caption, Boolean(problem)),
    title: strings.pair(
      titleOf(setting),
      [words.state(puzzle, state), problem].filter(Boolean).join(t.betweenSentences),
    ),
    description: [text, breach && strings.breaksRules].filter(Boolean).join(" "),
  };
}
