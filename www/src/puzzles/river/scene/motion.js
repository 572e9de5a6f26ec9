/** @import { Frame } from "../../../canvas/scene.js" */
/** @import { Layout } from "./layout.js" */
/** @import { Mood } from "./figures.js" */
/** @import { Who } from "../notation.js" */
/** @import { Puzzle } from "../definition.js" */
import { crossingAt, loadAboard } from "../../../canvas/crossing/motion.js";
import { range } from "../../../canvas/maths.js";
import { heads, KINDS, readLoad, readState } from "../notation.js";
import { BOAT_PLACES, seat } from "./layout.js";

/**
 * Somebody in the picture. `afloat` runs from 0 on a bank to 1 in a seat.
 * @typedef {{ who: Who, x: number, y: number, mood: Mood, facing: number, afloat: number, turn?: number }} Actor
 * @typedef {{ x: number, y: number, count: number }} Tally
 */

const PLACES = ["left", "right"];

/**
 * Where everybody and the boat are in one frame.
 * @param {Puzzle} puzzle
 * @param {Layout} layout
 * @param {Frame} frame
 */
export function arrange(puzzle, layout, frame) {
  const { move, play } = frame;
  const { banks, side } = readState(puzzle, frame.state);
  const load = readLoad(move || loadAboard(play));
  const crossing = crossingAt(layout, frame, { side, aboard: heads(load), onLeft: heads(banks[0]) });
  const { boarding, landing, boat, quay, joy } = crossing;
  const reason = play?.refused?.reason;

  /** @type {(who: Who, place: string) => Mood} */
  const moodAt = (who, place) => {
    if (reason?.code === "boat-overloaded" && place === "boat") return "alarmed";
    // Passengers share the mood of the bank that they would land on.
    const involved = [place, place === "boat" && PLACES[1 - side]];
    if (reason?.code === "monks-outnumbered" && involved.includes(reason.place)) {
      return who === "monk" ? "alarmed" : "hungry";
    }
    return joy > 0 ? "happy" : "calm";
  };

  /** @type {Actor[]} */
  const actors = [];
  /** @type {Tally[]} */
  const tallies = [];
  for (const who of KINDS) {
    const staying = banks.map((party, bank) => party[who] - (bank === side ? load[who] : 0));
    const [boarded, landed] = [boarding, landing].map((stage) => Math.round(load[who] * stage));
    const riders = range(Math.min(load[who], layout.places)).map((index, _, { length }) => {
      const shore = layout.place(quay, who, staying[quay] + (quay ? length - 1 - index : index));
      return { who, mood: moodAt(who, "boat"), ...crossing.poseRider(shore, seat(load, who, index), 220) };
    });

    staying.forEach((count, bank) => {
      const waiting = bank === quay ? riders.filter(({ afloat }) => afloat === 0).length : 0;
      for (const index of range(Math.min(count + waiting, layout.places))) {
        const mood = moodAt(who, PLACES[bank]);
        actors.push({ who, ...layout.place(bank, who, index), mood, facing: bank ? -1 : 1, afloat: 0 });
      }
      const ashore = count + (bank === side ? load[who] - boarded : landed);
      if (layout.crowded && ashore > 0) tallies.push({ ...layout.tally(bank, who), count: ashore });
    });
    actors.push(...riders.filter(({ afloat }) => afloat > 0));
    if (heads(load) > BOAT_PLACES && boarded > landed) {
      const x = boat.x + (seat(load, who, 0) + seat(load, who, load[who] - 1)) / 2;
      tallies.push({ x, y: boat.y - 6, count: boarded - landed });
    }
  }
  return { actors, tallies, boat, joy, side, load, banks };
}

/** @typedef {ReturnType<typeof arrange>} Arrangement */
