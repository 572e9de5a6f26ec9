/** @import { Puzzle } from "../definition.js" */
import { layOutGround } from "../../../canvas/crossing/layout.js";
import { usualHeight } from "../../../canvas/maths.js";

/** The most passengers that the boat is lengthened for. More than these overlap. */
const BOAT_PLACES = 5;
const SEAT_PITCH = 40;
const SKY = 82;
const TAG = 20;
const MAX_HEIGHT_PIXELS = 340;

/**
 * The room that the passengers need when they stand in so many rows, in units.
 * @typedef {Record<"rows" | "columns" | "pitch" | "rowHeight" | "boatLength" | "width" | "height" | "bankShare" | "ground", number>} Needs
 */

/** @type {(puzzle: Puzzle, rows: number) => Needs} */
function needsOf({ passengers: { length }, boat, story }, rows) {
  const columns = Math.ceil(length / rows);
  // A story's passengers are known by their looks.
  const [pitch, rowHeight] = story ? [columns > 2 ? 47 : 56, 70] : [columns > 3 ? 52 : 66, 70 + TAG];
  const bank = Math.max(147, columns * pitch + 22);
  const boatLength = Math.max(112, 26 + SEAT_PITCH * Math.min(boat, length, BOAT_PLACES));
  const [width, height] = [2 * bank + boatLength + 96, Math.max(256, SKY + rows * rowHeight + 22)];
  const [bankShare, ground] = [bank / width, height - 26];
  return { rows, columns, pitch, rowHeight, boatLength, width, height, bankShare, ground };
}

/** @type {(needs: Needs, box: { width: number, height: number }) => number} */
const scaleIn = (needs, { width, height }) => Math.min(width / needs.width, height / needs.height);

/** @type {(puzzle: Puzzle, box: { width: number, height: number }) => Needs} the rows that make the figures largest */
const bestFit = (puzzle, box) =>
  [2, 3, 4]
    .map((rows) => needsOf(puzzle, Math.min(rows, puzzle.passengers.length)))
    .reduce((best, needs) => (scaleIn(needs, box) > scaleIn(best, box) ? needs : best));

/** @type {(puzzle: Puzzle, width: number) => number} */
export function preferredHeight(puzzle, width) {
  const box = { width, height: MAX_HEIGHT_PIXELS };
  const needs = bestFit(puzzle, box);
  return Math.max(usualHeight(width), Math.ceil(needs.height * Math.min(scaleIn(needs, box), 1)));
}

/**
 * Where everything goes, in units of `scale` pixels. Each passenger has a place of their own on each bank.
 * @param {Puzzle} puzzle
 * @param {{ width: number, height: number }} box
 */
export function layOut(puzzle, box) {
  const needs = bestFit(puzzle, box);
  const { rows, columns, boatLength } = needs;
  const land = layOutGround(box, needs);
  const pitch = Math.min(needs.pitch * 1.35, (land.bank - 22) / columns);
  const rowHeight = Math.min(needs.rowHeight * 1.25, (land.ground - 14) / rows);
  const top = land.horizon + (land.ground - rows * rowHeight) * 0.6 + (rowHeight - needs.rowHeight) / 2;
  const backRow = top + 66;
  /** @param {number} aboard */
  const seatPitch = (aboard) => Math.min(SEAT_PITCH, (boatLength - 26) / aboard);
  return {
    ...land,
    pitch,
    seatPitch,
    backRow,
    /** @type {(side: number, passenger: number) => import("../../../canvas/maths.js").Point} their feet */
    place: (side, passenger) => ({
      x:
        (side ? land.width - land.bank / 2 + 4 : land.bank / 2 - 4) +
        ((passenger % columns) - (columns - 1) / 2) * pitch,
      y: backRow + Math.floor(passenger / columns) * rowHeight,
    }),
    /** @type {(load: number[], passenger: number) => number} from the middle of the boat */
    seat: (load, passenger) => (load.indexOf(passenger) - (load.length - 1) / 2) * seatPitch(load.length),
  };
}

/** @typedef {ReturnType<typeof layOut>} Layout */
