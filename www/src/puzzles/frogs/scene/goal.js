/** @import { Pen } from "../../drawing/pen.js" */
/** @import { Palette } from "../../drawing/palette.js" */
/** @import { Layout } from "./layout.js" */
import { oval } from "../../drawing/pen.js";
import { drawFrog } from "./figures.js";
import { CAPTION_WIDTH } from "./layout.js";
import { EMPTY } from "./notation.js";

const BOWL = "M-38 0H38Q36 30 0 30Q-36 30-38 0z";

/**
 * The goal row in miniature. A cup that is already right turns green and gets a tick.
 * @type {(pen: Pen, colours: Palette, layout: Layout, rows: { goal: string, state: string }, caption: string) => void}
 */
export function drawGoal(pen, colours, { goal: card }, { goal, state }, caption) {
  const { pitch, perLine } = card;
  pen.card(card, 9, colours.card, colours.edge);
  pen.text(
    caption,
    card.x + CAPTION_WIDTH / 2 + 1,
    card.y + card.height / 2,
    12,
    colours.ink,
    CAPTION_WIDTH - 10,
  );
  [...goal].forEach((symbol, cup) => {
    const x = card.x + CAPTION_WIDTH + ((cup % perLine) + 0.5) * pitch;
    const y = card.y + 3 + (Math.floor(cup / perLine) * 1.25 + 0.82) * pitch;
    const matches = state[cup] === symbol;
    pen.at(x, y, pitch / 88, () => {
      if (symbol === EMPTY) pen.fill(oval(0, 0, 38, 8), colours.edge);
      else drawFrog(pen, symbol, colours.night, {});
      pen.fill(BOWL, matches ? colours.accent : "#9fbfd9");
      if (matches) pen.line("M-11 14L-3 22L12 8", colours.card, 7);
    });
  });
}
