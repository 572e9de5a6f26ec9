/** @import { Frame } from "../../../canvas/scene.js" */
/** @import { Box } from "../../../canvas/maths.js" */
/** @import { Palette } from "../../../canvas/palette.js" */
/** @import { Pen } from "../../../canvas/pen.js" */
/** @import { Board } from "../notation.js" */
/** @import { Layout } from "./layout.js" */
import { clamp, ease, mix, phase, wobble } from "../../../canvas/maths.js";
import { CREAM, INK, PALETTES } from "../../../canvas/palette.js";
import { oval } from "../../../canvas/pen.js";
import { drawConfetti } from "../../../canvas/scenery.js";
import { drawCross, drawPointer } from "../../../canvas/signs.js";
import { exchanged, GAP, readBoard } from "../notation.js";
import { drawBackdrop } from "./backdrop.js";
import { RIM } from "./layout.js";
import { drawPanda } from "./panda.js";
import { drawTile, EDGE, PLACED } from "./tile.js";

const ARRIVED = 0.75;

/** @type {(pen: Pen, colours: Palette, box: Box, ground: number, places: number[], width: number) => void} */
function drawLegs(pen, colours, box, ground, places, width) {
  for (const place of places) {
    const x = box.x + box.width * place;
    const top = box.y + box.height - 4;
    pen.fill(oval(x, ground, 2 * width, width * 0.45), colours.shadow);
    pen.card({ x: x - width / 2, y: top, width, height: ground - top }, 2, colours.deepWood, EDGE);
  }
}

/** @type {(pen: Pen, colours: Palette, layout: Layout, goal: Board, shown: Board, caption: string) => void} */
function drawGoal(pen, colours, { goal: card, ground }, goal, shown, caption) {
  const { cell } = card;
  drawLegs(pen, colours, card, ground - 3, [0.5], 7);
  pen.card(card, 8, colours.parchment, colours.deepWood);
  pen.text(caption, card.x + card.width / 2, card.y + 13, 12, INK, card.width - 8);
  goal.cells.forEach((tile, index) => {
    if (tile === GAP) return;
    const { x, y } = card.corner(index);
    const isPlaced = shown.cells[index] === tile;
    const box = { x: x + 1.5, y: y + 1.5, width: cell - 3, height: cell - 3 };
    pen.card(box, cell / 6, isPlaced ? PLACED : CREAM, isPlaced ? undefined : "#b9a57a");
    pen.text(tile, x + cell / 2, y + cell / 2, cell * 0.56, isPlaced ? CREAM : INK, cell - 4);
  });
}

/** @type {(pen: Pen, layout: Layout, goal: Board, frame: Frame) => void} */
export function drawPicture(pen, layout, goal, frame) {
  const { move, progress = 0, play } = frame;
  const { pitch, tray, ground, corner } = layout;
  const colours = PALETTES[frame.theme];
  const board = readBoard(frame.state);
  const gap = board.cells.indexOf(GAP);
  const next = move ? exchanged(board, board.cells.indexOf(Number(move)), gap) : board;
  const isGoal = (/** @type {Board} */ { cells }) => `${cells}` === `${goal.cells}`;
  const joy = Math.max(
    isGoal(board) ? (move ? phase(progress, 0.2, 0) : 1) : 0,
    isGoal(next) ? phase(progress, ARRIVED, 1) : 0,
  );
  const shown = progress > ARRIVED ? next : board;
  const refused = play?.refused;
  /** @param {number} tile */
  const positionOf = (tile) => {
    const [from, to] = [board, next].map(({ cells }) => corner(cells.indexOf(tile)));
    const along = ease(phase(progress, 0, ARRIVED));
    const shake = `${tile}` === refused?.move ? wobble(refused.progress, 3) * pitch * 0.05 : 0;
    return { x: mix(from.x, to.x, along) + shake, y: mix(from.y, to.y, along) };
  };

  drawBackdrop(pen, colours, layout);
  const size = Math.min((tray.x - 50) / 100, tray.height / 170, 1.4);
  if (size > 0.5) {
    const watched = move ? positionOf(Number(move)) : corner(gap);
    const look = { x: 0.9, y: clamp((watched.y - tray.y) / tray.height - 0.6, -0.6, 0.2) * 1.6 };
    const mood = refused ? "worried" : joy > 0 ? "happy" : "calm";
    pen.at(tray.x - 62 * size, ground - 2, size, () => drawPanda(pen, colours, mood, look));
  }
  drawLegs(pen, colours, tray, ground, [0.18, 0.82], pitch * 0.17);
  pen.card(tray, pitch * 0.22, colours.wood, EDGE);
  const inset = RIM * pitch * 0.85;
  const well = {
    x: tray.x + inset,
    y: tray.y + inset,
    width: tray.width - 2 * inset,
    height: tray.height - 2 * inset,
  };
  pen.card(well, pitch * 0.13, "#6e4529", EDGE);
  drawGoal(pen, colours, layout, goal, shown, frame.captions.goal);

  for (const tile of board.cells) {
    if (tile === GAP) continue;
    const { x, y } = positionOf(tile);
    const isPlaced = shown.cells.indexOf(tile) === goal.cells.indexOf(tile);
    const look = { isPlaced: isPlaced && joy === 0, isHinted: !move && `${tile}` === play?.hint };
    pen.at(x, y, pitch / 100, () => drawTile(pen, tile, goal, look));
  }
  drawConfetti(pen, layout.width, layout.height * 0.5, joy);

  const hinted = board.cells.indexOf(Number(play?.hint));
  if (refused && board.cells.includes(Number(refused.move))) {
    const { x, y } = positionOf(Number(refused.move));
    drawCross(pen, x + pitch * 0.8, y + pitch * 0.2, (pitch / 60) * ease(phase(refused.progress, 0.1, 0.4)));
  } else if (hinted >= 0 && !move) {
    const [from, to] = [corner(hinted), corner(gap)];
    const [x, y] = [to.x + pitch / 2, to.y + pitch / 2];
    const turn = Math.atan2(from.x - to.x, to.y - from.y);
    pen.at(x, y, 1, () => drawPointer(pen, 0, pitch * 0.1, pitch / 30), turn);
  }
}
