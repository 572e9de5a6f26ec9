/** @import { Party, Who } from "../notation.js" */
/** @import { Puzzle } from "../definition.js" */
/** @import { Point } from "../../../canvas/maths.js" */
import { layOutGround } from "../../../canvas/crossing/layout.js";
import { heads } from "../notation.js";

/** The most passengers that are drawn side by side. More than these huddle under a count. */
export const BOAT_PLACES = 3;
const SEAT_PITCH = 37;

/**
 * Where everything goes, in units of `scale` pixels.
 * @param {Puzzle} puzzle
 * @param {{ width: number, height: number }} box
 */
export function layOut(puzzle, box) {
  const boatLength = puzzle.boat < BOAT_PLACES ? 108 : 132;
  const land = layOutGround(box, { width: 500, height: 256, ground: 230, bankShare: 0.295, boatLength });
  const { width, horizon, ground, bank } = land;
  const most = Math.max(puzzle.monks, puzzle.monsters);
  const crowded = most > Math.min(6, Math.floor((bank - 28) / 29));
  /** How many of a kind are drawn on a bank. */
  const places = crowded ? 3 : most;
  const pitch = crowded ? 24 : Math.min(50, (bank - 58) / Math.max(1, places - 1));
  const outermost = (bank - (places - 1) * pitch) / 2 + (crowded ? 10 : 0);
  const feet = { monk: horizon + ground * 0.43, monster: horizon + ground * 0.88 };
  /** @type {(side: number, x: number) => number} */
  const fromEdge = (side, x) => (side ? width - x : x);

  return {
    ...land,
    crowded,
    places,
    feet,
    backRow: feet.monk,
    /**
     * Banks fill from the outside, so those nearest the water leave first.
     * @type {(side: number, who: Who, index: number) => Point}
     */
    place: (side, who, index) => ({
      x: fromEdge(side, outermost + Math.min(index, places - 1) * pitch),
      y: feet[who],
    }),
    /** @type {(side: number, who: Who) => Point} */
    tally: (side, who) => ({ x: fromEdge(side, outermost - 30), y: feet[who] - 9 }),
  };
}

/**
 * How far from the middle of the boat a passenger sits. Monks sit to the left of monsters.
 * @type {(load: Party, who: Who, index: number) => number}
 */
export function seat(load, who, index) {
  if (heads(load) <= BOAT_PLACES) {
    return (index + (who === "monk" ? 0 : load.monk) - (heads(load) - 1) / 2) * SEAT_PITCH;
  }
  const middle = load.monk && load.monster ? (who === "monk" ? -27 : 27) : 0;
  return middle + (Math.min(index, 1) - (Math.min(load[who], 2) - 1) / 2) * 15;
}

/** @typedef {ReturnType<typeof layOut>} Layout */
