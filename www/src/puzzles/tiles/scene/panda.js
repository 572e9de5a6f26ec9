/** @import { Pen } from "../../../canvas/pen.js" */
/** @import { Palette } from "../../../canvas/palette.js" */
import { BLUSH, CREAM } from "../../../canvas/palette.js";
import { oval, pair } from "../../../canvas/pen.js";
import { drawSweat } from "../../../canvas/signs.js";

const FUR = "#34323c";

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
