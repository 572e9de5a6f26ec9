/** @import { Character } from "./face.js" */
import { oval } from "../../../../canvas/pen.js";
import { blend, variantColour } from "./colours.js";
import { drawFace } from "./face.js";

/**
 * A painted game pawn, for a passenger of whom only the name is known. It has no skin, since it may be no person.
 * @type {(variant: number) => Character}
 */
export function token(variant) {
  const colour = variantColour(variant);
  const edge = blend(colour, 0, 0.58);
  const pale = blend(colour, 255, 0.55);
  return {
    headHeight: 43,
    body(pen) {
      pen.fill("M-7-29H7Q8-15 14-6H-14Q-8-15-7-29z", colour, edge, 1.2);
      pen.line("M-4.5-22Q-5.5-15-8-11", pale, 1.8);
      pen.fill("M-13-7Q0-4 13-7Q17-5 15-1Q0 2.5-15-1Q-17-5-13-7z", colour, edge, 1.1);
      pen.fill(oval(0, -28, 11, 3.4), pale, edge, 1.1);
    },
    head(pen, mood, facing) {
      pen.fill(oval(0, 0, 15, 14.5), blend(colour, 255, 0.3), edge, 1.2);
      pen.line("M-8-10Q-5.5-12-3-12.2", "#fff", 1.5);
      pen.at(0, 0, 0.92, () => drawFace(pen, mood, facing));
    },
  };
}
