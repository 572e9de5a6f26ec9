// Where two frames differ. With 63 cups, drawing them all takes several frames' time.
/** @import { Box } from "../../../canvas/maths.js" */
/** @import { Frame } from "../../../canvas/scene.js" */
/** @import { Layout } from "./layout.js" */
import { range } from "../../../canvas/maths.js";
import { afterJump } from "../notation.js";
import { goalCupBox } from "./goal.js";
import { cupBox } from "./layout.js";
import { alongRow, GLANCE_CUPS, landedRow, leadingFrog } from "./motion.js";

/** @type {(one: string, other: string) => number[]} */
const differing = (one, other) => range(one.length).filter((cup) => one[cup] !== other[cup]);

/** @type {(boxes: Box[]) => Box[]} the one box around them all, if there are any */
function merged(boxes) {
  if (boxes.length === 0) return [];
  const [x, y] = [Math.min(...boxes.map((box) => box.x)), Math.min(...boxes.map((box) => box.y))];
  const width = Math.max(...boxes.map((box) => box.x + box.width)) - x;
  return [{ x, y, width, height: Math.max(...boxes.map((box) => box.y + box.height)) - y }];
}

/** @type {(layout: Layout, goal: string, before: Frame, after: Frame) => Box[] | undefined} */
export function changes(layout, goal, before, after) {
  const isPlain = (/** @type {Frame} */ { state, move, play }) =>
    state !== goal && (move ? afterJump(state, move) !== goal : !play);
  if (!isPlain(before) || !isPlain(after)) return undefined;
  const { width } = layout;
  const leaders = [before, after].flatMap((frame) => leadingFrog(layout, frame) ?? []);
  const changed = [...leaders.map(({ cup }) => cup), ...differing(before.state, after.state)];
  const spots = [
    ...leaders.map(({ along, rise }) => ({ along, rise, cups: GLANCE_CUPS })),
    ...changed.map((cup) => ({ along: alongRow(layout, cup), rise: 0, cups: 0 })),
  ];
  /** @param {number} line */
  const boxesOn = (line) =>
    spots
      .map(({ along, rise, cups }) =>
        cupBox(layout, { x: along - line * width, y: layout.baseline(line) }, cups, rise),
      )
      .filter((box) => box.x < width && box.x + box.width > 0);
  const ticks = differing(landedRow(before), landedRow(after)).map((cup) => goalCupBox(layout, cup));
  return [...range(layout.lines).flatMap((line) => merged(boxesOn(line))), ...merged(ticks)];
}
