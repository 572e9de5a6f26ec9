/** @import { Frame, Gesture, Target } from "../../../canvas/scene.js" */
/** @import { Puzzle } from "../definition.js" */
/** @import { Layout } from "./layout.js" */
import { loadAboard } from "../../../canvas/crossing/motion.js";
import { loadGesture } from "../../../canvas/crossing/scene.js";
import { readLoad, readState, writeLoad } from "../notation.js";

/** A finger needs about this much. */
const TARGET_PIXELS = 48;
/** Nobody stands this near the water. */
const SHORE = 14;

/**
 * Seats are close together, so those at the bow and the stern also take taps on the water beside them.
 * @type {(layout: Layout, side: number, load: number[], passenger: number) => import("../../../canvas/maths.js").Box}
 */
function seatBox(layout, side, load, passenger) {
  const [pitch, middle] = [layout.seatPitch(load.length), layout.boatX(side) + layout.seat(load, passenger)];
  const spare = Math.max(0, TARGET_PIXELS / layout.scale - pitch) / (load.length > 1 ? 1 : 2);
  const left = Math.max(layout.bank - SHORE, middle - pitch / 2 - (passenger === load[0] ? spare : 0));
  const right = Math.min(
    layout.width - layout.bank + SHORE,
    middle + pitch / 2 + (passenger === load.at(-1) ? spare : 0),
  );
  return { x: left, y: layout.waterline - 64, width: right - left, height: 69 };
}

/** @type {(puzzle: Puzzle, layout: Layout, frame: Frame) => Target[]} */
export function targets({ passengers, story = "" }, layout, { state, play }) {
  const { banks, side } = readState(state);
  const load = readLoad(loadAboard(play));
  return passengers.flatMap((name, passenger) => {
    if (banks[passenger] !== side) return [];
    const isAboard = load.includes(passenger);
    const { x, y } = layout.place(side, passenger);
    const box = isAboard
      ? seatBox(layout, side, load, passenger)
      : { x: x - layout.pitch / 2, y: y - 64, width: layout.pitch, height: 69 };
    const role = isAboard ? "unboard" : "board";
    return { id: `passenger-${passenger + 1}`, role, detail: { passenger, name, story }, ...box };
  });
}

/** @type {(puzzle: Puzzle, target: Target, frame: Frame) => Gesture} */
export function tap({ boat }, { role, detail }, { play }) {
  const [before, passenger] = [readLoad(loadAboard(play)), Number(detail.passenger)];
  if (role === "row") return { move: writeLoad(before) };
  const load = before.includes(passenger)
    ? before.filter((other) => other !== passenger)
    : [...before, passenger];
  return loadGesture(writeLoad(load), load.length, boat);
}
