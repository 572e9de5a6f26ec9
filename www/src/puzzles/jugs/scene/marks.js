/** @import { Pen } from "../../../canvas/pen.js" */
/** @import { Play } from "../../../canvas/scene.js" */
/** @import { Layout } from "./layout.js" */
import { arch, clamp, ease, mix, phase, range } from "../../../canvas/maths.js";
import { AMBER, INK } from "../../../canvas/palette.js";
import { drawCross, drawPointer } from "../../../canvas/signs.js";
import { cellsOf, selectedCell } from "./gestures.js";
import { culpritOf } from "./motion.js";

/**
 * Hints, the places that a selection can pour to, and refusals.
 * @type {(pen: Pen, layout: Layout, play: Play) => void}
 */
export function drawMarks(pen, layout, play) {
  const jugs = layout.sizes.length;
  const size = clamp(layout.scale * 1.3, 0.8, 1.3);
  // The flowers stand taller than their pot.
  const above = (/** @type {number} */ cell) => ({
    x: layout.x(cell),
    y: layout.baseline - (layout.rim(cell) + (cell < 0 ? -6 : cell < jugs ? 6 : 56)) * layout.scale,
  });
  if (play.refused) {
    const { x, y } = above(clamp(culpritOf(play.refused), 0, jugs - 1));
    return drawCross(pen, x, y - 16 * size, size * ease(phase(play.refused.progress, 0.1, 0.5)));
  }
  const selected = selectedCell(play);
  const partners = play.options
    .map((move) => cellsOf(move, jugs))
    .flatMap(([from, to]) =>
      from === selected ? [to] : to === selected && (from < 0 || to === jugs) ? [from] : [],
    );
  const hint = play.hint && cellsOf(play.hint, jugs);
  const showsHint = hint && (selected === undefined || selected === hint[0]);
  if (showsHint) {
    const [from, to] = hint.map(above);
    const dots = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / size / 11) + 2;
    for (const dot of range(dots)) {
      const t = dot / dots;
      const [x, y] = [mix(from.x, to.x, t), mix(from.y, to.y - 22 * size, t * t) - arch(t) * 22 * size];
      pen.dot(x, y, 3.7 * size, INK);
      pen.dot(x, y, 2.7 * size, AMBER);
    }
  }
  for (const cell of showsHint ? [hint[1]] : partners) {
    const { x, y } = above(cell);
    // Under the tap, where the jug will stand.
    drawPointer(pen, x, cell < 0 ? layout.baseline - 12 * size : y, size * 1.1);
  }
}
