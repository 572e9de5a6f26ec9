/** @import { Pen } from "../../drawing/pen.js" */
/** @import { Palette } from "../../drawing/palette.js" */
/** @import { Layout } from "./layout.js" */
import { mix, range, scatter } from "../../drawing/maths.js";
import { AMBER, CREAM } from "../../drawing/palette.js";
import { oval, pair } from "../../drawing/pen.js";
import { drawDistance, drawLily, drawReeds, drawRipple } from "../../drawing/scenery.js";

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
    pen.band(-19, -22, 38, 22, colours.cloth);
    for (const x of [-20, 16]) pen.band(x, -22, 4, 22, colours.trim);
    pen.fill("M-6 0V-10a6 6 0 0 1 12 0V0z", colours.night ? AMBER : colours.deepWood);
    pen.fill("M-33-27Q-20-25-12-35H12Q20-25 33-27Q29-19 20-19H-20Q-29-19-33-27z", "#4d7f86");
  };
  pen.at(0, -33, 0.72, storey);
  pen.fill(`M-1.2-58L0-70L1.2-58z${oval(0, -60, 2.6)}`, AMBER);
  storey();
  pen.fill(pair(27, -14, 2.8, 3.4), colours.night ? AMBER : colours.trim);
  pen.band(-25, -1, 50, 4, colours.sand);
}

/** @type {(pen: Pen, colours: Palette, caption: string) => void} */
function drawFlag(pen, colours, caption) {
  pen.line("M0 0V-56", colours.deepWood, 2.4);
  pen.fill("M-1-55Q-14-58-28-55T-56-55L-50-45L-56-35Q-42-32-28-35T-1-35z", "#c8452f");
  pen.dot(0, -58, 2.8, AMBER);
  pen.text(caption, -26, -45, 14, CREAM, 42);
}

/** @type {(pen: Pen, colours: Palette, layout: Layout, goalCaption: string) => void} */
export function drawValley(pen, colours, { width, height, horizon, ground, bank }, goalCaption) {
  drawDistance(pen, colours, width, horizon, 0.43);
  pen.at(0, horizon, 1, () => {
    /** @type {(x: number, y: number) => string} */
    const point = (x, y) => ` ${x} ${y * ground} `;
    const [middle, far] = [width / 2, width - bank];
    pen.band(0, 0, width, ground, colours.grass);
    pen.fill(
      `M${point(0, 0.56)}Q${point(bank / 2, 0.46)}${point(middle, 0.7)}Q${point(far + bank / 2, 0.46)}${point(width, 0.56)}V${ground}H0z`,
      colours.meadow,
    );
    const river = [
      `M${point(middle + 6, 0)}C${point(middle + 24, 0.08)}${point(middle - 58, 0.08)}${point(mix(bank, middle, 0.34), 0.22)}`,
      `C${point(bank + 6, 0.34)}${point(bank + 4, 0.5)}${point(bank + 6, 0.66)}S${point(bank - 4, 0.9)}${point(bank - 2, 1.1)}`,
      `L${point(far + 2, 1.1)}C${point(far + 4, 0.9)}${point(far - 10, 0.82)}${point(far - 6, 0.66)}`,
      `S${point(far + 2, 0.36)}${point(mix(far, middle, 0.4), 0.24)}S${point(middle + 58, 0.08)}${point(middle + 24, 0)}z`,
    ].join("");
    pen.within({ width, height: ground }, () => pen.fill(river, colours.water, colours.sand, 6));

    for (const index of range(Math.round(width / 50))) {
      const depth = mix(0.3, 0.97, scatter(index, 3));
      const x = mix(bank + 36, far - 36, scatter(index, 2));
      drawRipple(pen, colours, x, depth * ground, 0.5 + depth * 0.5);
    }
    for (const index of range(Math.round(width / 30))) {
      const inland = 8 + scatter(index, 7) * (bank - 26);
      pen.at(index % 2 ? inland : width - inland, mix(0.12, 0.98, scatter(index, 2)) * ground, 1, () => {
        if (index % 3) return pen.line("M-2 0L-4-4M0 0V-5.5M2 0L4-4", colours.leaf, 1.2);
        pen.fill(pair(2.2, 0, 1.8) + oval(0, -2.2, 1.8) + oval(0, 2.2, 1.8), colours.cloth);
        pen.dot(0, 0, 1.3, AMBER);
      });
    }
    pen.at(34, 9, 1.05, () => drawPine(pen, colours));
    pen.at(88, 4, 0.6, () => drawPine(pen, colours));
    pen.at(width - 44, 6, 1.05, () => drawTemple(pen, colours));
    pen.at(width - 96, 7, 1, () => drawFlag(pen, colours, goalCaption));
    drawReeds(pen, colours, mix(bank, middle, 0.3), ground * 0.2, 0.45);
  });
  drawLily(pen, colours, bank + 26, height - 13, 0.7, true);
  drawReeds(pen, colours, width - bank - 10, height + 2, 0.7);
}
