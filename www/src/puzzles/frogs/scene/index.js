import { changes } from "./changes.js";
import { tap, targets } from "./gestures.js";
import { layOut, preferredHeight } from "./layout.js";
import { drawPicture } from "./picture.js";
import { thumbnails } from "./thumbnail.js";

/**
 * Frogs in teacups, on a jetty over a pond.
 * @param {{ goal: string, oneWay?: boolean }} puzzle
 * @returns {import("../../../canvas/scene.js").Scene}
 */
export function createScene({ goal, oneWay = false }) {
  const cups = goal.length;
  return {
    moveMs: 850,
    height: (width) => preferredHeight(cups, width),
    draw: (pen, frame) => drawPicture(pen, layOut(cups, frame), { goal, oneWay }, frame),
    changes: (before, after) => changes(layOut(cups, after), goal, before, after),
    targets: (frame) => targets(layOut(cups, frame), frame),
    tap: (target, frame) => tap(target, frame, oneWay),
    ...thumbnails(cups),
  };
}
