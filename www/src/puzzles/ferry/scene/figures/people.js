/** @import { Pen } from "../../../../canvas/pen.js" */
/** @import { Character } from "./face.js" */
import { ALARM, BLUSH, CREAM, INK } from "../../../../canvas/palette.js";
import { oval, pair } from "../../../../canvas/pen.js";
import { variantColour } from "./colours.js";
import { drawEyes, drawFace, drawMouth } from "./face.js";
import { drawArms } from "./limbs.js";

/**
 * @typedef {object} Outfit
 * @property {string} clothes
 * @property {string} hair
 * @property {string} fringe path data for the hair in front of the head
 * @property {string} [locks] path data for the hair behind it
 * @property {string} [skin]
 * @property {string} [trousers] a dress is worn without them
 * @property {(pen: Pen) => void} [trim] drawn over the clothes
 * @property {(pen: Pen) => void} [hat]
 * @property {Character["head"]} [face]
 */

const EDGE = "#4d2f26";
const SKINS = ["#fcdcb8", "#dfa878", "#f3c79c"];
const HAIRS = ["#7a4a2c", "#40343a", "#c9692f", "#e8bb54"];
const GOLD = "#f8cb4d";
const DENIM = "#4a78b5";
const NAVY = "#34477e";
const SOOT = "#3a3844";
const CHILD_SCALE = 0.8;

const SHIRT = "M-8-32H8Q12-26 11.5-11Q0-8-11.5-11Q-12-26-8-32z";
const DRESS = "M-7-32H7Q10-20 15-7Q0-2-15-7Q-10-20-7-32z";
const SIDE_PARTING = "M-14 0C-19-18-2-19 6-15.5Q18-14 14 0Q11-4 9-9Q0-4-10-7Q-12-4-14 0z";
const MIDDLE_PARTING = "M-14.5 2C-18-20 18-20 14.5 2Q11-7 0-10Q-11-7-14.5 2z";
const SPIKES = "M-14 0Q-17-10-10-13L-11-17L-4-15L0-20L3-15L10-17V-13Q17-10 14 0L10-8L6-6L2-9L-3-6L-9-8z";
const BANGS = "M-14.5 1C-18-20 18-20 14.5 1L11-6.5Q0-8-11-6.5z";
const LONG_HAIR = "M0-4H15Q16 5 18.5 10Q15 16 8 13zM0-4H-15Q-16 5-18.5 10Q-15 16-8 13z";

/** @type {(outfit: Outfit) => Character} */
function person({ clothes, hair, fringe, locks, skin = SKINS[0], trousers, trim, hat, face = drawFace }) {
  return {
    body(pen, mood) {
      pen.fill("M-9-12H9L8-3H2L0-8L-2-3H-8z", trousers ?? skin, EDGE, 1.1);
      pen.fill(pair(6, -1.6, 4.6, 2.4), EDGE);
      drawArms(pen, mood, clothes, skin, EDGE);
      pen.fill(trousers ? SHIRT : DRESS, clothes, EDGE, 1.2);
      if (!trousers) pen.line("M-12.8-9Q0-5 12.8-9", CREAM, 1.5);
      trim?.(pen);
    },
    head(pen, mood, facing) {
      if (locks) pen.fill(locks, hair, EDGE, 1.1);
      pen.fill(oval(0, 0, 14, 13.2) + pair(14, 2, 2.6, 3.4), skin, EDGE, 1.2);
      pen.fill(fringe, hair, EDGE, 0.9);
      hat?.(pen);
      face(pen, mood, facing);
    },
  };
}

/** @type {(pen: Pen, number: number, x: number, y: number) => void} */
export function drawNumber(pen, number, x, y) {
  pen.fill(oval(x, y, 7.3), CREAM, EDGE, 0.6);
  pen.text(number, x, y, 14, INK, 13);
}

/** @type {(pen: Pen) => void} */
const drawCollar = (pen) => pen.fill("M0-30Q-4-22-8-30zM0-30Q4-22 8-30z", CREAM, EDGE, 0.6);

/** @type {(variant: number, outfit: Pick<Outfit, "fringe" | "locks" | "hair" | "trousers" | "hat">) => Character} */
const spouse = (variant, outfit) => ({
  ...person({
    ...outfit,
    clothes: variantColour(variant),
    skin: SKINS[variant % 3],
    // High on the chest, so that it clears the side of the boat.
    trim: (pen) => drawNumber(pen, variant + 1, 0, -22.5),
  }),
  number: variant + 1,
});

/** @type {Record<string, (variant: number) => Character>} */
export const PEOPLE = {
  farmer: () =>
    person({
      clothes: "#dd5545",
      trousers: DENIM,
      hair: HAIRS[0],
      fringe: SIDE_PARTING,
      trim(pen) {
        pen.fill("M-7-31H-4V-25H4V-31H7Q6-18 11.5-17V-10H-11.5V-17Q-6-18-7-31z", DENIM);
        pen.fill(pair(4.6, -23, 1.3), GOLD);
        pen.line("M-3-19v2q3 3 6 0v-2z", NAVY, 0.9);
      },
      hat(pen) {
        pen.fill("M-19.5-6Q-17-11-11-12C-11-22 11-22 11-12Q17-11 19.5-6Q0-9-19.5-6z", "#f5d476", EDGE, 1.1);
        pen.line("M-10-12.5Q0-14.5 10-12.5", ALARM, 2.4);
        pen.line("M-14-9l-1 1.5M-7-10v1.5M0-10.5v1.5M7-10v1.5M14-9l1 1.5M-3-18v1.5M3-18v1.5", "#c2963c", 0.8);
      },
    }),
  police: () =>
    person({
      clothes: "#4a72d0",
      trousers: NAVY,
      skin: SKINS[1],
      hair: HAIRS[1],
      fringe: BANGS,
      trim(pen) {
        pen.line("M-10.5-12.5Q0-10.5 10.5-12.5M0-30V-22", NAVY, 3);
        pen.fill(`M3.5-26l3-1l3 1q0 5-3 6q-3-1-3-6z${oval(0, -11.5, 2.2)}`, GOLD);
        drawCollar(pen);
      },
      hat(pen) {
        pen.fill("M-13-8L-17-14Q0-25 17-14L13-8z", "#4a72d0", EDGE, 1.1);
        pen.fill("M-13.5-9.5H13.5V-7Q0-2-13.5-7z", NAVY, EDGE, 0.7);
        pen.fill("M-3-16l3-1l3 1q0 5-3 6q-3-1-3-6z", GOLD);
      },
    }),
  thief: () =>
    person({
      clothes: CREAM,
      trousers: SOOT,
      hair: "#5c596b",
      fringe: `M-14-7C-14-21 14-21 14-7z${oval(0, -18, 2.4)}`,
      trim: (pen) => pen.line("M-9-26.5H9M-10.3-20.5H10.3M-10.5-14.5H10.5", SOOT, 3),
      hat: (pen) => pen.fill("M-14.5-6V-9.5Q0-13 14.5-9.5V-6Q0-9-14.5-6z", "#858196", EDGE, 0.8),
      face(pen, mood, facing) {
        pen.fill("M-14-3Q0-5.5 14-3V3Q7 8 0 4Q-7 8-14 3zM14 0l5-3v7z", SOOT);
        pen.at(facing * 2, 0, 1, () => {
          drawEyes(pen, mood, CREAM);
          if (mood === "fierce") pen.fill("M-5 7.5Q1 8.5 6.5 6.5Q3 13-5 7.5z", CREAM, INK, 0.8);
          else pen.at(0, 1.2, 1, () => drawMouth(pen, mood));
        });
      },
    }),
  man: () =>
    person({
      clothes: "#2f9a80",
      trousers: "#7b5a43",
      hair: HAIRS[0],
      fringe: SIDE_PARTING,
      trim(pen) {
        pen.fill("M0-31L2.6-19L0-16L-2.6-19z", GOLD, EDGE, 0.6);
        drawCollar(pen);
      },
      face(pen, mood, facing) {
        pen.at(facing * 2, 0, 1, () => {
          pen.fill(pair(9, 5.8, 2.4, 1.8), BLUSH);
          pen.at(0, 1.4, 1, () => drawMouth(pen, mood));
          pen.fill("M0 4.5Q3 3 7 7Q3 8.5 0 6.5Q-3 8.5-7 7Q-3 3 0 4.5z", HAIRS[0]);
          drawEyes(pen, mood);
        });
      },
    }),
  woman: () =>
    person({
      clothes: "#d9485a",
      hair: HAIRS[0],
      fringe: MIDDLE_PARTING,
      locks: LONG_HAIR + oval(0, -15, 6, 4.5),
      trim: (pen) => pen.fill("M-4.5-26H4.5V-20Q9-11 0-11T-4.5-20z", CREAM),
    }),
  boy: (variant) => ({
    ...person({
      clothes: variant % 2 ? "#35b0dc" : "#f0802c",
      trousers: NAVY,
      hair: HAIRS[variant % 2 ? 0 : 2],
      fringe: variant % 2 ? BANGS : SPIKES,
      trim: (pen) => pen.line("M-9.5-21H9.5", CREAM, 3.6),
      hat(pen) {
        if (variant % 2) pen.fill("M-14-8C-14-22 14-22 14-10Q21-10 21-7z", "#35b0dc", EDGE, 1.1);
      },
    }),
    scale: CHILD_SCALE,
  }),
  girl: (variant) => ({
    ...person({
      clothes: variant % 2 ? "#9668d8" : "#ec84bc",
      hair: HAIRS[variant % 2 ? 1 : 3],
      fringe: BANGS,
      locks: variant % 2 ? pair(11.5, -13, 5.5) : "M13-7Q23-7 21 10Q14 7 13-7zM-13-7Q-23-7-21 10Q-14 7-13-7z",
      trim: drawCollar,
      hat: (pen) =>
        pen.fill(variant % 2 ? "M-6-18L6-11V-18L-6-11z" : pair(14.5, -6.5, 2.2), "#ec74ae", EDGE, 0.7),
    }),
    scale: CHILD_SCALE,
  }),
  husband: (variant) => spouse(variant, { hair: HAIRS[variant % 4], fringe: SIDE_PARTING, trousers: NAVY }),
  wife: (variant) =>
    spouse(variant, {
      hair: HAIRS[(variant + 2) % 4],
      fringe: MIDDLE_PARTING,
      locks: LONG_HAIR,
      hat: (pen) => pen.fill("M-14-12L-3-13L-6-18L-11-7z", variantColour(variant), EDGE, 0.8),
    }),
};
