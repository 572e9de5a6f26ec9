/** @import { Frame, Gesture, Target } from "../../../canvas/scene.js" */
/** @import { Box } from "../../../canvas/maths.js" */
/** @import { Puzzle } from "../definition.js" */
/** @import { Layout } from "./layout.js" */
import { readState, writeLoad } from "../notation.js";
import { aboard } from "./motion.js";

/** @type {(puzzle: Puzzle, layout: Layout, frame: Frame) => Target[]} */
export function targets({ passengers, story = "" }, layout, { state, play }) {
  if (!play) return [];
  const { scale, pitch } = layout;
  const { banks, side } = readState(state);
  const load = aboard(play);
  /** @param {Box} box */
  const inPixels = ({ x, y, width, height }) => ({
    x: x * scale,
    y: y * scale,
    width: width * scale,
    height: height * scale,
  });
  const travellers = passengers.flatMap((name, passenger) => {
    if (banks[passenger] !== side) return [];
    const isAboard = load.includes(passenger);
    const width = isAboard ? layout.seatPitch(load.length) : pitch;
    const { x, y } = isAboard
      ? { x: layout.boatX(side) + layout.seat(load, passenger), y: layout.waterline }
      : layout.place(side, passenger);
    return {
      id: `passenger-${passenger + 1}`,
      role: isAboard ? "unboard" : "board",
      detail: { passenger, name, story },
      ...inPixels({ x: x - width / 2, y: y - 64, width, height: 69 }),
    };
  });
  return [...travellers, { id: "row", role: "row", detail: {}, ...inPixels(layout.button) }];
}

/** @type {(puzzle: Puzzle, target: Target, frame: Frame) => Gesture} */
export function tap({ boat }, { role, detail }, { play }) {
  const [before, passenger] = [aboard(play), Number(detail.passenger)];
  if (role === "row") return { move: writeLoad(before) };
  const load = before.includes(passenger)
    ? before.filter((other) => other !== passenger)
    : [...before, passenger];
  // One too many goes to the core as a move, so that it can say why not.
  if (load.length > boat) return { move: writeLoad(load) };
  return load.length > 0 ? { selection: writeLoad(load) } : {};
}
