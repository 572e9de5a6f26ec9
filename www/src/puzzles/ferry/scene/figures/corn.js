/** @import { Character } from "./face.js" */
import { CABBAGE } from "./cabbage.js";
import { drawFace } from "./face.js";

const KERNELS = "M-8-12H8M-10-6H10M-4-19V-6M4-19V-6";

/**
 * A cob in its husk, in the cabbage's basket.
 * @type {Character}
 */
export const CORN = {
  headHeight: 31,
  body: CABBAGE.body,
  head(pen, mood, facing) {
    pen.fill("M0-21C11-21 13-4 12 6Q11 18 0 18T-12 6C-13-4-11-21 0-21z", "#fbd54a", "#7a5412", 1.1);
    pen.line(KERNELS, "#dda321", 0.9);
    pen.at(0, 0, 0.85, () => drawFace(pen, mood, facing));
    pen.mirrored(() => pen.fill("M-1 19Q10 14 11 4Q13-2 18-5Q19 17-1 19z", "#6cb85a", "#23532f", 1));
  },
};
