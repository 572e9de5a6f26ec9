/** @import { Thumbnails } from "../../../canvas/scene.js" */
import { onCards } from "../../../canvas/card.js";
import { amountsOf } from "../notation.js";

const JUG = { width: 9, deepest: 17, shallowest: 5, bottom: 22 };

/** @param {number[]} sizes */
const pitchOf = (sizes) => Math.max(15, 5 + 7 * `${Math.max(...sizes)}`.length);

/** @param {number[]} sizes */
const thumbnailSize = (sizes) => ({
  width: Math.max(44, sizes.length * pitchOf(sizes) + 8),
  height: 38,
});

/** @type {(sizes: number[]) => Thumbnails} */
export function thumbnails(sizes) {
  const [thumbnail, pitch] = [thumbnailSize(sizes), pitchOf(sizes)];
  const depths = sizes.map((size) => Math.max(JUG.shallowest, (JUG.deepest * size) / Math.max(...sizes)));
  const { width, bottom } = JUG;
  return onCards({ ...thumbnail, leastScale: 1 }, (pen, state, { ink, card }) => {
    amountsOf(state).forEach((amount, jug) => {
      const x = thumbnail.width / 2 + (jug - (sizes.length - 1) / 2) * pitch;
      const [depth, level] = [depths[jug], (depths[jug] * amount) / sizes[jug]];
      pen.rect(x - width / 2 - 1, bottom - depth, width + 2, depth + 1, ink);
      pen.rect(x - width / 2, bottom - depth, width, depth, card);
      pen.rect(x - width / 2, bottom - level, width, level, "#45a8dc");
      pen.text(amount, x, bottom + 8, 10, ink, pitch - 1);
    });
  });
}
