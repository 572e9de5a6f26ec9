/** @import { Pen } from "../../../canvas/pen.js" */
/** @import { Palette } from "../../../canvas/palette.js" */
/** @import { Layout } from "./layout.js" */
import { clamp, mix, range, strew } from "../../../canvas/maths.js";
import { AMBER, BLUSH, CREAM } from "../../../canvas/palette.js";
import { oval, pair } from "../../../canvas/pen.js";
import { drawDistance } from "../../../canvas/scenery.js";
import { drawSweat } from "../../../canvas/signs.js";

const FUR = "#34323c";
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
export function drawGrove(pen, colours, { width, height, ground }) {
  const horizon = ground - clamp(height * 0.3, 30, 100);
  const size = clamp(height / 280, 0.6, 1.2);
  drawDistance(pen, colours, width, horizon, 0.86);
  pen.band(0, horizon, width, height - horizon, colours.grass);
  pen.fill(oval(width / 2, height, width * 0.62, (height - horizon) * 0.62), colours.meadow);
  strew(width / 34).forEach(({ x, y }, index) => {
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

/**
 * Sits on the origin, about 80 wide and 100 high, and watches the tray.
 * @type {(pen: Pen, colours: Palette, mood: "calm" | "happy" | "worried", look: import("../../../canvas/maths.js").Point) => void}
 */
export function drawPanda(pen, colours, mood, look) {
  const edge = colours.night ? "#c3cde2" : FUR;
  pen.fill(oval(0, 0, 42, 7), colours.shadow);
  pen.fill(oval(0, -28, 29, 28), CREAM, FUR);
  pen.mirrored(() => {
    const arm = mood === "happy" ? "M22-42Q36-46 41-62" : "M22-45Q31-33 17-27";
    pen.line(arm, edge, 16.5);
    pen.line(arm, FUR, 15);
    pen.fill(oval(24, -9, 12, 11) + oval(24, -92, 10), FUR, edge, 0.7);
    pen.fill(oval(25, -7, 5.5, 5), BLUSH);
  });
  pen.fill(oval(0, -70, 33, 27), CREAM, FUR);
  pen.at(look.x * 3, look.y * 2, 1, () => {
    pen.fill(pair(23, -60, 5, 3.4), BLUSH);
    pen.mirrored(() => pen.at(13, -71, 1, () => pen.fill(oval(0, 0, 7.5, 9.5), FUR), -0.45));
    if (mood === "happy") pen.line("M-16.5-70q4-6 8 0M8.5-70q4-6 8 0", CREAM, 2);
    else {
      pen.fill(pair(12, -72, 3.9), "#fff");
      pen.at(look.x * 1.5, look.y * 1.5, 1, () => pen.fill(pair(12, -72, 2.1), FUR));
    }
    pen.fill(oval(0, -63, 4, 2.8), FUR);
    if (mood === "happy") pen.fill("M-5-57H5a5 6 0 0 1-10 0z", "#a8423f");
    else pen.line(mood === "calm" ? "M-6-58q3 4 6 0q3 4 6 0" : "M-5-54q5-4 10 0", FUR, 1.6);
  });
  if (mood === "worried") drawSweat(pen, 36, -80, 1.4);
}
