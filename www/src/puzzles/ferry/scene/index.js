import { mishapMs } from "../../../canvas/crossing/mishap.js";
import { Pen } from "../../../canvas/pen.js";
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
    moveMs: 1900,
    mishapMs,
    height: (width) => preferredHeight(puzzle, width),
    draw(context, frame) {
      const pen = new Pen(context);
      const layout = layOut(puzzle, frame);
      pen.within(frame, () =>
        pen.at(0, 0, layout.scale, () => drawPicture(pen, puzzle, looks, layout, frame)),
      );
    },
    targets: (frame) => targets(puzzle, layOut(puzzle, frame), frame),
    tap: (target, frame) => tap(puzzle, target, frame),
    ...thumbnails(looks),
  };
}
