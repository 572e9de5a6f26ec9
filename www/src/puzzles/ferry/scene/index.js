import { crossingScene } from "../../../canvas/crossing/scene.js";
import { lookOf } from "../cast.js";
import { tap, targets } from "./gestures.js";
import { layOut, preferredHeight } from "./layout.js";
import { drawPicture } from "./picture.js";
import { thumbnails } from "./thumbnail.js";

/**
 * Named passengers on two banks, with a rowing boat between them.
 * @param {import("../definition.js").Puzzle} puzzle
 * @returns {import("../../../canvas/scene.js").Scene}
 */
export function createScene(puzzle) {
  const looks = puzzle.passengers.map(lookOf);
  return {
    ...crossingScene(
      (frame) => layOut(puzzle, frame),
      (pen, layout, frame) => drawPicture(pen, puzzle, looks, layout, frame),
      (layout, frame) => targets(puzzle, layout, frame),
    ),
    height: (width) => preferredHeight(puzzle, width),
    tap: (target, frame) => tap(puzzle, target, frame),
    ...thumbnails(looks, puzzle.story ? undefined : puzzle.passengers),
  };
}
