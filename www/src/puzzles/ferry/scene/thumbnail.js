/** @import { Scene } from "../../../canvas/scene.js" */
/** @import { Look } from "./figures/index.js" */
import { drawStateCard } from "../../../canvas/card.js";
import { PALETTES } from "../../../canvas/palette.js";
import { Pen } from "../../../canvas/pen.js";
import { readState } from "../notation.js";
import { drawPortrait } from "./figures/index.js";

const SPRITE_PIXELS = 80;
const WATER = 14;

/** @type {(look: Look) => HTMLCanvasElement} a head, on a canvas of its own */
export function portraitOf(look) {
  const canvas = Object.assign(document.createElement("canvas"), {
    width: SPRITE_PIXELS,
    height: SPRITE_PIXELS,
  });
  const pen = new Pen(/** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d")));
  const middle = SPRITE_PIXELS / 2;
  pen.within(canvas, () => pen.at(middle, middle, SPRITE_PIXELS / 42, () => drawPortrait(pen, look, "calm")));
  return canvas;
}

/** @type {(looks: Look[]) => Pick<Scene, "thumbnail" | "drawThumbnail">} */
export function thumbnails(looks) {
  const rows = looks.length <= 6 ? 2 : looks.length <= 12 ? 3 : 4;
  const columns = Math.ceil(looks.length / rows);
  const pitch = Math.min(16, 36 / rows, 39 / columns);
  const bank = Math.ceil(columns * pitch + 4);
  const thumbnail = { width: 2 * bank + WATER, height: Math.max(28, Math.ceil(rows * pitch + 4)) };
  /** @type {HTMLCanvasElement[] | undefined} a graph stamps hundreds a frame, which is quicker than drawing them */
  let portraits;
  return {
    thumbnail,
    drawThumbnail(context, state, theme) {
      const [pen, { water, ink }, { banks, side }] = [new Pen(context), PALETTES[theme], readState(state)];
      const middle = thumbnail.height / 2;
      context.save();
      drawStateCard(pen, thumbnail, theme);
      pen.rect(bank, 1, WATER, thumbnail.height - 2, water);
      pen.fill(
        `M${bank - 0.5 + side * 5} ${middle + 2}h10l-2 4h-6z${side ? "m6.5-1v-8l-5 8" : "m3.5-1v-8l5 8"}z`,
        ink,
      );
      portraits ??= looks.map(portraitOf);
      portraits.forEach((portrait, passenger) => {
        const x = (banks[passenger] ? bank + WATER + 1.5 : 2.5) + (passenger % columns) * pitch;
        context.drawImage(
          portrait,
          x,
          middle + (Math.floor(passenger / columns) - rows / 2) * pitch,
          pitch,
          pitch,
        );
      });
      context.restore();
    },
  };
}
