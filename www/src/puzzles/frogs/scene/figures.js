/** @import { Pen } from "../../drawing/pen.js" */
import { AMBER, BLUSH, CREAM, INK } from "../../drawing/palette.js";
import { oval, pair } from "../../drawing/pen.js";
import { drawSweat } from "../../drawing/signs.js";

/**
 * @typedef {object} Pose
 * @property {"calm" | "happy" | "leaping" | "worried"} [mood]
 * @property {number} [lookX] Where the eyes point, from -1 to 1.
 * @property {number} [lookY]
 * @property {number} [legs] From 0, folded in the cup, to 1, at full stretch.
 * @property {number} [squash] Positive when crouching, negative when stretched.
 */

/** How far a cup's rim is above its saucer. A frog is drawn about the middle of the rim. */
export const RIM = 42;

/** @type {Record<string, { skin: string, belly: string, edge: string, mouth?: string }>} */
export const COATS = {
  W: { skin: "#fffef9", belly: "#f3e8cf", edge: "#6b5d55" },
  B: { skin: "#383a48", belly: "#666a7e", edge: "#191a22", mouth: "#f1ead9" },
  R: { skin: "#ea5f4c", belly: "#fbc9a8", edge: "#7d2a22" },
  G: { skin: "#74bf55", belly: "#e0f0b0", edge: "#2c5c2c" },
  Y: { skin: "#fbd348", belly: "#fef3bf", edge: "#82590f" },
  P: { skin: "#a680dd", belly: "#e5d6f7", edge: "#4b3180" },
};

/**
 * At night a black frog is edged with moonlight.
 * @type {(symbol: string, night: boolean) => string}
 */
export const edgeOf = (symbol, night) => (night && symbol === "B" ? "#c3cde2" : COATS[symbol].edge);

const SILHOUETTE = oval(0, 0, 23, 25) + oval(0, -27, 33, 20) + pair(17, -45, 13);
const CHEEKS = pair(23, -24, 5.5, 3.8);
const EYES = pair(17, -45, 9);
const PUPILS = pair(16, -45, 5.2);
const GLINTS = oval(-14.2, -47, 1.8) + oval(17.8, -47, 1.8);
const TOES = oval(-6, 1, 3.2, 4) + oval(0, 3, 3.2, 4.5) + oval(6, 1, 3.2, 4) + oval(0, -2, 7, 4);

/**
 * What tells the colours apart for those who cannot see them.
 * @type {Record<string, (pen: Pen) => void>}
 */
const MARKINGS = {
  B: (pen) => pen.fill(`M0-5L-12-11V1zM0-5L12-11V1z${oval(0, -5, 3)}`, "#f0735f", "#f0735f", 1),
  R: (pen) => pen.fill(oval(0, -39, 3.6) + pair(26, -29, 3.4) + pair(20, -17, 3) + pair(7, -32, 2), CREAM),
  G(pen) {
    pen.line("M0-62q0-8 5-11", "#2c5c2c", 3);
    pen.fill("M-23-55Q-16-67 0-67Q16-67 23-55Q12-59 0-55Q-12-59-23-55z", "#35894c", "#2c5c2c");
  },
  Y: (pen) => pen.fill("M-9-52L-13-72L-5-65L0-76L5-65L13-72L9-52z", "#f08a24", "#82590f"),
  P: (pen) => pen.line(`${pair(17, -45, 11.5)}M-5-46Q0-50 5-46`, "#2e1c55", 4),
};

/** @type {(pen: Pen, symbol: string, night: boolean, pose: Pose) => void} */
export function drawFrog(pen, symbol, night, { mood = "calm", lookX = 0, lookY = 0, legs = 0, squash = 0 }) {
  const { skin, belly, mouth = INK } = COATS[symbol];
  const edge = edgeOf(symbol, night);
  /** @type {(length: number, width: number, then: () => void) => void} */
  const limb = (length, width, then) => {
    pen.fill(oval(0, length / 2, width, length / 2 + 3), skin, edge);
    pen.at(0, length, 1, then);
  };
  const toes = () => pen.fill(TOES, skin, edge);

  pen.at(0, 0, 1, () => {
    pen.context.scale(1 + squash * 0.14, 1 - squash * 0.24);
    if (legs > 0) {
      const shin = () => pen.at(0, 0, 1, () => limb(21, 4.2, toes), 2.3 - legs * 1.9);
      pen.mirrored(() => {
        pen.at(11, 14, Math.min(1, legs * 3), () => limb(20, 7.5, shin), -1.5 + legs * 1.05);
        pen.at(17, -4, Math.min(0.85, legs * 3), () => limb(24, 4.5, toes), -0.6 - legs * 1.3);
      });
    }
    pen.fill(SILHOUETTE, skin, edge, 2);
    pen.fill(oval(0, 6, 15, 16), belly);
    if (symbol !== "R") pen.fill(CHEEKS, symbol === "B" ? "#b56f78" : BLUSH);

    if (mood === "happy") {
      pen.line("M-23-43q6-9 12 0M11-43q6-9 12 0", mouth, 3);
    } else {
      pen.fill(EYES, "#fff", symbol === "W" ? "#cfc4b4" : undefined, 0.8);
      pen.at(lookX * 3.2, lookY * 3.2, 1, () => {
        pen.fill(mood === "worried" ? pair(16, -45, 3.4) : PUPILS, "#231d20");
        if (mood !== "worried") pen.fill(GLINTS, "#fff");
      });
    }
    if (mood === "calm") pen.line("M-13-26Q0-15 13-26", mouth, 2.4);
    else if (mood === "worried") pen.line("M-11-20q4-5 7.5-2t7.5 0t7 2", mouth, 2.4);
    else {
      pen.fill("M-13-28Q0-25 13-28Q11-13 0-13Q-11-13-13-28z", "#7d2a2e", mouth, 0.8);
      pen.fill(oval(0, -16.5, 6, 3.4), BLUSH);
    }
    MARKINGS[symbol]?.(pen);
    if (mood === "worried") drawSweat(pen, 37, -48, 1.5);
  });
}

/**
 * A seated frog's fingers, over the rim.
 * @type {(pen: Pen, symbol: string) => void}
 */
export function drawGrip(pen, symbol) {
  const { skin, edge } = COATS[symbol];
  pen.mirrored(() => pen.at(21, 4 - RIM, 0.9, () => pen.fill(TOES, skin, edge), 0.15));
}

const CHINA_EDGE = "#3f5f80";
const GLAZE = "#fbf8ef";
const COBALT = "#6ba3d1";

/**
 * The parts of a cup that are behind its frog.
 * @type {(pen: Pen, marked?: boolean) => void}
 */
export function drawCupBack(pen, marked) {
  pen.fill(oval(0, -2, 40, 7), COBALT, CHINA_EDGE);
  pen.fill(oval(0, -3.5, 30, 4), GLAZE);
  const handle = "M33-34C50-39 50-15 26-15";
  pen.line(handle, CHINA_EDGE, 7.5);
  pen.line(handle, GLAZE, 4.2);
  pen.fill(oval(0, -RIM, 36, 8), GLAZE, CHINA_EDGE);
  pen.fill(oval(0, 1 - RIM, 32, 6), marked ? AMBER : "#bccfdc");
}

/** @param {Pen} pen */
export function drawCupFront(pen) {
  pen.fill("M-36-42A36 8 0 0 0 36-42C36-22 28-10 15-6V-3Q0 0-15-3V-6C-28-10-36-22-36-42z", GLAZE, CHINA_EDGE);
  pen.fill("M-36-42A36 8 0 0 0 36-42L35.3-34A36 8.5 0 0 1-35.3-34z", COBALT);
  pen.fill("M0-9Q-5-15 0-22Q5-15 0-9M-2-9Q-11-9-13-18Q-4-17-2-9M2-9Q11-9 13-18Q4-17 2-9", COBALT);
}
