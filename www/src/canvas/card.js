import { PALETTES } from "./palette.js";

/** Below this scale a picture with no text is too small to tell from another. */
const LEAST_SCALE = 0.62;

/**
 * Thumbnails that `draw` paints on a card. The card is neutral, because the pictures use colour for a
 * state's part in a search.
 * @param {import("./maths.js").Size & { leastScale?: number }} size
 * @param {(pen: import("./pen.js").Pen, state: string, colours: import("./palette.js").Palette) => void} draw
 * @returns {import("./scene.js").Thumbnails}
 */
export const onCards = ({ width, height, leastScale = LEAST_SCALE }, draw) => ({
  thumbnail: { width, height },
  leastScale,
  drawThumbnail(pen, state, theme) {
    const colours = PALETTES[theme];
    // Two fills cost less than a stroke.
    pen.card({ x: 0, y: 0, width, height }, 7, colours.edge);
    pen.card({ x: 1, y: 1, width: width - 2, height: height - 2 }, 6, colours.stateCard);
    draw(pen, state, colours);
  },
});
