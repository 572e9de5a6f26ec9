/** @import { Frame, Gesture, Target } from "../../../canvas/scene.js" */
/** @import { Puzzle } from "../definition.js" */
/** @import { Layout } from "./layout.js" */
import { loadAboard } from "../../../canvas/crossing/motion.js";
import { loadGesture } from "../../../canvas/crossing/scene.js";
import { readLoad, readState, writeLoad } from "../notation.js";

/** @type {(puzzle: Puzzle, layout: Layout, frame: Frame) => Target[]} */
export function targets({ passengers, story = "" }, layout, { state, play }) {
  const { banks, side } = readState(state);
  const load = readLoad(loadAboard(play));
  return passengers.flatMap((name, passenger) => {
    if (banks[passenger] !== side) return [];
    const isAboard = load.includes(passenger);
    const width = isAboard ? layout.seatPitch(load.length) : layout.pitch;
    const { x, y } = isAboard
      ? { x: layout.boatX(side) + layout.seat(load, passenger), y: layout.waterline }
      : layout.place(side, passenger);
    const box = { x: x - width / 2, y: y - 64, width, height: 69 };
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
