/** @import { Thumbnails } from "../../../canvas/scene.js" */
/** @import { Puzzle } from "../definition.js" */

import { onCards } from "../../../canvas/card.js";
import { drawBoatIcon } from "../../../canvas/crossing/boat.js";
import { range } from "../../../canvas/maths.js";
import { oval } from "../../../canvas/pen.js";
import { KINDS, readState } from "../notation.js";
import { FUR } from "./figures.js";

/** The most of a kind that are shown one by one. */
const MAX_ICONS = 3;
const ROWS = { monk: 9, monster: 21.5 };

/** @type {Record<string, (x: number, y: number) => string>} */
const ICONS = {
  monk: (x, y) => `${oval(x, y - 2.4, 2.3)}M${x - 3.1} ${y + 4.6}a3.1 4.6 0 0 1 6.2 0z`,
  monster: (x, y) =>
    `M${x - 3} ${y - 5}l2 2.8h2l2-2.8v7a3 2.6 0 0 1-6 0zm.8 4.4v1.6h1.5v-1.6zm2.9 0v1.6h1.5v-1.6z`,
};

/** @type {(puzzle: Puzzle) => Thumbnails} */
export function thumbnails(puzzle) {
  const most = Math.max(puzzle.monks, puzzle.monsters);
  const counted = most > MAX_ICONS;
  const bank = counted ? Math.max(24, 14 + 6.5 * String(most).length) : 24;
  const size = { width: Math.ceil(2 * bank + 18), height: 30, leastScale: counted ? 1 : undefined };
  return onCards(size, (pen, state, { night, water, ink }) => {
    const { banks, side } = readState(puzzle, state);
    const colours = night ? { monk: "#f8b04f", monster: "#b9a6f7" } : { monk: "#d9730d", monster: FUR };
    pen.rect(bank + 1, 1, 16, 28, water);
    drawBoatIcon(pen, bank + 0.5 + side * 7, 17, side, ink);
    banks.forEach((party, bankSide) => {
      const left = bankSide * (bank + 16) + 6;
      for (const who of KINDS) {
        if (party[who] === 0) continue;
        const icons = range(counted ? 1 : party[who]).map((index) => ICONS[who](left + index * 7, ROWS[who]));
        pen.fill(icons.join(""), colours[who]);
        if (counted) pen.text(party[who], left + bank / 2 - 1.5, ROWS[who], 10, ink, bank - 12);
      }
    });
  });
}
