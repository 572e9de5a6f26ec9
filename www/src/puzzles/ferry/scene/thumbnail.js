/** @import { Thumbnails } from "../../../canvas/scene.js" */
/** @import { Look } from "./figures/index.js" */

import { onCards } from "../../../canvas/card.js";
import { drawBoatIcon } from "../../../canvas/crossing/boat.js";
import { paint } from "../../../canvas/pen.js";
import { readState } from "../notation.js";
import { drawPortrait } from "./figures/index.js";

const SPRITE_PIXELS = 80;
const WATER = 14;

/** @type {(look: Look) => HTMLCanvasElement} a head, on a canvas of its own */
export function portraitOf(look) {
  const canvas = document.createElement("canvas");
  canvas.width = canvas.height = SPRITE_PIXELS;
  const middle = SPRITE_PIXELS / 2;
  paint(/** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d")), canvas, (pen) =>
    pen.at(middle, middle, SPRITE_PIXELS / 42, () => drawPortrait(pen, look, "calm")),
  );
  return canvas;
}

/** @type {(looks: Look[]) => Thumbnails} */
export function thumbnails(looks) {
  const rows = looks.length <= 6 ? 2 : looks.length <= 12 ? 3 : 4;
  const columns = Math.ceil(looks.length / rows);
  const pitch = Math.min(16, 36 / rows, 39 / columns);
  const bank = Math.ceil(columns * pitch + 4);
  const height = Math.max(28, Math.ceil(rows * pitch + 4));
  /** @type {HTMLCanvasElement[] | undefined} a graph stamps hundreds a frame, which is quicker than drawing them */
  let portraits;
  return onCards({ width: 2 * bank + WATER, height }, (pen, state, { water, ink }) => {
    const { banks, side } = readState(state);
    pen.rect(bank, 1, WATER, height - 2, water);
    drawBoatIcon(pen, bank - 0.5 + side * 5, height / 2 + 2, side, ink);
    portraits ??= looks.map(portraitOf);
    portraits.forEach((portrait, passenger) => {
      const x = (banks[passenger] ? bank + WATER + 1.5 : 2.5) + (passenger % columns) * pitch;
      const y = height / 2 + (Math.floor(passenger / columns) - rows / 2) * pitch;
      pen.context.drawImage(portrait, x, y, pitch, pitch);
    });
  });
}
