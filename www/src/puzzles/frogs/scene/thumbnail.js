/** @import { Palette } from "../../../canvas/palette.js" */
/** @import { Thumbnails } from "../../../canvas/scene.js" */
/** @import { Sprite } from "../../../canvas/surface.js" */
import { onCards } from "../../../canvas/card.js";
import { clamp } from "../../../canvas/maths.js";
import { oval, pair } from "../../../canvas/pen.js";
import { EMPTY } from "../notation.js";
import { COATS, edgeOf } from "./figures.js";

// One frog is 10 units from the next.
const HEAD = oval(0, 1, 4.1, 3.3) + pair(2.1, -2.1, 1.8);
const EYES = pair(2.1, -2, 0.7);
const CUP = "M-3.6 1H3.6Q3.4 4.6 0 4.6Q-3.4 4.6-3.6 1z";

/**
 * The frogs' markings, cut down to what still shows at this size.
 * @type {Record<string, string>}
 */
const FACES = {
  R: EYES + oval(0, 1.8, 1.2),
  G: `${EYES}M-4-3.6L0-6.4L4-3.6z`,
  Y: `${EYES}M-1.4-2.6L-2.4-6.4L0-4.8L2.4-6.4L1.4-2.6z`,
  P: "M-4-3.2h8v2.2h-8z",
};

/** The side of the square that holds a frog and its hat, in the same units. */
const SPRITE = 14;
/** Closer than this on screen, white frogs cannot be told from black. */
const LEAST_PITCH = 9;

/** @type {Record<string, Sprite>} */
const sprites = {};

/** @type {(symbol: string, colours: Palette) => Sprite} one cup */
export function spriteOf(symbol, { night, ink }) {
  sprites[symbol + night] ??= (pen) =>
    pen.at(0, 0, 1 / SPRITE, () => {
      if (symbol === EMPTY) return pen.faded(0.4, () => pen.fill(CUP, ink));
      pen.fill(HEAD, COATS[symbol].skin, edgeOf(symbol, night), 0.45);
      pen.fill(FACES[symbol] ?? EYES, COATS[symbol].mouth ?? COATS[symbol].edge);
    });
  return sprites[symbol + night];
}

/** @type {(cups: number) => Thumbnails} */
export function thumbnails(cups) {
  const lines = Math.ceil(cups / 16);
  const perLine = Math.ceil(cups / lines);
  const pitch = clamp(122 / perLine, 10, 12);
  const width = Math.max(52, Math.round(perLine * pitch) + 8);
  const height = Math.max(26, Math.round(lines * pitch * 1.2) + 8);
  const [left, top] = [(width - (perLine - 1) * pitch) / 2, (height - (lines - 1) * pitch * 1.2) / 2];
  return onCards({ width, height, leastScale: LEAST_PITCH / pitch }, (pen, state, colours) => {
    [...state].forEach((symbol, cup) => {
      const [x, y] = [left + (cup % perLine) * pitch, top + Math.floor(cup / perLine) * pitch * 1.2];
      pen.stamp(spriteOf(symbol, colours), x, y, (SPRITE * pitch) / 10);
    });
  });
}
