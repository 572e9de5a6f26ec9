/** @import { Point } from "../../../canvas/maths.js" */
import { clamp, usualHeight } from "../../../canvas/maths.js";

// Figures are drawn in units: one cup is 100 from the next, and stands at the origin.
const HEADROOM = 200;
const LINE = 158;
const BELOW = 46;
/** Pixels from cup to cup below which the row would rather wrap. */
const COMFORTABLE_PITCH = 32;
/** Keeps the scenery finite in a box that has collapsed, as a hidden one does. */
const MIN_SCALE = 0.03;
const MARGIN = 8;
export const CAPTION_WIDTH = 46;

/**
 * The card that shows the goal row, `pitch` pixels from frog to frog.
 * @type {(cups: number, width: number, maxPitch: number, minPitch: number) =>
 *   { pitch: number, perLine: number, width: number, height: number }}
 */
function goalCard(cups, width, maxPitch, minPitch) {
  const room = width - 2 * MARGIN - CAPTION_WIDTH - 6;
  const lines = Math.ceil(cups / Math.max(1, Math.floor(room / minPitch)));
  const perLine = Math.ceil(cups / lines);
  const pitch = Math.min(lines > 1 ? minPitch * 1.15 : maxPitch, room / perLine);
  return { pitch, perLine, width: CAPTION_WIDTH + perLine * pitch + 6, height: lines * pitch * 1.25 + 6 };
}

/** @param {number} lines */
const unitsHigh = (lines) => HEADROOM + (lines - 1) * LINE + BELOW;

/** @type {(cups: number, width: number) => number} */
export function preferredHeight(cups, width) {
  const room = width - 2 * MARGIN;
  const lines = Math.ceil(cups / Math.max(1, Math.floor(room / COMFORTABLE_PITCH)));
  const pitch = Math.min(room / Math.ceil(cups / lines), 42);
  const needed =
    (unitsHigh(lines) * pitch) / 100 + (lines - 1) * 12 + goalCard(cups, width, 28, 15).height + MARGIN;
  return Math.max(Math.ceil(needed), usualHeight(width));
}

/**
 * Where everything goes in a box, in pixels.
 * @param {number} cups
 * @param {{ width: number, height: number }} box
 */
export function layOut(cups, { width, height }) {
  const card = goalCard(cups, width, clamp(height / 9.5, 17, 28), clamp(height / 14 - 4, 7, 15));
  const goal = { ...card, x: (width - card.width) / 2, y: height - card.height - MARGIN + 2 };

  let [lines, scale] = [1, MIN_SCALE];
  for (let tried = 1; tried <= cups && scale * 100 < COMFORTABLE_PITCH - 0.01; tried++) {
    const across = (width - 2 * MARGIN) / Math.ceil(cups / tried) / 100;
    const fits = Math.min(across, goal.y / unitsHigh(tried), 1.3);
    if (fits > scale) [lines, scale] = [tried, fits];
  }
  const perLine = Math.ceil(cups / lines);
  const pitch = 100 * scale;
  const spare = goal.y - unitsHigh(lines) * scale;
  const lineHeight = LINE * scale + Math.min(spare / (lines + 1), 30 * scale);
  const top = goal.y - BELOW * scale - (lines - 1) * lineHeight - (lines > 1 ? 0 : spare * 0.18);
  const left = (width - (perLine - 1) * pitch) / 2;

  return {
    width,
    height,
    goal,
    lines,
    perLine,
    scale,
    numberSize: clamp(10 / scale, 15, 27),
    /** @param {number} line */
    baseline: (line) => top + line * lineHeight,
    /** @type {(cup: number) => Point & { line: number }} */
    cup(cup) {
      const line = Math.floor(cup / perLine);
      return { x: left + (cup % perLine) * pitch, y: top + line * lineHeight, line };
    },
  };
}

/**
 * Holds all that is drawn for a cup at a point, its neighbours for so many cups, and a frog so far above it.
 * @type {(layout: Layout, at: Point, cups?: number, rise?: number) => import("../../../canvas/maths.js").Box}
 */
export function cupBox({ scale }, { x, y }, cups = 0, rise = 0) {
  const [reach, above, below] = [85 + 100 * cups, 130 + Math.max(rise, 0), BELOW].map(
    (units) => units * scale,
  );
  return { x: x - reach, y: y - above, width: 2 * reach, height: above + below };
}

/** @typedef {ReturnType<typeof layOut>} Layout */
