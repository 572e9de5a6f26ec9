/** @import { Frame } from "../../../canvas/scene.js" */
/** @import { Layout } from "./layout.js" */
/** @import { Mood } from "./figures/index.js" */
import { crossingAt, loadAboard } from "../../../canvas/crossing/motion.js";
import { readLoad, readState } from "../notation.js";

/**
 * Where everybody and the boat are in one frame.
 * @param {Layout} layout
 * @param {Frame} frame
 */
export function arrange(layout, frame) {
  const { move, play } = frame;
  const { banks, side } = readState(frame.state);
  const load = readLoad(move || loadAboard(play));
  const onLeft = banks.filter((bank) => bank === 0).length;
  const { boat, quay, joy, poseRider } = crossingAt(layout, frame, { side, aboard: load.length, onLeft });
  const reason = play?.refused?.reason;

  /** @type {(passenger: number) => Mood} */
  const moodOf = (passenger) => {
    if (reason?.code === "harmed" && passenger === reason.who - 1) return "fierce";
    if (reason?.code === "harmed" && passenger === reason.harms - 1) return "alarmed";
    if (reason && "limit" in reason && load.includes(passenger)) return "alarmed";
    return joy > 0 ? "happy" : "calm";
  };

  const actors = banks.map((bank, passenger) => {
    const mood = moodOf(passenger);
    if (!load.includes(passenger))
      return { passenger, mood, ...layout.place(bank, passenger), facing: bank ? -1 : 1, afloat: 0, turn: 0 };
    const [shore, seat] = [layout.place(quay, passenger), layout.seat(load, passenger)];
    return { passenger, mood, ...poseRider(shore, seat, 2.5 * layout.boatLength) };
  });
  return { actors, boat, joy, side, load };
}

/** @typedef {ReturnType<typeof arrange>} Arrangement */
