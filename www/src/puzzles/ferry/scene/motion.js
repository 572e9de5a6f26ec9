/** @import { Frame, Play } from "../../../canvas/scene.js" */
/** @import { Layout } from "./layout.js" */
/** @import { Mood } from "./figures/index.js" */
import { isUnsafe, stages, steer } from "../../../canvas/crossing/motion.js";
import { arch, mix, phase } from "../../../canvas/maths.js";
import { readLoad, readState } from "../notation.js";

/**
 * Who is aboard before a move. A load that was refused as unsafe or too heavy stays in the boat, selected or not.
 * @param {Play} [play]
 */
export function aboard(play) {
  const { move, reason } = play?.refused ?? {};
  return readLoad(play?.selection ?? (reason && (isUnsafe(reason) || "weight" in reason) ? move : undefined));
}

/**
 * Where everybody and the boat are in one frame. `afloat` runs from 0 on a bank to 1 in a seat.
 * @param {Layout} layout
 * @param {Frame} frame
 */
export function arrange(layout, frame) {
  const { move, play } = frame;
  const { banks, side } = readState(frame.state);
  const load = move ? readLoad(move) : aboard(play);
  const { boarding, rowing, landing } = stages(frame);
  const boat = steer(layout, side, rowing, frame);
  const heading = side ? -1 : 1;
  const waiting = banks.filter((bank) => bank === 0).length;
  const arriving = side === 0 && load.length === waiting ? phase(landing, 0.5, 1) : 0;
  const resting = move ? phase(frame.progress ?? 0, 0.1, 0) : Number(load.length === 0);
  const joy = waiting === 0 && side === 1 ? resting : arriving;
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
    const quay = landing > 0 ? 1 - side : side;
    const [shore, offset] = [layout.place(quay, passenger), layout.seat(load, passenger)];
    // Whoever sits farthest from the bank boards first and lands last, so nobody is jumped on.
    const delay = 0.2 + ((quay ? offset : -offset) / layout.boatLength) * 0.4;
    const afloat = phase(landing > 0 ? 1 - landing : boarding, delay, delay + 0.6);
    return {
      passenger,
      mood,
      x: mix(shore.x, boat.x + offset, afloat),
      y: mix(shore.y, boat.y - 2 + offset * boat.turn, afloat) - arch(afloat) * 34,
      facing: landing > 0 ? heading * mix(-1, 1, afloat) : heading,
      afloat,
      turn: heading * arch(afloat) * 0.16 + boat.turn * afloat,
    };
  });
  return { actors, boat, joy, side, load };
}

/** @typedef {ReturnType<typeof arrange>} Arrangement */
