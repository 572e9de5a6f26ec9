/** @import { Character } from "./face.js" */
import { oval, pair } from "../../../../canvas/pen.js";
import { drawFace } from "./face.js";

const LEAF = "#55ab55";
const VEIN = "#c4e8a0";
const EDGE = "#23532f";

/**
 * It sits in a basket, which lifts its face above the side of the boat.
 * @type {Character}
 */
export const CABBAGE = {
  headHeight: 29,
  body(pen) {
    pen.fill("M-15-17H15L11-1Q0 1-11-1z", "#dba765", "#6d3b22", 1.2);
    pen.line("M-13-9Q0-6 13-9M-12-5Q0-2 12-5M-8-13L-6.5-1M0-12V0M8-13L6.5-1", "#a8733f", 0.9);
  },
  head(pen, mood, facing) {
    pen.fill(pair(12, -5, 6.5, 8) + pair(6, -12, 7, 6), "#3f914c", EDGE, 1.1);
    pen.fill(oval(0, 0, 14.5), "#d6efaa", EDGE, 1.1);
    pen.fill("M-5-13.5Q12-18 14.5-1Q9-9-5-13.5z", "#a5d87d", EDGE, 0.7);
    pen.fill("M5-13.5Q-12-18-14.5-1Q-10-7-5-7Q3-8 5-13.5z", "#a5d87d", EDGE, 0.7);
    pen.line("M-11-7Q-6-11 1-12M-6-10L-7-12", "#e9f7cf", 0.9);
    pen.mirrored(() => {
      pen.fill("M-2 16Q1 11 6 11Q7 6 12 6Q13 0 18-1Q20 4 18 8Q17 18-2 16z", LEAF, EDGE, 1);
      pen.line("M3 15Q13 13 16 4M11 12L11 9M12 11.5L15 11.5", VEIN, 0.9);
    });
    pen.at(0, -1, 0.92, () => drawFace(pen, mood, facing));
  },
};
