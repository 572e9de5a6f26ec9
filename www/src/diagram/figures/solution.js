// One moment of a line of moves: the scene, with the move in words below it.
import { INKS } from "../../canvas/inks.js";
import { poseAt } from "../../canvas/pose.js";
import { costOf } from "../../i18n/costs.js";
import { wordLength, wordStep, writeStep } from "../../i18n/wording.js";
import { MARGIN, writeIn } from "../text.js";
import {
  drawHeading,
  drawPaper,
  drawScene,
  HEADING_HEIGHT,
  NARROW,
  stringsOf,
  titleOf,
  wordLineName,
} from "./common.js";

const NOTATION_HEIGHT = 16;

/** @type {import("./data.js").Painter<"solution">} */
export function solutionImage({ line, position, named }, setting) {
  const { words, puzzle } = setting;
  const { states, moves } = line;
  const strings = stringsOf(setting);
  const step = Math.ceil(position);
  const inWords = wordStep(line, step, setting);
  const written = setting.writesStates ? writeStep(line, step, setting) : "";
  const captionHeight = HEADING_HEIGHT + (written ? NOTATION_HEIGHT : 0);
  const [name, length] = [named && wordLineName(named, setting), wordLength(line, setting)];
  return {
    title: strings.pair(titleOf(setting), name ? strings.line(name, length) : length),
    description: strings.pair(inWords, words.state(puzzle, states[step])),
    height: (width) => setting.scene.height(width) + captionHeight,
    draw(pen, { width, height }) {
      const top = height - captionHeight;
      drawPaper(pen, setting, { width, height });
      drawScene(pen, setting, { x: 0, y: 0, width, height: top }, poseAt(line, position));
      const spent = setting.hasCosts && setting.t.cost(costOf(line, step));
      const counter = [width >= NARROW && name, `${step} / ${moves.length}`, spent]
        .filter(Boolean)
        .join(" · ");
      drawHeading(pen, setting, { y: top, width }, inWords, counter);
      const below = {
        x: MARGIN,
        y: height - NOTATION_HEIGHT - 6,
        width: width - 2 * MARGIN,
        height: NOTATION_HEIGHT,
      };
      writeIn(pen, written, below, { size: 13, ink: INKS[setting.theme].soft });
    },
  };
}
