import { mishapMs } from "../../../canvas/crossing/mishap.js";
import { usualHeight } from "../../../canvas/maths.js";
import { Pen } from "../../../canvas/pen.js";
import { tap, targets } from "./gestures.js";
import { layOut } from "./layout.js";
import { drawPicture } from "./picture.js";
import { thumbnails } from "./thumbnail.js";

/**
 * Monks and monsters on two banks, with a rowing boat between them.
 * @param {import("../notation.js").Puzzle} puzzle
 * @returns {import("../../../canvas/scene.js").Scene}
 */
export function createScene(puzzle) {
  return {
    moveMs: 1900,
    mishapMs,
    height: usualHeight,
    draw(context, frame) {
      const pen = new Pen(context);
      const layout = layOut(puzzle, frame);
      pen.within(frame, () => pen.at(0, 0, layout.scale, () => drawPicture(pen, puzzle, layout, frame)));
    },
    targets: (frame) => targets(puzzle, layOut(puzzle, frame), frame),
    tap: (target, frame) => tap(puzzle, target, frame),
    ...thumbnails(puzzle),
  };
}
