/** @import { Pen } from "./pen.js" */
/** @import { Palette } from "./palette.js" */
import { clamp, scatter } from "./maths.js";
import { AMBER } from "./palette.js";
import { oval } from "./pen.js";

const CLOUD = `M-34 0a9 9 0 0 1 3-17a13 13 0 0 1 22-8a15 15 0 0 1 27 7a9 9 0 0 1 14 18z`;
const BIRDS = "M0 0q4-3 6 1q2-4 6-2M-16 9q3-2 4.5 1q1.5-3 4.5-2";
const MOON = "M4-17A17 17 0 1 0 17 5A14 14 0 0 1 4-17z";
const SPARKLE = "M0-5Q1-1 5 0Q1 1 0 5Q-1 1-5 0Q-1-1 0-5z";
const PEAKS =
  "M0 1V-14Q14-16 24-36Q36-58 50-36Q58-22 66-24Q74-26 82-48Q96-82 112-46Q124-18 142-18Q156-18 166-30Q180-46 194-28Q206-12 236-10Q262-10 276-30Q290-50 304-32Q318-12 341-14V1z";
const HILLS = "M0 1V-8C30-8 40-24 70-24S110-7 140-7S180-19 210-19S250-8 281-8V1z";

/**
 * Sky, sun or moon, and two ranges of hills, down to the horizon.
 * @type {(pen: Pen, colours: Palette, width: number, horizon: number, sunAt: number) => void}
 */
export function drawSkyAndHills(pen, colours, width, horizon, sunAt) {
  const size = clamp(horizon / 95, 0.2, 1.2);
  pen.rect(0, 0, width, horizon + 2, colours.sky);
  if (colours.night) {
    scatter(width / 24).forEach(({ x, y }, star) => {
      pen.at(x * width, y * horizon * 0.75, star % 4 ? 0.3 : 0.65, () => pen.fill(SPARKLE, colours.sun));
    });
  }
  pen.at(width * sunAt, horizon * 0.4, size, () => {
    pen.dot(0, 0, 28, colours.glow);
    pen.fill(colours.night ? MOON : oval(0, 0, 18), colours.sun);
  });
  for (const [x, y, scale] of [
    [0.26, 0.36, 0.7],
    [sunAt + (38 * size) / width, 0.62, 0.55],
    [sunAt > 0.5 ? 0.93 : 0.64, 0.3, 0.5],
  ]) {
    pen.at(width * x, horizon * y, size * scale, () => pen.fill(CLOUD, colours.cloud));
  }
  if (!colours.night)
    pen.at(width * 0.56, horizon * 0.13, size, () => pen.line(BIRDS, colours.deepWood, 1.1));
  pen.at(0, horizon, size, () => {
    for (let x = -30; x < width / size; x += 340) pen.at(x, 0, 1, () => pen.fill(PEAKS, colours.peaks));
    for (let x = -70; x < width / size; x += 280) pen.at(x, 0, 1, () => pen.fill(HILLS, colours.hills));
  });
}

/** @type {(pen: Pen, colours: Palette, x: number, y: number, scale: number) => void} */
export function drawRipple(pen, colours, x, y, scale) {
  pen.at(x, y, scale, () => pen.line("M-12 0q4 3 8 0q4 3 8 0q4 3 8 0", colours.ripple, 1.6));
}

/** @type {(pen: Pen, colours: Palette, x: number, y: number, scale: number) => void} */
export function drawReeds(pen, colours, x, y, scale) {
  pen.at(x, y, scale, () => {
    pen.line("M-3 0Q-4-30-9-58M4 0Q5-24 11-46", colours.deepLeaf, 1.6);
    pen.line("M-6.5-42L-8.3-53M8-33L10-42", colours.deepWood, 5);
    pen.fill(
      "M-7 0Q-10-20-24-32Q-6-26-1 0zM-2 0Q-3-26 3-48Q3-24 4 0zM3 0Q10-20 25-24Q12-15 9 0z",
      colours.leaf,
    );
  });
}

/** @type {(pen: Pen, colours: Palette, x: number, y: number, scale: number, inFlower?: boolean) => void} */
export function drawLily(pen, colours, x, y, scale, inFlower) {
  pen.at(x, y, scale, () => {
    pen.fill(oval(0, 1.5, 25, 8), colours.shallows);
    pen.fill("M0 0L15 4.6A20 7 0 1 0 5 6.8z", colours.leaf);
    if (!inFlower) return;
    pen.fill("M0 0Q-14 1-15-9Q-4-9 0 0Q4-9 15-9Q14 1 0 0z", colours.trim);
    pen.fill("M0 0Q-11-3-9-15Q-5-13-4-11Q-3-16 0-19Q3-16 4-11Q5-13 9-15Q11-3 0 0z", colours.petal);
  });
}

const CONFETTI_SHAPES = [SPARKLE, "M-3-1.5h6v3h-6z", oval(0, 0, 2)];
const CONFETTI = [AMBER, "#e4796a", "#4fb58f", "#f9bcc4", "#8f7be0"];

/**
 * Confetti that has fallen `amount` of the way to where it hangs at the goal.
 * @type {(pen: Pen, width: number, height: number, amount: number) => void}
 */
export function drawConfetti(pen, width, height, amount) {
  pen.faded(amount, () => {
    scatter(width / 14).forEach(({ x, y }, piece) => {
      const draw = () => pen.fill(CONFETTI_SHAPES[piece % 3], CONFETTI[piece % 5]);
      pen.at(x * width, (6 + y * height) * amount, 1.15, draw, piece);
    });
  });
}
