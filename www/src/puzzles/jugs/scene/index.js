import { tap, targets } from "./gestures.js";
import { layOut, preferredHeight } from "./layout.js";
import { drawPicture } from "./picture.js";
import { thumbnails } from "./thumbnail.js";

/**
 * Measuring jugs on a garden bench.
 * @param {import("../definition.js").Puzzle} puzzle
 * @returns {import("../../../canvas/scene.js").Scene}
 */
export function createScene(puzzle) {
  return {
    moveMs: 1500,
    height: (width) => preferredHeight(puzzle, width),
    draw: (pen, frame) => drawPicture(pen, layOut(puzzle, frame), puzzle, frame),
    targets: (frame) => targets(layOut(puzzle, frame), frame),
    tap: (target, frame) => tap(target, frame, puzzle),
    ...thumbnails(puzzle.sizes),
  };
}
