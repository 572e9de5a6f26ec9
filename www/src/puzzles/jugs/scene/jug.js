/** @import { Pen } from "../../../canvas/pen.js" */
/** @import { Layout } from "./layout.js" */
/** @import { Pose } from "./motion.js" */
import { clamp } from "../../../canvas/maths.js";
import { AMBER, BLUSH, CREAM, INK } from "../../../canvas/palette.js";
import { oval, pair } from "../../../canvas/pen.js";
import { drawSweat } from "../../../canvas/signs.js";
import { JUG_WIDTH } from "./layout.js";

export const WATER = "#6cc3ec";
export const FOAM = "#d3f0fc";
const EDGE = "#35587a";
const REACHED = "#2f9470";
const HALF = JUG_WIDTH / 2;
const STEPS = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000];
const MOUTHS = {
  calm: "M-3 3q3 3 6 0",
  happy: "M-4 2q4 7 8 0z",
  busy: oval(0, 4, 1.6),
  worried: "M-3 5q3-3 6 0",
};

/**
 * The amounts to mark on a jug: as many as fit `gap` pixels apart, and always its size.
 * @type {(size: number, pixels: number, gap: number) => number[]}
 */
export function marksOf(size, pixels, gap) {
  const step = STEPS.find((step) => (step * pixels) / size >= gap) ?? size;
  const marks = [];
  for (let mark = step; ((size - mark) * pixels) / size >= gap; mark += step) marks.push(mark);
  return [...marks, size];
}

/** @type {(pen: Pen, rim: number, pose: Pose) => void} level with the ground, however the jug is tilted */
function drawWater(pen, rim, { level, side, tilt }) {
  if (level <= 0) return;
  const rise = (Math.tan(tilt) * JUG_WIDTH) / 2;
  const atLip = rise < level ? level + rise : 2 * Math.sqrt(level * rise);
  const surface = () => {
    pen.rect(-300, 0, 600, 300, WATER);
    pen.rect(-300, 0, 600, Math.min(2.5, level / 2), FOAM);
  };
  // The least water still shows.
  pen.at(side * HALF, -clamp(atLip, 2, rim), 1, surface, -side * tilt);
}

/** @type {(pen: Pen, mood: Pose["mood"]) => void} */
function drawFace(pen, mood) {
  pen.fill(pair(12, 3.5, 3.2, 2.2), BLUSH);
  if (mood === "happy") pen.line("M-10 0q3-4 6 0M4 0q3-4 6 0", INK, 1.6);
  else pen.fill(pair(7, -1, 1.9, 2.4), INK);
  pen.line(MOUTHS[mood], INK, 1.4);
  if (mood === "worried") drawSweat(pen, 15, -9, 0.9);
}

/**
 * `goal` is the amount to mark with a dashed line.
 * @type {(pen: Pen, layout: Layout, jug: number, pose: Pose, look: { night: boolean, goal: number | null, isReached: boolean }) => void}
 */
export function drawJug(pen, layout, jug, pose, { night, goal, isReached }) {
  const { scale } = layout;
  const [size, depth, rim] = [layout.sizes[jug], layout.depths[jug], layout.rim(jug)];
  const { side, tilt } = pose;
  const glass = night ? "#d5e0e8" : "#f4fbfd";
  const body = `M${-HALF - 5} ${-rim}H${HALF + 5}L${HALF} ${7 - rim}V-7q0 7-7 7H${7 - HALF}q-7 0-7-7V${7 - rim}z`;
  const [grip, bulge, length] = [HALF * pose.handle, 17 * pose.handle, Math.min(40, depth - 8)];
  const handle = `M${grip} ${13 - rim}c${bulge} -4 ${bulge} ${length + 4} 0 ${length}`;
  const font = clamp(11 * scale, 10, 14) / scale;
  const draw = () => {
    pen.shift(-side * HALF, rim);
    pen.line(handle, EDGE, 8);
    pen.line(handle, glass, 4.5);
    pen.fill(body, glass, EDGE, 2);
    pen.at(0, 0, 1, () => {
      pen.clip(body);
      drawWater(pen, rim, pose);
    });
    pen.faded(0.55, () =>
      pen.line(`M${HALF - 7} ${15 - rim}v${Math.max(0, Math.min(26, depth - 34))}`, CREAM, 4),
    );
    const heightOf = (/** @type {number} */ amount) => (-depth * amount) / size;
    for (const mark of marksOf(size, depth * scale, 4)) pen.rect(-HALF, heightOf(mark) - 0.5, 5, 1, EDGE);
    for (const mark of marksOf(size, depth * scale, font * scale)) {
      pen.rect(-HALF, heightOf(mark) - 0.7, 9, 1.4, EDGE);
      const half = font * 0.3 * `${mark}`.length;
      const coversFace = 2 * half > 19 && heightOf(mark) > -26 && mark < size;
      if (!coversFace) pen.text(mark, 12 - HALF + half, heightOf(mark), font, EDGE);
    }
    pen.at(11, -15, 1, () => drawFace(pen, pose.mood));
    if (goal === null || goal > size) return;
    const colour = isReached ? REACHED : AMBER;
    pen.at(HALF, heightOf(goal), 1, () => {
      if (goal > 0) pen.line("M-36 0h5m4 0h5m4 0h5m4 0h9", isReached ? REACHED : "#a86a00", 2);
      pen.at(0, 0, Math.max(1, 0.7 / scale), () => {
        pen.fill(isReached ? oval(6, 0, 6.5) : "M0 0L11-6V6z", colour, INK, 0.9);
        if (isReached) pen.line("M3 0l2.2 2.5L9-2.5", CREAM, 1.8);
      });
    });
  };
  pen.at(pose.x, pose.y, scale, draw, side * tilt);
}
