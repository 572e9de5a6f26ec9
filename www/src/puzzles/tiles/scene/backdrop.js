/** @import { Pen } from "../../../canvas/pen.js" */
/** @import { Palette } from "../../../canvas/palette.js" */
/** @import { Layout } from "./layout.js" */
import { clamp, mix, range, scatter } from "../../../canvas/maths.js";
import { AMBER } from "../../../canvas/palette.js";
import { oval, pair } from "../../../canvas/pen.js";
import { drawSkyAndHills } from "../../../canvas/scenery.js";

const LEAVES = "M0 0Q14-12 30-6Q14 0 0 0zM0 0Q16 2 24 16Q8 12 0 0z";

/** @type {(pen: Pen, colours: Palette, joints: number) => void} */
function drawBamboo(pen, colours, joints) {
  for (const joint of range(joints)) {
    pen.at(0, -joint * 34, 1, () => {
      pen.fill("M-4.5 0Q-3-16-4.5-32H4.5Q3-16 4.5 0z", colours.leaf);
      pen.line("M-5-33H5", colours.deepLeaf, 2.2);
      if (joint > 0) pen.at(0, -33, 0.9, () => pen.fill(LEAVES, colours.deepLeaf), joint % 2 ? -0.2 : 3.3);
    });
  }
}

/** @type {(pen: Pen, colours: Palette, layout: Layout) => void} */
export function drawBackdrop(pen, colours, { width, height, ground }) {
  const horizon = ground - clamp(height * 0.3, 30, 100);
  const size = clamp(height / 280, 0.6, 1.2);
  drawSkyAndHills(pen, colours, width, horizon, 0.86);
  pen.rect(0, horizon, width, height - horizon, colours.grass);
  pen.fill(oval(width / 2, height, width * 0.62, (height - horizon) * 0.62), colours.meadow);
  scatter(width / 34).forEach(({ x, y }, index) => {
    pen.at(x * width, mix(horizon + 8, height - 3, y), size, () => {
      if (index % 3) return pen.line("M-2 0L-4-4M0 0V-5.5M2 0L4-4", colours.leaf, 1.2);
      pen.fill(pair(2.2, 0, 1.8) + oval(0, -2.2, 1.8) + oval(0, 2.2, 1.8), colours.cloth);
      pen.dot(0, 0, 1.3, AMBER);
    });
  });
  for (const [x, joints, lean] of [
    [10, 7, 0.03],
    [34, 5, 0.07],
    [width - 9, 7, -0.03],
  ]) {
    pen.at(x, horizon + 20 * size, size, () => drawBamboo(pen, colours, joints), lean);
  }
}
