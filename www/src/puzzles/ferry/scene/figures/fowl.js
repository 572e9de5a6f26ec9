/** @import { Character } from "./face.js" */
import { BLUSH } from "../../../../canvas/palette.js";
import { oval, pair } from "../../../../canvas/pen.js";
import { drawEyes, MOUTH } from "./face.js";

const BEAK = "#f5a623";
const COMB = "#dd4433";
const EDGE = "#6a3f22";

/** @type {(feathers: string, wing: string, hasComb: boolean) => Character} */
const fowl = (feathers, wing, hasComb) => ({
  headHeight: hasComb ? 37 : 46,
  body(pen, mood) {
    pen.mirrored(() => pen.line("M5-8V-1M1.5 0L5-1.5L9 0", BEAK, 2));
    pen.fill("M-11-20Q-22-22-21-33Q-16-32-14-28Q-14-34-10-35Q-7-28-7-24z", wing, EDGE, 1.1);
    pen.fill(`${oval(0, -17, 14.5, 12)}M-5.5-40H5.5V-22H-5.5z`, feathers, EDGE, 1.2);
    const flap = mood === "calm" ? 0 : -1;
    pen.mirrored(() => pen.at(10, -22, 1, () => pen.fill("M0 0Q9 2 6 13Q-2 11 0 0z", wing, EDGE, 0.9), flap));
  },
  head(pen, mood, facing) {
    if (hasComb) pen.fill(oval(0, -16, 3.8, 5.5) + pair(5.5, -13, 3.4, 4.4), COMB, EDGE, 1);
    pen.fill(oval(0, 0, 13, 12), feathers, EDGE, 1.2);
    pen.at(facing * 2.5, -2.5, 1, () => {
      pen.fill(pair(8, 6, 2.4, 1.7), BLUSH);
      drawEyes(pen, mood);
      if (hasComb) pen.fill(pair(1.7, 13.5, 2.2, 3.4), COMB, EDGE, 0.6);
      if (mood !== "calm") pen.fill("M-3.5 7H3.5L0 13z", MOUTH);
      pen.fill(hasComb ? "M-4.5 6Q0 2.5 4.5 6L0 10.5z" : oval(0, 7.5, 6.5, 3), BEAK, EDGE, 0.7);
    });
  },
});

export const HEN = fowl("#f3d9a4", "#c9803a", true);
export const GOOSE = fowl("#fff", "#dfe3e8", false);
