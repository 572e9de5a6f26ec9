/** @import { Board } from "../notation.js" */
import { clamp, usualHeight } from "../../../canvas/maths.js";

/** In cells: the tray's rim, and the goal card's cells and margin. */
export const RIM = 0.2;
const CARD_CELL = 0.42;
const CARD_MARGIN = 7;
const CAPTION = 20;
const MARGIN = 10;
/** Keeps the scenery finite in a box that has collapsed, as a hidden one does. */
const MIN_PITCH = 4;

/** @type {(board: Board, width: number) => number} */
export const preferredHeight = ({ rows }, width) => usualHeight(width) + (rows > 3 ? 30 : 0);

/**
 * Where everything goes in a box, in pixels.
 * @param {Board} board
 * @param {{ width: number, height: number }} box
 */
export function layOut({ rows, columns }, { width, height }) {
  const legs = clamp(height * 0.1 - 10, 4, 26);
  const across = (width - 4 * MARGIN - 2 * CARD_MARGIN) / (columns * (1 + CARD_CELL) + 2 * RIM);
  const pitch = clamp(Math.min(across, (height - 2 * MARGIN - legs) / (rows + 2 * RIM)), MIN_PITCH, 104);
  const cell = clamp(pitch * CARD_CELL, Math.min(17, across * CARD_CELL), 30);
  const tray = { width: (columns + 2 * RIM) * pitch, height: (rows + 2 * RIM) * pitch };
  const card = { width: columns * cell + 2 * CARD_MARGIN, height: rows * cell + CARD_MARGIN + CAPTION + 4 };
  const between = clamp((width - tray.width - card.width) / 3, 6, 44);
  // In the middle, unless the goal card needs the room.
  const x = Math.min((width - tray.width) / 2, width - tray.width - card.width - 2 * between);
  const y = (height - tray.height - legs) * 0.6;
  const ground = Math.min(height - 6, y + tray.height + legs + 6);
  const goal = { ...card, x: x + tray.width + between, y: ground - card.height - legs - 14 };
  /** @type {(left: number, top: number, size: number) => (index: number) => import("../../../canvas/maths.js").Point} */
  const grid = (left, top, size) => (index) => ({
    x: left + (index % columns) * size,
    y: top + Math.floor(index / columns) * size,
  });
  return {
    width,
    height,
    ground,
    pitch,
    tray: { ...tray, x, y },
    corner: grid(x + RIM * pitch, y + RIM * pitch, pitch),
    goal: { ...goal, cell, corner: grid(goal.x + CARD_MARGIN, goal.y + CAPTION + 4, cell) },
  };
}

/** @typedef {ReturnType<typeof layOut>} Layout */
