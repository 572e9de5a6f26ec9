/** @import { Pen } from "../../../canvas/pen.js" */
/** @import { Palette } from "../../../canvas/palette.js" */
/** @import { Layout } from "./layout.js" */
import { CREAM, INK } from "../../../canvas/palette.js";
import { oval } from "../../../canvas/pen.js";
import { EMPTY } from "../notation.js";
import { drawFrog } from "./figures.js";
import { CAPTION_WIDTH } from "./layout.js";

const BOWL = "M-34 0Q0 14 34 0Q33 31 0 31Q-33 31-34 0z";

/** @type {(layout: Layout, cup: number) => import("../../../canvas/maths.js").Box} with the cup at its centre */
export const goalCupBox = ({ goal: { x, y, pitch, perLine } }, cup) => ({
  x: x + CAPTION_WIDTH + ((cup % perLine) - 0.5) * pitch,
  y: y + 3 + (Math.floor(cup / perLine) * 1.25 - 0.18) * pitch,
  width: 2 * pitch,
  height: 2 * pitch,
});

/**
 * The goal row in miniature. A cup that is already right turns green and gets a tick.
 * @type {(pen: Pen, colours: Palette, layout: Layout, rows: { goal: string, state: string }, caption: string) => void}
 */
export function drawGoal(pen, colours, layout, { goal, state }, caption) {
  const card = layout.goal;
  pen.card(card, 9, colours.parchment, colours.deepWood);
  pen.text(caption, card.x + CAPTION_WIDTH / 2 + 1, card.y + card.height / 2, 12, INK, CAPTION_WIDTH - 10);
  [...goal].forEach((symbol, cup) => {
    const box = goalCupBox(layout, cup);
    if (!pen.shows(box)) return;
    const matches = state[cup] === symbol;
    pen.at(box.x + card.pitch, box.y + card.pitch, card.pitch / 90, () => {
      const [glaze, edge] = matches ? ["#2f9470", "#17523e"] : ["#a9cbe8", "#3f5f80"];
      pen.line("M33 6C52 2 48 24 26 22", edge, 4);
      pen.fill(oval(0, 0, 34, 8), CREAM, edge, 3);
      if (symbol !== EMPTY) drawFrog(pen, symbol, false, { outline: 3.6 });
      pen.fill(BOWL, glaze, edge, 3);
      if (matches) pen.line("M-10 18L-3 25L10 13", CREAM, 6);
    });
  });
}
