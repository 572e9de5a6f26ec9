// A table with drawings: each is a grid on the plain scene's signboard, and its pieces slide to their next places.
import { onCards } from "../../../canvas/card.js";
import { clamp, phase, range, usualHeight } from "../../../canvas/maths.js";
import { AMBER } from "../../../canvas/palette.js";
import { drawPointer } from "../../../canvas/signs.js";
import { ARRIVED, drawSign, roomOnSign } from "../../plain/scene.js";
import { linesOf, writeLines } from "../../plain/text.js";
import { celebrate } from "../confetti.js";
import { moveOf, numberOf, remembered } from "../table.js";
import { changesOf, placeAt } from "./motion.js";
import { drawPiece, hasPlainTiles, outlineOf } from "./paint.js";
import { boardOf, cellsOf, habitsOf } from "./pieces.js";

/** @import { Point, Size } from "../../../canvas/maths.js" */
/** @import { Pen } from "../../../canvas/pen.js" */
/** @import { Scene } from "../../../canvas/scene.js" */
/** @import { Board, Piece } from "./pieces.js" */

/** A drawing with more cells than this would be a blur, so its state's name is shown. */
const MOST_CELLS = 5000;
/** How many drawings, and cells of them, are studied for what they all have in common. */
const SAMPLE = { drawings: 120, cells: 20_000 };
const PADDING = 8;
const LARGEST_CELL = 64;
/** The height that a narrow cell needs for its letter. */
const LINE = 18;
const THUMBNAIL = { width: 96, height: 60, cell: 12 };

/** @param {string[]} lines roughly, since an emoji is longer than one */
const areaOf = (lines) => lines.length * lines.reduce((most, { length }) => Math.max(most, length), 1);

/** @type {(board: Size, room: Size, largest: number, isText: boolean) => Size} a long line of text has narrow cells, as in a terminal */
function cellIn(board, room, largest, isText) {
  const [across, down] = [room.width / board.width, room.height / board.height];
  const width = clamp(Math.min(across, down), 0.1, isText ? largest / 2.4 : largest);
  const height = isText ? clamp(LINE, 1.3 * width, 2.4 * width) : width;
  return { width, height: clamp(down, width, height) };
}

/** @type {(puzzle: import("../definition.js").Puzzle, plain: Scene) => Scene} */
export function gridScene({ table, start }, plain) {
  const drawings = table.drawings ?? [];
  /** @param {number} state */
  const drawingOf = (state) =>
    drawings[state] && areaOf(drawings[state]) <= MOST_CELLS ? drawings[state] : undefined;
  const count = Math.min(SAMPLE.drawings, drawings.length);
  const sampled = [
    numberOf(table, start),
    ...range(count).map((step) => Math.floor((step * drawings.length) / count)),
  ];
  let budget = SAMPLE.cells;
  const samples = sampled.flatMap((state) => {
    const lines = drawingOf(state);
    budget -= lines ? areaOf(lines) : 0;
    return lines && budget >= 0 ? [cellsOf(lines)] : [];
  });
  if (samples.length === 0) return plain;
  const habits = habitsOf(samples);
  const isText =
    habits.width >= 3 * habits.height &&
    habits.symbols.every((symbol) => symbol < "\u2e80" && symbol.length === 1);
  const boardFor = remembered((/** @type {string} */ state) => {
    const lines = drawingOf(numberOf(table, state));
    return lines && boardOf(cellsOf(lines), habits);
  });

  /** @type {(pen: Pen, piece: Piece, cell: Size, at?: Point) => void} */
  const put = (pen, piece, cell, { x, y } = piece) =>
    pen.at(x * cell.width, y * cell.height, 1, () => drawPiece(pen, piece, cell, habits));

  /** @type {(pen: Pen, before: Board, after: Board, cell: Size, t: number) => void} */
  function drawMove(pen, before, after, cell, t) {
    const changes = changesOf(before.pieces, after.pieces);
    for (const { from, to } of changes) {
      if (from && to === from) put(pen, from, cell);
      else if (from && !to)
        pen.faded(from.sort === "rod" ? phase(t, 1, 0.85) : 1 - t, () => put(pen, from, cell));
      else if (to && !from) pen.faded(to.sort === "rod" ? 1 : t, () => put(pen, to, cell));
    }
    const moving = changes.flatMap(({ from, to }) => (from && to && to !== from ? [{ from, to }] : []));
    moving.forEach(({ from, to }, place) => {
      put(pen, from, cell, placeAt(before, from, to, t, place / Math.max(1, moving.length - 1)));
    });
  }

  /** @type {(pen: Pen, before: Board, after: Board, cell: Size) => void} an outline where each piece would go, and an arrow */
  function drawHint(pen, before, after, cell) {
    for (const { from, to } of changesOf(before.pieces, after.pieces)) {
      if (!to || to === from || to.sort === "rod" || to.sort === "dot") continue;
      pen.at(to.x * cell.width, to.y * cell.height, 1, () => pen.line(outlineOf(to, cell, 1.5), AMBER, 3));
      if (!from) continue;
      const [x, y] = [(to.x + to.width / 2) * cell.width, (to.y + to.height / 2) * cell.height];
      const turn = Math.atan2((from.x - to.x) * cell.width, (to.y - from.y) * cell.height);
      const scale = clamp(cell.height / 28, 0.7, 1.4);
      pen.at(x, y, 1, () => drawPointer(pen, 0, 8 * scale, scale), turn);
    }
  }

  const small = cellIn(habits, THUMBNAIL, THUMBNAIL.cell, isText);
  const card = {
    width: Math.max(34, Math.ceil(habits.width * small.width) + 8),
    height: Math.ceil(habits.height * small.height) + 8,
  };
  const pictures = onCards({ ...card, leastScale: 0.85 }, (pen, state, { ink }) => {
    const board = boardFor(state);
    if (!board) {
      const lines = linesOf(state, 10, card.width - 6, Math.floor(card.height / 13));
      return writeLines(pen, lines, card.width / 2, card.height / 2, 10, ink, card.width - 4);
    }
    const shrunk = Math.min(habits.width / board.width, habits.height / board.height);
    pen.at((card.width - board.width * small.width * shrunk) / 2, 4, shrunk, () => {
      for (const piece of board.pieces) put(pen, piece, small);
    });
  });

  return {
    ...plain,
    moveMs: 800,
    height: (width) => usualHeight(width) + (habits.height > 4 && !isText ? 40 : 0),
    draw(pen, frame) {
      const { state, next, play } = frame;
      const [before, after] = [boardFor(state), boardFor(next ?? state)];
      if (!before || !after) return plain.draw(pen, frame);
      const size = {
        width: Math.max(before.width, after.width),
        height: Math.max(before.height, after.height),
      };
      const room = roomOnSign({ width: frame.width - 2 * PADDING, height: frame.height - 2 * PADDING });
      const cell = cellIn(size, room, LARGEST_CELL, isText);
      const face = drawSign(pen, frame, {
        width: size.width * cell.width + 2 * PADDING,
        height: size.height * cell.height + 2 * PADDING,
      });
      const hinted = next === undefined ? moveOf(table, state, play?.hint) : undefined;
      const target = hinted && boardFor(table.names[hinted.to]);
      pen.at(face.x + PADDING, face.y + PADDING, 1, () => {
        drawMove(pen, before, after, cell, phase(frame.progress ?? 0, 0, ARRIVED));
        if (target) drawHint(pen, before, target, cell);
      });
      celebrate(pen, frame, table);
    },
    // Tiles with no room for their letters would all look alike, so the names are written instead.
    ...(hasPlainTiles(habits) && small.width < 9 ? undefined : pictures),
  };
}
