import { INKS } from "./inks.js";

const FONT = '600 11px ui-monospace, "SF Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace';
const LETTER_WIDTH = 6.7;
const LINE_HEIGHT = 15;

/**
 * Thumbnails with their state written under the picture. A text longer than the sample's is squeezed.
 * @param {import("./scene.js").Thumbnails} plain
 * @param {(state: string) => string} textOf
 * @param {string} sample a state
 * @returns {import("./scene.js").Thumbnails}
 */
export function withText({ thumbnail, drawThumbnail }, textOf, sample) {
  const width = Math.max(thumbnail.width, Math.ceil(textOf(sample).length * LETTER_WIDTH) + 10);
  const height = thumbnail.height + LINE_HEIGHT;
  return {
    thumbnail: { width, height },
    drawThumbnail(context, state, theme) {
      context.save();
      context.beginPath();
      context.roundRect(0, 0, width, height, 7);
      context.fillStyle = INKS[theme].paper;
      context.fill();
      Object.assign(context, {
        font: FONT,
        textAlign: "center",
        textBaseline: "alphabetic",
        fillStyle: INKS[theme].ink,
      });
      context.fillText(textOf(state), width / 2, height - 4, width - 4);
      context.translate((width - thumbnail.width) / 2, 0);
      drawThumbnail(context, state, theme);
      context.restore();
    },
  };
}
