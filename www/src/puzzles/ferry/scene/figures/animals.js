/** @import { Character } from "./face.js" */
import { BLUSH, CREAM, INK } from "../../../../canvas/palette.js";
import { oval, pair } from "../../../../canvas/pen.js";
import { drawEyes, drawMouth, MOUTH } from "./face.js";
import { drawArms } from "./limbs.js";

const GOAT_EDGE = "#6a4c38";
const GOAT_TAN = "#e6d2b0";
const HORN = "#cf9f55";

/** @type {(fur: string, bib: string, edge: string) => Character} */
const canine = (fur, bib, edge) => ({
  headHeight: 42,
  body(pen, mood) {
    pen.fill("M-8-5Q-22-3-21-22L-18-19L-16-23Q-14-15-8-14z", fur, edge, 1.1);
    drawArms(pen, mood, fur, bib, edge);
    pen.fill(`M-8-33H8C15-16 13-4 0-4S-15-16-8-33z${pair(6.5, -2.6, 5, 2.8)}`, fur, edge, 1.2);
    pen.fill("M-7-30H7L8-18L5-19L4-12L2-14L0-8L-2-14L-4-12L-5-19L-8-18z", bib);
  },
  head(pen, mood, facing) {
    pen.mirrored(() => {
      pen.fill("M3-12L12-21Q16-13 13-5z", fur, edge, 1.2);
      pen.fill("M7-11L11.5-17L12-8z", edge);
    });
    pen.fill(
      "M-3-13L-2-16L1-13Q12-13 14-3L18 2H15L18 7L13 8Q7 13 0 13T-13 8L-18 7L-15 2H-18L-14-3Q-12-12-3-13z",
      fur,
      edge,
      1.2,
    );
    pen.fill("M0 4Q9-1 15 3L17 6.5L13 7.5Q7 13 0 13T-13 7.5L-17 6.5L-15 3Q-9-1 0 4z", bib);
    // A long snout, seen from the side, is what tells a wolf from a cat.
    const side = facing < 0 ? -1 : 1;
    pen.at(facing * 2, -4, 1, () => drawEyes(pen, mood));
    pen.at(facing * 2, 0, 1, () => {
      pen.transform(side, 0, 0, 1);
      if (mood === "alarmed") {
        pen.fill(oval(4, 11, 3.4), MOUTH, edge, 0.8);
      } else if (mood !== "calm") {
        pen.fill("M-6 6Q-2 19 12 15V8z", MOUTH, edge, 1.1);
        pen.fill(mood === "fierce" ? "M3 13H9V18Q6 22 3 18z" : oval(5, 14, 4, 1.6), BLUSH);
      }
      if (mood !== "alarmed") pen.fill("M-3.5 8L-1 13L1 9zM7 10L9.5 13.5L11.5 9z", CREAM, edge, 0.5);
      pen.fill("M0-1Q6 2 16 1Q18 10 6 10Q-3 10-6 6z", bib);
      pen.line("M2 0Q7 2 16 1Q18 10 6 10Q-3 10-6.5 5.5", edge, 1.2);
      pen.fill(oval(15.5, 2.2, 3.6, 2.9), edge);
    });
  },
});

export const WOLF = canine("#8592a8", "#e9ebef", "#2f364b");
export const FOX = canine("#ec8438", "#fff6e8", "#5c2c14");

/** @type {Character} */
export const GOAT = {
  headHeight: 41,
  body(pen) {
    pen.fill("M8-21Q15-22 17-27Q19-18 11-16zM7-12H12V-2H7zM-12-12H-7V-2H-12z", GOAT_TAN, GOAT_EDGE, 1.1);
    pen.fill(
      "M-7-33H7Q15-20 12-12L7-8L6.5-1H2L1-9H-1L-2-1H-6.5L-7-8L-12-12Q-15-20-7-33z",
      CREAM,
      GOAT_EDGE,
      1.2,
    );
    pen.mirrored(() => pen.fill("M2-3.5H7V-4.5H12V-1.5H7V0H2z", GOAT_EDGE));
  },
  head(pen, mood, facing) {
    pen.mirrored(() => {
      pen.fill("M2.5-11C3-22 13-26 16-17Q9-20 8.5-9z", HORN, GOAT_EDGE, 1.1);
      pen.line("M4.5-15.5L8.5-13.5M8-20L10-17", GOAT_EDGE, 0.7);
      pen.fill("M10-7Q18-9 20 0Q13 2 10-3z", CREAM, GOAT_EDGE, 1.1);
      pen.line("M13-4.5L17-2", BLUSH, 2);
    });
    pen.at(facing * 2, 0, 1, () =>
      pen.fill("M-4.5 10L-4.5 19L-2.5 17.5L0 23L2.5 17.5L4.5 19V10z", GOAT_TAN, GOAT_EDGE, 1),
    );
    pen.fill("M0-13C16-13 13 1 8 8Q6 13 0 13T-8 8C-13 1-16-13 0-13z", CREAM, GOAT_EDGE, 1.2);
    pen.at(facing * 1.5, 0, 1, () => {
      pen.fill(`M-5-12.5H5L3-8L1-10L-1-7L-3-10z${oval(0, 7.5, 6, 5)}`, GOAT_TAN);
      pen.line("M-2 3.5L0 5.2L2 3.5", INK, 1.2);
      pen.at(0, -3.5, 1, () => drawEyes(pen, mood));
      pen.at(0, 2.6, 0.85, () => drawMouth(pen, mood === "fierce" ? "happy" : mood));
      if (mood === "fierce") pen.fill("M0 9H4V13Q2 16 0 13z", BLUSH, MOUTH, 0.5);
    });
  },
};
