/** @import { Frame } from "../../../canvas/scene.js" */
/** @import { Layout } from "./layout.js" */
/** @import { Mood } from "./figures.js" */
/** @import { Puzzle, Who } from "../notation.js" */
import { stages, steer } from "../../../canvas/crossing/motion.js";
import { arch, mix, phase, range } from "../../../canvas/maths.js";
import { BOAT_PLACES, seat } from "./layout.js";
import { aboard, heads, KINDS, readLoad, readState } from "../notation.js";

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
  const load = move ? readLoad(move) : aboard(play);
  const { boarding, rowing, landing } = stages(frame);
  const boat = steer(layout, side, rowing, frame);
  const heading = side ? -1 : 1;
  const arriving = side === 0 && heads(load) === heads(banks[0]) ? phase(landing, 0.5, 1) : 0;
  const resting = move ? phase(frame.progress ?? 0, 0.1, 0) : Number(heads(load) === 0);
  const joy = heads(banks[0]) === 0 && side === 1 ? resting : arriving;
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
    const quay = landing > 0 ? 1 - side : side;
    const riders = range(Math.min(load[who], layout.places)).map((index, _, { length }) => {
      const shore = layout.place(quay, who, staying[quay] + (quay ? length - 1 - index : index));
      const offset = seat(load, who, index);
      // Whoever sits farthest from the bank boards first and lands last, so nobody is jumped on.
      const delay = 0.2 + (quay ? offset : -offset) / 220;
      const afloat = phase(landing > 0 ? 1 - landing : boarding, delay, delay + 0.6);
      return {
        who,
        x: mix(shore.x, boat.x + offset, afloat),
        y: mix(shore.y, boat.y - 2 + offset * boat.turn, afloat) - arch(afloat) * 34,
        turn: heading * arch(afloat) * 0.16 + boat.turn * afloat,
        mood: moodAt(who, "boat"),
        facing: landing > 0 ? heading * mix(-1, 1, afloat) : heading,
        afloat,
      };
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
