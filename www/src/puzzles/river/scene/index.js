import { crossingScene } from "../../../canvas/crossing/scene.js";
import { usualHeight } from "../../../canvas/maths.js";
import { tap, targets } from "./gestures.js";
import { layOut } from "./layout.js";
import { drawPicture } from "./picture.js";
import { thumbnails } from "./thumbnail.js";

/**
 * Monks and monsters on two banks, with a rowing boat between them.
 * @param {import("../definition.js").Puzzle} puzzle
 * @returns {import("../../../canvas/scene.js").Scene}
 */
export function createScene(puzzle) {
  return {
    ...crossingScene(
      (frame) => layOut(puzzle, frame),
      (pen, layout, frame) => drawPicture(pen, puzzle, layout, frame),
      (layout, frame) => targets(puzzle, layout, frame),
    ),
    height: usualHeight,
    tap: (target, frame) => tap(puzzle, target, frame),
    ...thumbnails(puzzle),
  };
}
