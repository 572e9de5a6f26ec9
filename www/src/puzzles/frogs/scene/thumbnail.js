/** @import { Palette } from "../../../canvas/palette.js" */
/** @import { Thumbnails } from "../../../canvas/scene.js" */
import { onCards } from "../../../canvas/card.js";
import { clamp } from "../../../canvas/maths.js";
import { oval, Pen, pair } from "../../../canvas/pen.js";
import { EMPTY } from "../notation.js";
import { COATS, edgeOf } from "./figures.js";

// One frog is 10 units from the next.
const HEAD = oval(0, 1, 4.1, 3.3) + pair(2.1, -2.1, 1.8);
const EYES = pair(2.1, -2, 0.85);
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

/** @type {(symbol: string, colours: Palette, pixels: number) => HTMLCanvasElement} one cup, on a canvas of its own */
export function pictureOf(symbol, { night, ink }, pixels) {
  const canvas = document.createElement("canvas");
  canvas.width = canvas.height = pixels;
  const pen = new Pen(/** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d")));
  pen.at(pixels / 2, pixels / 2, pixels / SPRITE, () => {
    if (symbol === EMPTY) return pen.faded(0.4, () => pen.fill(CUP, ink));
    pen.fill(HEAD, COATS[symbol].skin, edgeOf(symbol, night), 0.6);
    pen.fill(FACES[symbol] ?? EYES, COATS[symbol].mouth ?? COATS[symbol].edge);
  });
  return canvas;
}

/** @type {Record<string, HTMLCanvasElement>} a graph stamps thousands a frame, several times quicker than drawing them */
const sprites = {};

/** @type {(cups: number) => Thumbnails} */
export function thumbnails(cups) {
  const lines = cups <= 15 ? 1 : cups <= 30 ? 2 : 3;
  const perLine = Math.ceil(cups / lines);
  const pitch = Math.min(12, 122 / perLine);
  const thumbnail = {
    width: Math.max(52, Math.round(perLine * pitch) + 8),
    height: clamp(Math.round(lines * pitch * 1.2) + 10, 26, 44),
  };
  const left = (thumbnail.width - (perLine - 1) * pitch) / 2;
  const top = (thumbnail.height - (lines - 1) * pitch * 1.2) / 2;

  return onCards(thumbnail, ({ context }, state, colours) => {
    const size = (SPRITE * pitch) / 10;
    // Powers of two keep the sprites few, and sharp at any zoom.
    const pixels = 2 ** clamp(Math.ceil(Math.log2(size * context.getTransform().a)), 3, 8);
    [...state].forEach((symbol, cup) => {
      const [x, y] = [left + (cup % perLine) * pitch, top + Math.floor(cup / perLine) * pitch * 1.2];
      const key = symbol + colours.night + pixels;
      sprites[key] ??= pictureOf(symbol, colours, pixels);
      context.drawImage(sprites[key], x - size / 2, y - size / 2, size, size);
    });
  });
}
