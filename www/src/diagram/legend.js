import { INKS } from "../canvas/inks.js";
import { textWidth } from "../canvas/text.js";
import { clipped } from "../i18n/format.js";
import { MAP_INKS } from "./map/inks.js";
import { ARROWHEAD, paintBadge } from "./paint.js";
import { MARGIN } from "./text.js";

/** @import { Inks } from "../canvas/inks.js" */
/** @import { Pen } from "../canvas/pen.js" */
/** @import { Setting } from "../session/setting.js" */

/** @typedef {Partial<Record<keyof typeof SWATCHES, string | false>>} Legend what each swatch means, in order; false leaves one out */
/** @typedef {{ meaning: string, draw(pen: Pen, inks: Inks, theme: Setting["theme"]): void }} Entry it draws its swatch around the origin */

/** The side of the square that holds a swatch. */
export const SWATCH = 18;
const TEXT = { size: 12 };

/** @type {(pen: Pen, ink: string, inset?: number, height?: number) => void} */
const block = (pen, ink, inset = 0, height = 11 - 2 * inset) =>
  pen.card({ x: inset - 7, y: -height / 2, width: 14 - 2 * inset, height }, 4 - inset, ink);

/** @type {(ink: keyof Inks, thickness: number) => Entry["draw"]} */
const ring = (ink, thickness) => (pen, inks) => {
  block(pen, inks[ink]);
  block(pen, inks.card, thickness);
};

/** @satisfies {Record<string, Entry["draw"]>} */
const SWATCHES = {
  current: ring("accent", 3),
  waiting: ring("waiting", 2),
  unseen: ring("line", 1),
  done: (pen, inks) => block(pen, inks.soft),
  tick: (pen, inks) => paintBadge(pen, inks, "tick"),
  order: (pen, inks) => paintBadge(pen, inks, "1"),
  pin(pen, inks) {
    pen.dot(0, 0, 6, inks.accent);
    pen.dot(0, 0, 2.8, inks.card);
  },
  waitingDot(pen, inks, theme) {
    pen.dot(0, 0, 5, MAP_INKS[theme].waiting);
    pen.dot(0, 0, 2.5, inks.card);
  },
  doneDot: (pen, _, theme) => pen.dot(0, 0, 4.5, MAP_INKS[theme].done),
  fromGoal: (pen, _, theme) => pen.rect(-4, -4, 8, 8, MAP_INKS[theme].doneFromGoal),
  unseenDot: (pen, _, theme) => pen.dot(0, 0, 3, MAP_INKS[theme].unseen),
  path: (pen, inks) => block(pen, inks.accent, 0, 3),
  solution: (pen, inks) => block(pen, inks.amber, 0, 4),
  unsafe(pen, inks) {
    block(pen, `${inks.alarm}22`);
    pen.line("M-6 4L0-4M-3 4.5L3.5-4.5M1 4L6-3", `${inks.alarm}99`, 1);
  },
  oneWay(pen, inks) {
    pen.line("M-7 0H0", inks.soft, 1.5);
    pen.at(7, 0, 1, () => pen.fill(ARROWHEAD, inks.soft));
  },
  unsafeCount: (pen, inks) => pen.text("✕", 0, 0, TEXT.size, inks.alarm),
  repeatCount: (pen, inks) => pen.text("↺", 0, 0, TEXT.size, inks.soft),
};

/** @type {(legend: Legend) => Entry[]} */
export const entriesOf = (legend) =>
  Object.entries(legend).flatMap(([swatch, meaning]) =>
    meaning ? { meaning, draw: SWATCHES[/** @type {keyof Legend} */ (swatch)] } : [],
  );

/** @type {(setting: Setting) => Entry[]} who is who in the thumbnails */
export const castEntries = ({ scene }) =>
  (scene.cast ?? []).map(({ name, portrait }) => ({
    meaning: clipped(name),
    draw: (pen) => pen.stamp(portrait, 0, 0, SWATCH + 2),
  }));

/** @type {(entries: Entry[], width: number, setting: Setting) => { height: number, draw(pen: Pen, top: number): void }} in lines that wrap */
export function legendIn(entries, width, { theme }) {
  let [next, line] = [MARGIN, 0];
  const placed = entries.map((entry) => {
    const length = SWATCH + 2 + textWidth(entry.meaning, TEXT);
    if (next > MARGIN && next + length > width - MARGIN) [next, line] = [MARGIN, line + 1];
    next += length + 8;
    return { ...entry, x: next - length - 8, y: (line + 0.5) * SWATCH };
  });
  return {
    height: entries.length ? (line + 1) * SWATCH : 0,
    draw(pen, top) {
      const inks = INKS[theme];
      for (const { meaning, draw, x, y } of placed) {
        pen.at(x + SWATCH / 2 - 2, top + y, 1, () => draw(pen, inks, theme));
        pen.write(meaning, x + SWATCH + 1, top + y, {
          ...TEXT,
          ink: inks.soft,
          room: width - x - SWATCH - 4,
        });
      }
    },
  };
}
