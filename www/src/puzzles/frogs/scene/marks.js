/** @import { Pen } from "../../../canvas/pen.js" */
/** @import { Play, Refused } from "../../../canvas/scene.js" */
/** @import { Layout } from "./layout.js" */
import { clamp, ease, phase, range } from "../../../canvas/maths.js";
import { ALARM, AMBER, CREAM, INK } from "../../../canvas/palette.js";
import { drawBadge, drawCross, drawPointer } from "../../../canvas/signs.js";
import { landings, liftedCup, readJump } from "../notation.js";
import { alongRow, arcPoint } from "./motion.js";

/**
 * The cups that the player is invited to land in.
 * @param {Play} [play]
 */
export function invitedCups(play) {
  if (!play || play.refused) return [];
  const lifted = liftedCup(play);
  return lifted >= 0 ? landings(play.options, lifted) : [];
}

/** @param {Layout} layout */
const signScale = (layout) => clamp(layout.scale * 1.5, 0.7, 1.3);

/** @type {(pen: Pen, layout: Layout, from: number, to: number, colour: string, edge: string) => void} */
function drawDottedArc(pen, layout, from, to, colour, edge) {
  const { width, scale } = layout;
  const size = signScale(layout);
  const length = Math.abs(alongRow(layout, to) - alongRow(layout, from)) + 70 * scale;
  const dots = Math.ceil(length / size / 12);
  for (const dot of range(dots - 1)) {
    const t = (dot + 1) / dots;
    const { along, rise } = arcPoint(layout, from, to, t);
    // Between wrapped lines the arc stays low, clear of the numbers above.
    const height = layout.lines > 1 ? 96 - 10 * t + rise * 0.25 : 110 - 14 * t + rise * 0.5;
    const y = layout.baseline(Math.floor(along / width)) - height * scale;
    pen.dot(along % width, y, 3.7 * size, edge);
    pen.dot(along % width, y, 2.7 * size, colour);
  }
}

/** @type {(pen: Pen, layout: Layout, cups: number, refused: Refused) => void} */
function drawRefusal(pen, layout, cups, { move, reason, progress }) {
  const { scale } = layout;
  const [from, to] = Object.values(readJump(move)).map((cup) => clamp(cup, 0, cups - 1));
  const size = signScale(layout) * ease(phase(progress, 0.15, 0.5));
  if (from !== to && reason.code !== "no-frog") {
    pen.faded(phase(progress, 0, 0.3), () => drawDottedArc(pen, layout, from, to, ALARM, CREAM));
  }
  if (reason.code === "too-far") {
    // Count off the cups within reach, so that the cross is seen to lie beyond them.
    for (const step of range(reason.reach)) {
      const { x, y } = layout.cup(from + Math.sign(to - from) * (step + 1));
      pen.at(x, y - 19 * scale, size * 0.8, () => drawBadge(pen, step + 1, 0, 0, AMBER));
    }
  }
  const culprit = "cup" in reason ? reason.cup - 1 : to;
  const { x, y } = layout.cup(clamp(culprit, 0, cups - 1));
  // A cup that does not exist is crossed out at the end of the row.
  const beyond = culprit < 0 ? -1 : Number(culprit >= cups);
  const height = reason.code === "cup-taken" || beyond ? 22 : 68;
  drawCross(pen, clamp(x + beyond * 80 * scale, 12, layout.width - 12), y - height * scale, size * 1.15);
}

/**
 * Hints, landing places and refusals, over the cups.
 * @type {(pen: Pen, layout: Layout, cups: number, play: Play) => void}
 */
export function drawMarks(pen, layout, cups, play) {
  if (play.refused) return drawRefusal(pen, layout, cups, play.refused);
  if (play.hint) {
    const { from, to } = readJump(play.hint);
    const lifted = liftedCup(play);
    if (lifted < 0 || lifted === from) drawDottedArc(pen, layout, from, to, AMBER, INK);
    // The pointer is always at what to tap next.
    const { x, y } = layout.cup(from);
    if (lifted < 0) drawPointer(pen, x, y - 104 * layout.scale, signScale(layout) * 1.6);
  }
  for (const cup of invitedCups(play)) {
    const { x, y } = layout.cup(cup);
    drawPointer(pen, x, y - 58 * layout.scale, signScale(layout) * 1.2);
  }
}
