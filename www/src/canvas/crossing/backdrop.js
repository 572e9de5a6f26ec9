/** @import { Pen } from "../pen.js" */
/** @import { Palette } from "../palette.js" */
/** @import { Ground } from "./layout.js" */
import { clamp, mix, range, scatter } from "../maths.js";
import { AMBER, CREAM } from "../palette.js";
import { LEAST_TEXT, oval, pair } from "../pen.js";
import { drawConfetti, drawLily, drawReeds, drawRipple, drawSkyAndHills } from "../scenery.js";

/** @type {(pen: Pen, colours: Palette) => void} */
function drawPine(pen, colours) {
  pen.fill("M-5 0Q1-18-3-34L-16-42L-14-44L-2-39L0-58H3L4-32L18-36V-33L4-26Q4-12 6 0z", colours.deepWood);
  for (const [x, y, size] of [
    [-18, -40, 0.85],
    [20, -32, 0.8],
    [2, -55, 1.1],
  ]) {
    pen.at(x, y, size, () => {
      pen.fill("M-17 0a6 6 0 0 1 2-11a9 8 0 0 1 14-5a9 8 0 0 1 15 5a6 6 0 0 1 3 11z", colours.leaf);
    });
  }
}

/** @type {(pen: Pen, colours: Palette) => void} */
function drawTemple(pen, colours) {
  const storey = () => {
    pen.rect(-19, -22, 38, 22, colours.cloth);
    for (const x of [-20, 16]) pen.rect(x, -22, 4, 22, colours.trim);
    pen.fill("M-6 0V-10a6 6 0 0 1 12 0V0z", colours.night ? AMBER : colours.deepWood);
    pen.fill("M-33-27Q-20-25-12-35H12Q20-25 33-27Q29-19 20-19H-20Q-29-19-33-27z", "#4d7f86");
  };
  pen.at(0, -33, 0.72, storey);
  pen.fill(`M-1.2-58L0-70L1.2-58z${oval(0, -60, 2.6)}`, AMBER);
  storey();
  pen.fill(pair(27, -14, 2.8, 3.4), colours.night ? AMBER : colours.trim);
  pen.rect(-25, -1, 50, 4, colours.sand);
}

/** @type {(pen: Pen, colours: Palette, caption: string) => void} */
function drawFlag(pen, colours, caption) {
  pen.line("M0 0V-56", colours.deepWood, 2.4);
  // In a small scene the cloth keeps the size that its word needs.
  pen.at(0, -55, Math.max(1, LEAST_TEXT / 14 / (pen.scale || 1)), () => {
    pen.fill("M-1 0Q-14-3-28 0T-56 0L-50 10L-56 20Q-42 23-28 20T-1 20z", "#c8452f");
    pen.text(caption, -26, 10, 14, CREAM, 42);
  });
  pen.dot(0, -58, 2.8, AMBER);
}

/** @type {(pen: Pen, colours: Palette) => void} */
function drawBush(pen, colours) {
  pen.fill("M-4 0a9 9 0 0 1 6-15a10 10 0 0 1 19 4a6 6 0 0 1 3 11z", colours.deepLeaf);
  pen.fill("M-24 1a6 6 0 0 1 3-11a9 9 0 0 1 17-2a7 7 0 0 1 7 13z", colours.leaf);
}

/** @type {(pen: Pen, colours: Palette) => void} */
function drawStones(pen, colours) {
  pen.fill(oval(2, 1, 17, 3.5), colours.shadow);
  pen.fill("M-12 1Q-13-10-3-11Q6-10 6 1zM8 2Q7-4 12-4Q17-4 17 2z", colours.stone);
}

/**
 * The river as path data, winding out of the distance, `inset` from its shores.
 * @type {(layout: Ground, inset: number) => string}
 */
function riverShape({ width, ground, bank }, inset) {
  const half = width / 2 - bank;
  // How far down each bend is, then its left and right shores, in half-widths from the middle.
  const bends = [
    [0, -0.34, 0.1],
    [0.13, -0.2, 0.62],
    [0.36, -0.9, 0.8],
    [0.62, -0.97, 1.02],
    [0.84, -0.95, 0.97],
    [1.1, -1.2, 1.16],
  ];
  const shore = (/** @type {number} */ side) =>
    bends.map(([depth, ...shores]) => [
      width / 2 + shores[side] * half + (side ? -inset : inset) * (0.25 + depth),
      depth * ground,
    ]);
  /** @param {number[][]} points */
  const curve = (points) =>
    points[0] +
    range(points.length - 1)
      .map((at) => {
        const [before, from, to, after] = [-1, 0, 1, 2].map((step) => points[clamp(at + step, 0, 5)]);
        const leaving = from.map((value, axis) => value + (to[axis] - before[axis]) / 5);
        const arriving = to.map((value, axis) => value - (after[axis] - from[axis]) / 5);
        return `C${[leaving, arriving, to]}`;
      })
      .join("");
  return `M${curve(shore(0))}L${curve(shore(1).reverse())}z`;
}

/** @type {(pen: Pen, colours: Palette, layout: Ground, goalCaption: string, joy: number) => void} */
export function drawBackdrop(pen, colours, layout, goalCaption, joy) {
  const { width, height, horizon, ground, bank } = layout;
  const [middle, far] = [width / 2, width - bank];
  drawSkyAndHills(pen, colours, width, horizon, 0.43);
  pen.at(0, horizon, 1, () => {
    pen.rect(0, 0, width, ground + 1, colours.grass);
    const slopes =
      oval(bank * 0.2, ground, bank * 1.5, ground * 0.47) + oval(width, ground, bank * 1.6, ground * 0.45);
    pen.fill(slopes, colours.meadow);
    pen.fill(riverShape(layout, -10), colours.sand);
    pen.fill(riverShape(layout, 0), colours.shallows);
    pen.fill(riverShape(layout, 13), colours.water);

    for (const { x, y } of scatter(width / 60)) {
      const across = middle + (x - 0.5) * (far - bank) * mix(0.5, 0.8, y);
      drawRipple(pen, colours, across, mix(0.28, 0.97, y) * ground, 0.6 + y * 0.4);
    }
    scatter(width / 26).forEach(({ x, y }, index) => {
      const inland = 8 + x * (bank - 34);
      pen.at(index % 2 ? inland : width - inland, mix(0.12, 0.98, y) * ground, 1, () => {
        if (index % 3) return pen.line("M-2 0L-4-4M0 0V-5.5M2 0L4-4", colours.leaf, 1.2);
        pen.fill(pair(2.2, 0, 1.8) + oval(0, -2.2, 1.8) + oval(0, 2.2, 1.8), colours.cloth);
        pen.dot(0, 0, 1.3, AMBER);
      });
    });
    /** @type {[typeof drawBush, number, number, number][]} */
    const props = [
      [drawPine, 44, 5, 1],
      [drawPine, 100, 3, 0.58],
      [drawBush, 20, 6, 0.9],
      [drawBush, mix(bank, middle, 0.42), 3, 0.75],
      [drawBush, mix(middle, far, 0.52), 3, 0.55],
      [drawStones, mix(bank, middle, 0.22), ground * 0.21, 0.8],
      [drawTemple, width - 46, 3, 1.02],
      [drawBush, width - 6, 7, 0.8],
      [drawStones, bank - 22, ground - 3, 0.8],
    ];
    for (const [draw, x, y, size] of props) pen.at(x, y, size, () => draw(pen, colours));
    pen.at(width - 96, 5, 1, () => drawFlag(pen, colours, goalCaption));
    drawReeds(pen, colours, mix(middle, far, 0.78), ground * 0.24, 0.5);
  });
  drawLily(pen, colours, bank + 24, height - 12, 0.7, true);
  drawReeds(pen, colours, far - 10, height + 2, 0.7);
  drawConfetti(pen, width, horizon + 40, joy);
}
