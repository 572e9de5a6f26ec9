// Fits a diagram of rows, one for each depth, into a box.
import { clamp } from "../../../canvas/maths.js";
import { Painter } from "../../search/pictures/paint.js";
import { LARGEST_SCALE } from "./styles.js";

/** @import { Box, Point } from "../../../canvas/maths.js" */
/** @import { Drawing, Setting } from "../../search/pictures/drawing.js" */
/** @import { Size } from "../figure.js" */

/** @typedef {{ x: number, row: number, width: number }} Slot packed as tightly as can be read */

/** Room for rings and badges. */
const EDGE = 9;
/** How far spare room may widen the gaps. */
const MOST_STRETCH = { across: 1.9, down: 1.5 };
const COMFORTABLE_STRETCH = 1.2;

/**
 * The scale at which the slots fit, and their centres at that scale, around the origin.
 * @param {Slot[]} slots
 * @param {number} rowHeight
 * @param {number} gap between rows
 * @param {Size} box
 */
export function fitRows(slots, rowHeight, gap, box) {
  /** @param {number} stretch */
  const spanAt = (stretch) => [
    slots.reduce((least, { x, width }) => Math.min(least, x * stretch - width / 2), Infinity) - EDGE,
    slots.reduce((most, { x, width }) => Math.max(most, x * stretch + width / 2), -Infinity) + EDGE,
  ];
  const [left, right] = spanAt(1);
  const lastRow = slots.reduce((most, { row }) => Math.max(most, row), 0);
  const height = lastRow * (rowHeight + gap) + rowHeight + 2 * EDGE;
  const scale = Math.min(box.width / (right - left), box.height / height, LARGEST_SCALE);
  const across = clamp(box.width / scale / (right - left), 1, MOST_STRETCH.across);
  const pitch = (rowHeight + gap) * clamp(box.height / scale / height, 1, MOST_STRETCH.down);
  const [from, to] = spanAt(across);
  return {
    scale,
    /** The height that it would take if only the width were limited. */
    neededHeight: height * COMFORTABLE_STRETCH * Math.min(box.width / (right - left), 1.15),
    /** @type {(slot: Slot) => Point} */
    centreOf: ({ x, row }) => ({ x: x * across - (from + to) / 2, y: (row - lastRow / 2) * pitch }),
  };
}

/**
 * Puts the items of each row side by side, around the middle.
 * @template {{ width: number }} T
 * @param {T[][]} rows
 * @param {(item: T) => number} gapAround
 * @returns {(T & Slot)[]}
 */
export function packRows(rows, gapAround) {
  return rows.flatMap((items, row) => {
    let edge = -items.reduce((sum, item) => sum + item.width + gapAround(item), 0) / 2;
    return items.map((item) => {
      const room = item.width + gapAround(item);
      edge += room;
      return { ...item, row, x: edge - room / 2 };
    });
  });
}

/**
 * Paints a drawing with its `middle` in the middle of a box.
 * @param {CanvasRenderingContext2D} context
 * @param {Box} box
 * @param {Omit<Drawing, "bounds"> & { overlay?(): void }} drawing
 * @param {Pick<Setting, "scene" | "theme">} setting
 * @param {number} scale
 * @param {Point} [middle]
 */
export function paintIn(context, box, { overlay, ...drawing }, setting, scale, middle = { x: 0, y: 0 }) {
  const [width, height] = [box.width / scale, box.height / scale];
  const bounds = { x: middle.x - width / 2, y: middle.y - height / 2, width, height };
  context.save();
  context.transform(scale, 0, 0, scale, box.x - bounds.x * scale, box.y - bounds.y * scale);
  new Painter({ ...drawing, bounds }, setting).paint(context, bounds, scale);
  overlay?.();
  context.restore();
}
