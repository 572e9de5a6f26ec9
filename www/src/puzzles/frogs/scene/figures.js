/** @import { Pen } from "../../../canvas/pen.js" */
import { clamp } from "../../../canvas/maths.js";
import { BLUSH, CREAM, INK } from "../../../canvas/palette.js";
import { oval, pair } from "../../../canvas/pen.js";
import { drawSweat } from "../../../canvas/signs.js";
import { RIM } from "./tableware.js";

/**
 * @typedef {object} Pose
 * @property {"calm" | "happy" | "leaping" | "worried"} [mood]
 * @property {number} [lookX] Where the eyes point, from -1 to 1.
 * @property {number} [lookY]
 * @property {number} [facing] 1 or -1, for a frog that is turned to the right or the left.
 * @property {number} [legs] From 0, folded in the cup, to 1, at full stretch.
 * @property {number} [squash] Positive when crouching, negative when stretched.
 * @property {number} [outline] Thicker, for a frog that is drawn small.
 */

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
 * At night a black frog needs a pale outline.
 * @type {(symbol: string, night: boolean) => string}
 */
export const edgeOf = (symbol, night) => (night && symbol === "B" ? "#c3cde2" : COATS[symbol].edge);

const SILHOUETTE = oval(0, 0, 23, 25) + oval(0, -27, 33, 20) + pair(17, -45, 13);
const CHEEKS = pair(23, -24, 5.5, 3.8);
const EYES = pair(17, -45, 9);
const PUPILS = pair(16, -45, 5.2);
const GLINTS = oval(-14.2, -47, 1.8) + oval(17.8, -47, 1.8);
const THIGH = "M0-8C13-8 11 14 5 26A5 5 0 0 1-5 26C-11 14-13-8 0-8z";
const SHIN = `M-5 0A5 5 0 0 1 5 0Q5 12 3 20L11 33Q4 31 0 37Q-4 31-11 33L-3 20Q-5 12-5 0z${pair(10, 33, 3)}${oval(0, 37, 3)}`;
const TOES = oval(-6, 1, 3.2, 4) + oval(0, 3, 3.2, 4.5) + oval(6, 1, 3.2, 4) + oval(0, -2, 7, 4);

/**
 * What tells the colours apart for those who cannot see them.
 * @type {Record<string, (pen: Pen) => void>}
 */
const MARKINGS = {
  B: (pen) => pen.fill(`M0-5L-12-11V1zM0-5L12-11V1z${oval(0, -5, 3)}`, "#f0735f", "#f0735f", 1),
  R: (pen) => pen.fill(oval(0, -38, 4) + pair(26, -28, 4.4) + pair(17, -14, 3), CREAM),
  G(pen) {
    pen.fill("M-24-57Q-14-61 0-71Q14-61 24-57Q0-49-24-57z", "#efd08a", "#82590f");
    pen.line("M0-70L-9-56M0-70L9-56", "#c79f4d", 1.4);
  },
  Y: (pen) => pen.fill("M-7-48L-12-68L-5-62L0-72L5-62L12-68L7-48Q0-45-7-48z", "#f08a24", "#82590f"),
  P: (pen) => pen.line(`${pair(17, -45, 11.5)}M-5-46Q0-50 5-46`, "#2e1c55", 4),
};

/** @type {(pen: Pen, skin: string, edge: string, stretch: number) => void} */
function drawLimbs(pen, skin, edge, stretch) {
  const size = Math.min(1, stretch * 3);
  const [hip, knee] = [-1.75 + stretch * 1.05, 2.4 - stretch * 1.45];
  // All the outlines go first, so that no seam shows at the knee.
  for (const outline of [edge, undefined]) {
    const shin = () => pen.fill(SHIN, skin, outline, 1.8);
    const leg = () => {
      pen.fill(THIGH, skin, outline, 1.8);
      pen.at(0, 25, 1, shin, knee);
    };
    pen.mirrored(() => {
      pen.at(9, 12, size, leg, hip);
      pen.at(16, -4, size * 0.72, shin, -0.5 - stretch * 1.35);
    });
  }
}

/** @type {(pen: Pen, symbol: string, night: boolean, pose: Pose) => void} */
export function drawFrog(pen, symbol, night, pose) {
  const { mood = "calm", lookX = 0, lookY = 0, facing = 0, legs = 0, squash = 0, outline = 2 } = pose;
  const { skin, belly, mouth = INK } = COATS[symbol];
  const edge = edgeOf(symbol, night);

  pen.at(0, 0, 1, () => {
    pen.transform(1 + squash * 0.14, 0, 0, 1 - squash * 0.24);
    if (legs > 0) drawLimbs(pen, skin, edge, legs);
    // It leans the way that it faces, and its features turn further.
    pen.transform(1, 0, -0.12 * facing, 1);
    pen.fill(SILHOUETTE, skin, edge, outline);
    pen.fill(oval(5 * facing, 6, 15, 16), belly);
    pen.shift(2.5 * facing, 0);
    if (symbol !== "R")
      pen.fill(facing ? oval(-14 * facing, -24, 5.5, 3.8) : CHEEKS, symbol === "B" ? "#b56f78" : BLUSH);

    if (mood === "happy") {
      pen.line("M-23-43q6-9 12 0M11-43q6-9 12 0", mouth, 3);
    } else {
      pen.fill(EYES, "#fff", symbol === "W" ? "#cfc4b4" : undefined, 0.8);
      pen.at(clamp(lookX + facing, -1, 1) * 3.2, lookY * 3.2, 1, () => {
        pen.fill(mood === "worried" ? pair(16, -45, 3.4) : PUPILS, "#231d20");
        if (mood !== "worried") pen.fill(GLINTS, "#fff");
      });
    }
    pen.shift(9 * facing, 0);
    if (mood === "calm") pen.line("M-13-26Q0-15 13-26", mouth, 2.4);
    else if (mood === "worried") pen.line("M-11-20q4-5 7.5-2t7.5 0t7 2", mouth, 2.4);
    else {
      pen.fill("M-13-28Q0-25 13-28Q11-13 0-13Q-11-13-13-28z", "#7d2a2e", mouth, 0.8);
      pen.fill(oval(0, -16.5, 6, 3.4), BLUSH);
    }
    pen.shift(-6 * facing, 0);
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
