// The figure of a solution, or of given moves, being played.
import { INKS } from "../../canvas/inks.js";
import { range } from "../../canvas/maths.js";
import { momentAt } from "../../session/playhead.js";
import {
  drawHeading,
  drawScene,
  fillBox,
  HEADING_HEIGHT,
  MARGIN,
  NARROW,
  noticeImage,
  stringsOf,
  writesStates,
} from "./common.js";
import { answerSummary, lineOnShow, solutionName } from "./subject.js";
import { writeIn } from "./text.js";

/** @import { Panel } from "../../components/panel.js" */

const NOTATION_HEIGHT = 16;
const FRAME_MS = 60;
/** Longer solutions get fewer frames for each move, down to one. */
export const MOST_FRAMES = 600;
const LEAST_MOVE_MS = 300;

/**
 * One moment of a line of moves: the scene, with the move in words below it.
 * @param {Panel} panel
 * @param {import("../../types.js").Line} line
 * @param {number} position
 * @param {string} [name] of the line
 * @returns {import("./figure.js").FigureImage}
 */
export function lineImage(panel, line, position, name) {
  const { words, notation, parts } = panel;
  const { states, moves } = line;
  const strings = stringsOf(panel);
  const step = Math.ceil(position);
  const inWords = panel.wordStep(line, step);
  const move = step ? `${notation.move(states[step - 1], moves[step - 1])} → ` : "";
  const written = writesStates(panel) ? move + notation.state(states[step]) : "";
  const captionHeight = HEADING_HEIGHT + (written ? NOTATION_HEIGHT : 0);
  const length = words.moves(moves.length);
  return {
    title: strings.pair(panel.puzzleTitle, name ? `${name} (${length})` : length),
    description: strings.pair(inWords, words.state(parts.context.puzzle, states[step])),
    height: (width) => parts.context.scene.height(width) + captionHeight,
    draw(context, { width, height }) {
      const inks = INKS[panel.theme];
      const top = height - captionHeight;
      drawScene(context, panel, { x: 0, y: 0, width, height: top }, momentAt(line, position));
      fillBox(context, { x: 0, y: top, width, height: captionHeight }, inks.card);
      const counter = `${name && width >= NARROW ? `${name} · ` : ""}${step} / ${moves.length}`;
      drawHeading(context, panel, { y: top, width }, inWords, counter);
      const below = {
        x: MARGIN,
        y: height - NOTATION_HEIGHT - 6,
        width: width - 2 * MARGIN,
        height: NOTATION_HEIGHT,
      };
      writeIn(context, written, below, { size: 13, ink: inks.soft });
    },
  };
}

/** @type {import("./figure.js").FigureMaker} */
export function solutionFigure(panel) {
  return {
    playhead: () => lineOnShow(panel).playhead,
    imageAt(position) {
      const { line, playhead, isGame } = lineOnShow(panel);
      if (line.moves.length === 0) return noticeImage(panel, answerSummary(panel));
      const { chosen, state } = panel.parts.browser;
      const isNamed = !isGame && (chosen || state === "waiting");
      return lineImage(panel, line, position ?? playhead.shown, isNamed ? solutionName(panel) : undefined);
    },
    frames() {
      const { length } = lineOnShow(panel).line.moves;
      const smooth = Math.round(panel.parts.context.scene.moveMs / FRAME_MS);
      const affordable = Math.min(smooth, Math.floor(MOST_FRAMES / length));
      // A leap in two or three frames only flickers.
      const perMove = affordable < 4 ? 1 : affordable;
      return {
        positions: range(length * perMove + 1).map((frame) => frame / perMove),
        frameMs: Math.max(FRAME_MS, LEAST_MOVE_MS / perMove),
      };
    },
  };
}
