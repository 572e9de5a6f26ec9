/** @import { Scene } from "../../scene.js" */
import { drawStateCard } from "../../drawing/card.js";
import { PALETTES } from "../../drawing/palette.js";
import { oval, Pen, pair } from "../../drawing/pen.js";
import { COATS, edgeOf } from "./figures.js";
import { EMPTY } from "./notation.js";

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
  G: `${EYES}M-3.5-4.2Q0-7.5 3.5-4.2z`,
  Y: `${EYES}M-1.6-3L0-7L1.6-3z`,
  P: "M-4-3.2h8v2.2h-8z",
};

/** @type {(cups: number) => Pick<Scene, "thumbnail" | "drawThumbnail">} */
export function thumbnails(cups) {
  const lines = cups <= 15 ? 1 : cups <= 30 ? 2 : 3;
  const perLine = Math.ceil(cups / lines);
  const pitch = Math.min(12, 122 / perLine);
  const thumbnail = {
    width: Math.max(52, Math.round(perLine * pitch) + 8),
    height: Math.max(26, Math.min(44, Math.round(lines * pitch * 1.2) + 10)),
  };
  const left = (thumbnail.width - (perLine - 1) * pitch) / 2;
  const top = (thumbnail.height - (lines - 1) * pitch * 1.2) / 2;

  return {
    thumbnail,
    drawThumbnail(context, state, theme) {
      const pen = new Pen(context);
      const { night, ink } = PALETTES[theme];
      drawStateCard(pen, thumbnail, state, theme);
      [...state].forEach((symbol, cup) => {
        const [x, y] = [left + (cup % perLine) * pitch, top + Math.floor(cup / perLine) * pitch * 1.2];
        pen.at(x, y, pitch / 10, () => {
          if (symbol === EMPTY) return pen.faded(0.35, () => pen.fill(CUP, ink));
          pen.fill(HEAD, COATS[symbol].skin, edgeOf(symbol, night), 0.6);
          pen.fill(FACES[symbol] ?? EYES, COATS[symbol].mouth ?? COATS[symbol].edge);
        });
      });
    },
  };
}
