/** @import { Refused } from "../../../canvas/scene.js" */
/** @import { Pen } from "../../../canvas/pen.js" */
/** @import { Layout } from "./layout.js" */
/** @import { Arrangement } from "./motion.js" */

import { drawBoatSign } from "../../../canvas/crossing/boat.js";
import { drawBubble } from "../../../canvas/crossing/marks.js";
import { range } from "../../../canvas/maths.js";
import { AMBER } from "../../../canvas/palette.js";
import { drawBadge, drawPointer } from "../../../canvas/signs.js";
import { heads, KINDS, readLoad } from "../notation.js";
import { drawPortrait } from "./figures.js";
import { seat } from "./layout.js";

/**
 * Points at those who should board, and at those who should get out again.
 * @type {(pen: Pen, layout: Layout, now: Arrangement, hint: string) => void}
 */
export function drawHint(pen, layout, { side, load, banks, boat }, hint) {
  const wanted = readLoad(hint);
  for (const who of KINDS) {
    const missing = wanted[who] - load[who];
    if (missing < 0)
      drawBadge(pen, `−${-missing}`, boat.x + seat(load, who, load[who] - 1), boat.y - 76, AMBER);
    if (missing <= 0) continue;
    for (const index of range(layout.crowded ? 1 : missing)) {
      const { x, y } = layout.place(side, who, banks[side][who] - load[who] - 1 - index);
      if (layout.crowded) drawBadge(pen, `+${missing}`, x + (side ? -20 : 20), y - 14, AMBER);
      else drawPointer(pen, x, y - 60, 1.1);
    }
  }
}

/**
 * What a refusal compares: a picture and a count, a sign, and another count and picture.
 * @type {(pen: Pen, refused: Refused) => import("../../../canvas/crossing/marks.js").Comparison | undefined}
 */
function comparison(pen, { move, reason }) {
  const load = readLoad(move);
  const boat = () => drawBoatSign(pen);
  const anybody = () => {
    pen.at(6, -2, 0.7, () => drawPortrait(pen, "monster", "calm"));
    pen.at(-6, 4, 0.7, () => drawPortrait(pen, "monk", "calm"));
  };
  switch (reason.code) {
    case "monks-outnumbered":
      return [
        () => drawPortrait(pen, "monster", "hungry"),
        `${reason.monsters} > ${reason.monks}`,
        () => drawPortrait(pen, "monk", "alarmed"),
      ];
    case "boat-overloaded":
      return [anybody, `${heads(load)} > ${reason.limit}`, boat];
    case "empty-boat":
      return [anybody, "?", boat];
    case "not-enough-passengers": {
      const [who, ashore] = load.monk > reason.monks ? [KINDS[0], reason.monks] : [KINDS[1], reason.monsters];
      return [boat, `${load[who]} > ${ashore}`, () => drawPortrait(pen, who, "calm")];
    }
  }
}

/** @type {(pen: Pen, layout: Layout, now: Arrangement, refused: Refused) => void} */
export function drawRefusal(pen, layout, { boat }, refused) {
  const parts = comparison(pen, refused);
  if (parts) drawBubble(pen, layout, boat, refused, parts);
}
