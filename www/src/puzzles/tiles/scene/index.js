import { readBoard } from "../notation.js";
import { tap, targets } from "./gestures.js";
import { layOut, preferredHeight } from "./layout.js";
import { drawPicture } from "./picture.js";
import { thumbnails } from "./thumbnail.js";

/**
 * A painted puzzle in a wooden tray, on an easel in a bamboo grove.
 * @param {import("../definition.js").Puzzle} puzzle
 * @returns {import("../../../canvas/scene.js").Scene}
 */
export function createScene(puzzle) {
  const goal = readBoard(puzzle.goal);
  return {
    moveMs: 600,
    height: (width) => preferredHeight(goal, width),
    draw: (pen, frame) => drawPicture(pen, layOut(goal, frame), goal, frame),
    targets: (frame) => targets(layOut(goal, frame), frame),
    targetColumns: goal.columns,
    tap,
    ...thumbnails(goal),
  };
}
