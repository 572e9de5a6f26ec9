/** @import { Thumbnails } from "../../../canvas/scene.js" */
/** @import { Look } from "./figures/index.js" */

import { onCards } from "../../../canvas/card.js";
import { drawBoatIcon } from "../../../canvas/crossing/boat.js";
import { canvasOf } from "../../../canvas/on-canvas.js";
import { readState } from "../notation.js";
import { drawPortrait, drawPortraitNumber } from "./figures/index.js";

/** The side of the square that holds a head, in the figures' units. */
const PORTRAIT = 42;
const WATER = 14;

/** @type {(look: Look) => HTMLCanvasElement} a head, on a canvas of its own */
export const portraitOf = (look) =>
  canvasOf(
    { width: PORTRAIT, height: PORTRAIT },
    (pen) => pen.at(PORTRAIT / 2, PORTRAIT / 2, 1, () => drawPortrait(pen, look, "calm")),
    2,
  );

/** @type {(looks: Look[], names?: string[]) => Thumbnails} with names, if the passengers are not a story's */
export function thumbnails(looks, names) {
  const rows = looks.length <= 6 ? 2 : looks.length <= 12 ? 3 : 4;
  const columns = Math.ceil(looks.length / rows);
  const pitch = Math.min(16, 36 / rows, 39 / columns);
  const bank = Math.ceil(columns * pitch + 4);
  const height = Math.max(28, Math.ceil(rows * pitch + 4));
  /** @type {import("../../../canvas/surface.js").Sprite[]} */
  const portraits = looks.map(
    (look) => (pen) => pen.at(0, 0, 1 / PORTRAIT, () => drawPortrait(pen, look, "calm", false)),
  );
  const cards = onCards({ width: 2 * bank + WATER, height }, (pen, state, { water, ink }) => {
    const { banks, side } = readState(state);
    pen.rect(bank, 1, WATER, height - 2, water);
    drawBoatIcon(pen, bank - 0.5 + side * 5, height / 2 + 2, side, ink);
    portraits.forEach((portrait, passenger) => {
      const x = (banks[passenger] ? bank + WATER + 1.5 : 2.5) + ((passenger % columns) + 0.5) * pitch;
      const y = height / 2 + (Math.floor(passenger / columns) + 0.5 - rows / 2) * pitch;
      pen.stamp(portrait, x, y, pitch);
      // A couple's number can be read only once the picture is zoomed.
      if (pitch * pen.scale > 0.8 * PORTRAIT)
        pen.at(x, y, pitch / PORTRAIT, () => drawPortraitNumber(pen, looks[passenger]));
    });
  });
  return { ...cards, cast: names?.map((name, passenger) => ({ name, portrait: portraits[passenger] })) };
}
