/** @import { Puzzle } from "../definition.js" */
import { clamp, usualHeight } from "../../../canvas/maths.js";

// Figures are drawn in units, and stand at the origin.
const PITCH = 104;
export const JUG_WIDTH = 68;
/** From the top mark to the rim. */
const RIM_GAP = 14;
const DEEPEST = 124;
const SHALLOWEST = 30;
const TALLEST = DEEPEST + RIM_GAP;
/** Room for a jug that pours into the tallest. */
const HEADROOM = 84;
export const POT_HEIGHT = 40;
/** Keeps the scenery finite in a box that has collapsed, as a hidden one does. */
const MIN_SCALE = 0.03;
/** Pixels for the bench's front, which holds the labels. */
export const FRONT = 40;

/** @param {Puzzle} puzzle */
const cellCount = ({ sizes, tap }) => sizes.length + (tap ? 2 : 0);

/** @type {(puzzle: Puzzle, width: number) => number} */
export function preferredHeight(puzzle, width) {
  const scale = Math.min(width / cellCount(puzzle) / PITCH, 0.88);
  return Math.max(usualHeight(width), Math.ceil((TALLEST + HEADROOM) * scale) + FRONT + 6);
}

/**
 * Where everything goes in a box, in pixels.
 * @param {Puzzle} puzzle
 * @param {{ width: number, height: number }} box
 */
export function layOut(puzzle, { width, height }) {
  const { sizes, tap } = puzzle;
  const cells = cellCount(puzzle);
  const ground = clamp((height - 200) * 0.2, 0, 60);
  const baseline = height - ground - FRONT - 6;
  const scale = clamp(Math.min((width - 8) / cells / PITCH, baseline / (TALLEST + HEADROOM)), MIN_SCALE, 1.7);
  const pitch = clamp((width - 8) / cells, PITCH * scale, 1.3 * PITCH * scale);
  // A narrow scene has height to spare, and taller jugs have room for more marks.
  const deepest = clamp(baseline / scale - HEADROOM - RIM_GAP - 14, DEEPEST, 1.6 * DEEPEST);
  const depths = sizes.map((size) => Math.max(SHALLOWEST, (deepest * size) / Math.max(...sizes)));
  return {
    width,
    height,
    baseline,
    scale,
    pitch,
    sizes,
    hasTap: tap,
    /** In units, up to each top mark. */
    depths,
    /** @param {number} cell a jug; or -1 for the tap, and one past the last jug for the drain */
    x: (cell) => width / 2 + (cell - (sizes.length - 1) / 2) * pitch,
    /** @param {number} cell in units */
    rim: (cell) => (cell < 0 ? deepest + RIM_GAP : cell < sizes.length ? depths[cell] + RIM_GAP : POT_HEIGHT),
  };
}

/** @typedef {ReturnType<typeof layOut>} Layout */
