/** @import { Pen } from "../../../canvas/pen.js" */
/** @import { Palette } from "../../../canvas/palette.js" */
/** @import { Captions } from "../../../canvas/scene.js" */
/** @import { Layout } from "./layout.js" */
import { AMBER, CREAM, INK } from "../../../canvas/palette.js";
import { writeGoal } from "../notation.js";

/** @type {(pen: Pen, layout: Layout, amounts: number[], captions: Captions, selected?: number) => void} on the bench */
export function drawLabels(pen, layout, amounts, captions, selected) {
  const { baseline, pitch } = layout;
  const width = Math.min(pitch - 4, 30 + 9 * `${Math.max(...layout.sizes)}`.length);
  /** @type {(cell: number, text: string, y: number, width: number, size: number) => void} */
  const label = (cell, text, y, width, size) => {
    const x = layout.x(cell);
    pen.card({ x: x - width / 2, y: y - 10, width, height: 20 }, 10, cell === selected ? AMBER : CREAM);
    pen.text(text, x, y, size, INK, width - 6);
  };
  amounts.forEach((amount, jug) => {
    label(jug, `${Math.round(amount)}${pitch < 56 ? "" : captions.unit}`, baseline + 18, width, 15);
    pen.text(captions.jug.replace("#", `${jug + 1}`), layout.x(jug), baseline + 36, 11, CREAM, pitch - 4);
  });
  if (!layout.hasTap) return;
  label(-1, captions.tap, baseline + 24, Math.min(pitch - 4, 58), 12);
  label(amounts.length, captions.drain, baseline + 24, Math.min(pitch - 4, 58), 12);
}

/** @type {(pen: Pen, colours: Palette, layout: Layout, goal: import("../definition.js").Puzzle["goal"], captions: Captions) => void} */
export function drawGoal(pen, colours, layout, goal, captions) {
  const text = (Array.isArray(goal) ? captions.goal : captions.goalInAny).replace("#", writeGoal(goal));
  const wanted = 20 + [...text].reduce((sum, symbol) => sum + (symbol > "\u2e80" ? 13 : 6.6), 0);
  const width = Math.min(wanted, layout.width - 12);
  const x = layout.width - width - 6;
  pen.card({ x, y: 6, width, height: 22 }, 8, colours.parchment, colours.deepWood);
  pen.text(text, x + width / 2, 17, 13, INK, width - 10);
}
