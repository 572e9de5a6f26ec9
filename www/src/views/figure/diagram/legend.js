import { INKS } from "../../../canvas/inks.js";
import { write } from "../../../canvas/text.js";
import { WAITING } from "../../search/pictures/paint.js";
import { fillBox, MARGIN } from "../common.js";
import { textWidth, writeIn } from "../text.js";

/** @import { Theme } from "../../../canvas/scene.js" */

/**
 * @typedef {"current" | "waiting" | "done" | "unseen" | "all" | "order" | "solution" | "path" | "unsafe"
 *   | "oneWay" | "unsafeCount" | "repeatCount"} Swatch
 */
/** @typedef {Partial<Record<Swatch, string | false>>} Legend what each means, in order; false leaves one out */

const LINE = 18;
const SWATCH = { width: 14, height: 11 };
const TEXT = { size: 12 };

/** @type {(legend: Legend, width: number) => { swatch: Swatch, meaning: string, x: number, line: number }[]} */
function wrapEntries(legend, width) {
  const entries = /** @type {[Swatch, string][]} */ (Object.entries(legend).filter(([, meaning]) => meaning));
  let [nextX, line] = [MARGIN, 0];
  return entries.map(([swatch, meaning]) => {
    const length = SWATCH.width + 4 + textWidth(meaning, TEXT);
    if (nextX > MARGIN && nextX + length > width - MARGIN) [nextX, line] = [MARGIN, line + 1];
    const x = nextX;
    nextX += length + MARGIN;
    return { swatch, meaning, x, line };
  });
}

/** @type {(legend: Legend, width: number) => number} */
export const legendHeight = (legend, width) => LINE * ((wrapEntries(legend, width).at(-1)?.line ?? -1) + 1);

/** @type {(context: CanvasRenderingContext2D, swatch: Swatch, x: number, y: number, theme: Theme) => void} */
function drawSwatch(context, swatch, x, y, theme) {
  const inks = INKS[theme];
  /** @type {(ink: string, inset?: number, height?: number) => void} */
  const block = (ink, inset = 0, height = SWATCH.height - 2 * inset) => {
    const box = { x: x + inset, y: y - height / 2, width: SWATCH.width - 2 * inset, height };
    fillBox(context, box, ink, 4 - inset);
  };
  /** @type {(text: string, ink: string, size?: number) => void} */
  const sign = (text, ink, size) => write(context, text, x + SWATCH.width / 2, y + 0.5, ink, size);
  /** @type {(ink: string, thickness: number) => void} */
  const ring = (ink, thickness) => {
    block(ink);
    block(inks.card, thickness);
  };
  /** @type {Record<Swatch, () => void>} */
  const draw = {
    current: () => ring(inks.accent, 3),
    waiting: () => ring(WAITING[theme], 2),
    unseen: () => ring(inks.line, 1),
    done: () => block(inks.soft),
    order() {
      block(inks.soft, 0, SWATCH.width);
      sign("1", inks.card, 10);
    },
    all: () => block(inks.line),
    path: () => block(inks.accent, 0, 3),
    solution: () => block(inks.amber, 0, 4),
    unsafe() {
      block(`${inks.alarm}22`);
      sign("///", `${inks.alarm}99`, 10);
    },
    oneWay: () => sign("➤", inks.soft, 11),
    unsafeCount: () => sign("✕", inks.alarm),
    repeatCount: () => sign("↺", inks.soft),
  };
  draw[swatch]();
}

/** @type {(context: CanvasRenderingContext2D, legend: Legend, line: { y: number, width: number }, theme: Theme) => void} */
export function drawLegend(context, legend, { y, width }, theme) {
  for (const { swatch, meaning, x, line } of wrapEntries(legend, width)) {
    const box = { x: x + SWATCH.width + 4, y: y + line * LINE, width, height: LINE };
    drawSwatch(context, swatch, x, box.y + LINE / 2, theme);
    writeIn(context, meaning, box, { ...TEXT, ink: INKS[theme].soft });
  }
}
