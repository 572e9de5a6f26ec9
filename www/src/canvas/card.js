import { PALETTES } from "./palette.js";
import { Pen } from "./pen.js";

/**
 * Thumbnails that `draw` paints on a card. The card is neutral, because the pictures use colour for a
 * state's part in a search.
 * @param {{ width: number, height: number }} size
 * @param {(pen: Pen, state: string, colours: import("./palette.js").Palette) => void} draw
 * @returns {import("./scene.js").Thumbnails}
 */
export const onCards = ({ width, height }, draw) => ({
  thumbnail: { width, height },
  drawThumbnail(context, state, theme) {
    const [pen, colours] = [new Pen(context), PALETTES[theme]];
    context.save();
    // Two fills cost less than a stroke.
    pen.card({ x: 0, y: 0, width, height }, 7, colours.edge);
    pen.card({ x: 1, y: 1, width: width - 2, height: height - 2 }, 6, colours.stateCard);
    draw(pen, state, colours);
    context.restore();
  },
});
