/** @import { Pen } from "../../../canvas/pen.js" */
/** @import { Palette } from "../../../canvas/palette.js" */
/** @import { Layout } from "./layout.js" */
import { clamp, mix, scatter } from "../../../canvas/maths.js";
import { oval } from "../../../canvas/pen.js";
import { drawLily, drawReeds, drawRipple, drawSkyAndHills } from "../../../canvas/scenery.js";
import { drawBuns, drawTeapot } from "./tableware.js";

/** @type {(pen: Pen, colours: Palette, layout: Layout) => void} */
export function drawBackdrop(pen, colours, layout) {
  const { width, height, scale } = layout;
  const size = clamp(Math.min(width / 520, height / 260), 0.55, 1.2);
  const horizon = Math.min(layout.baseline(0) - 62 * scale, height * 0.44);
  drawSkyAndHills(pen, colours, width, horizon, 0.74);
  pen.rect(0, horizon, width, height - horizon, colours.water);
  pen.rect(0, horizon, width, 9 * size, colours.shallows);
  for (const { x, y } of scatter((width * (height - horizon)) / 6000)) {
    drawRipple(pen, colours, x * width, mix(horizon + 14, height, y), size);
  }
  drawReeds(pen, colours, 16 * size, horizon + 22 * size, size);
  drawReeds(pen, colours, width - 14 * size, horizon + 16 * size, size * 0.8);
  drawLily(pen, colours, 52 * size, height - 17 * size, size * 1.15, true);
  drawLily(pen, colours, 108 * size, height - 9 * size, size * 0.7);
  drawLily(pen, colours, width - 84 * size, height - 16 * size, size);
}

/**
 * The jetty under one line of cups. It runs off both sides, as a wrapped row does.
 * @type {(pen: Pen, colours: Palette, layout: Layout, line: number) => void}
 */
export function drawJetty(pen, colours, layout, line) {
  const { scale } = layout;
  const width = layout.width / scale;
  pen.at(0, layout.baseline(line), scale, () => {
    const first = (layout.cup(0).x / scale) % 100;
    pen.rect(0, 20, width, 24, colours.shadow);
    for (let x = first - 50; x < width + 20; x += 200) {
      pen.at(x, 0, 1, () => {
        pen.fill(oval(0, 52, 17, 4.5), colours.shallows);
        pen.fill("M-7 20H7V51Q0 55-7 51z", colours.deepWood);
      });
    }
    pen.rect(0, -16, width, 29 + layout.numberSize * 1.25, colours.deepWood);
    pen.rect(0, -16, width, 27, colours.wood);
    pen.rect(0, -12, width, 23, colours.cloth);
    pen.faded(0.3, () => {
      for (let x = first - 106; x < width; x += 25) pen.rect(x, -12, 12.5, 23, colours.trim);
      for (const y of [-8, 3]) pen.rect(0, y, width, 5.5, colours.trim);
    });
    const spare = layout.cup(0).x / scale - 50;
    if (spare < 84 || layout.lines > 1) return;
    const inset = Math.max(spare / 2, spare - 70);
    pen.at(inset, 0, 0.8, () => drawTeapot(pen));
    pen.at(width - inset, 0, 0.85, () => drawBuns(pen));
  });
}
