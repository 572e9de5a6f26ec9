/** @import { Pen } from "../../../canvas/pen.js" */
/** @import { Palette } from "../../../canvas/palette.js" */
/** @import { Layout } from "./layout.js" */
import { clamp, mix, scatter } from "../../../canvas/maths.js";
import { AMBER, CREAM, INK } from "../../../canvas/palette.js";
import { oval } from "../../../canvas/pen.js";
import { drawSkyAndHills } from "../../../canvas/scenery.js";
import { FRONT, POT_HEIGHT } from "./layout.js";

const PETALS =
  oval(0, -6, 4.6) + oval(6, -1.5, 4.6) + oval(3.6, 5, 4.6) + oval(-3.6, 5, 4.6) + oval(-6, -1.5, 4.6);
const BUSH = "M-46 0a20 20 0 0 1 12-32a24 24 0 0 1 44-10a20 20 0 0 1 28 16a16 16 0 0 1 8 26z";

/** @type {(pen: Pen, colours: Palette, x: number, y: number, scale: number, petals: string, turn?: number) => void} */
function drawFlower(pen, colours, x, y, scale, petals, turn) {
  const draw = () => {
    pen.line("M0 0Q-3-14 0-30", colours.deepLeaf, 2.2);
    pen.fill("M-1-6Q2-19 14-18Q11-6-1-6z", colours.leaf);
    pen.at(0, -32, 1, () => pen.fill(PETALS, petals));
    pen.dot(0, -32, 3.6, AMBER);
  };
  pen.at(x, y, scale, draw, turn);
}

/** @type {(pen: Pen, colours: Palette, layout: Layout) => void} */
export function drawBackdrop(pen, colours, layout) {
  const { width, height, baseline, scale } = layout;
  const size = clamp(scale, 0.5, 1.3);
  const horizon = Math.max(baseline * 0.62, baseline - 64 * size);
  drawSkyAndHills(pen, colours, width, horizon, 0.68);
  pen.rect(0, horizon, width, height - horizon, colours.grass);
  pen.rect(0, baseline, width, height - baseline, colours.meadow);
  const left = Math.max(-9, layout.x(layout.hasTap ? -1 : 0) - layout.pitch * 0.75);
  scatter(width / 30).forEach(({ x, y }, flower) => {
    if (Math.min(x, 1 - x) * width > left - 12) return;
    const petals = [colours.cloth, colours.petal, colours.trim][flower % 3];
    const foot = mix(horizon + 44 * size, height + 8, y);
    drawFlower(pen, colours, x * width, foot, (0.4 + 0.4 * y) * size, petals);
  });
  for (const x of [14 * size, width - 22 * size])
    pen.at(x, horizon + 20 * size, size, () => pen.fill(BUSH, colours.leaf));

  const bench = { x: left, y: baseline + 4, width: width - 2 * left, height: FRONT };
  for (const x of [left + 22, width - left - 36])
    pen.rect(x, baseline, 14, height - baseline - 3, colours.deepWood);
  pen.card({ ...bench, y: baseline - 9 * size, height: 9 * size + 12 }, 5, colours.wood);
  pen.card(bench, 5, colours.deepWood);
}

/** @type {(pen: Pen, layout: Layout, flow: number) => void} */
export function drawTap(pen, layout, flow) {
  const top = -layout.rim(-1) - 32;
  pen.at(layout.x(-1), layout.baseline, layout.scale, () => {
    const pipe = `M-45-3V${top + 14}q0-14 14-14H-14q14 0 14 14v2`;
    pen.line(pipe, INK, 12);
    pen.line(pipe, "#d9a441", 9);
    pen.fill(`M-8 ${top + 14}h16v6h-16zM-54 1v-7h18v7zM-25 ${top - 5}v-7h6v7z`, "#b9812a", INK, 1.2);
    const half = 11 - 6 * flow;
    pen.fill(oval(-22, top - 14, half, 3.4), "#e4796a", INK, 1.2);
    pen.faded(0.3, () => pen.fill(oval(0, -2, 26, 4), INK));
  });
}

/**
 * Water that is poured away goes to the flowers.
 * @type {(pen: Pen, colours: Palette, layout: Layout, sway: number) => void}
 */
export function drawDrain(pen, colours, layout, sway) {
  pen.at(layout.x(layout.sizes.length), layout.baseline, layout.scale, () => {
    drawFlower(pen, colours, 2, 4 - POT_HEIGHT, 1.35, CREAM, sway - 0.05);
    drawFlower(pen, colours, 16, 4 - POT_HEIGHT, 1, colours.petal, 0.35 - sway);
    pen.fill(`M-29 ${-POT_HEIGHT + 8}H29L22 0H-22z`, "#cf7a52", INK, 1.4);
    pen.fill(`M-33 ${-POT_HEIGHT}H33v11H-33z`, "#e0916a", INK, 1.4);
  });
}
