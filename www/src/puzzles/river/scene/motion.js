/** @import { Frame } from "../../../canvas/scene.js" */
/** @import { Layout } from "./layout.js" */
/** @import { Mood } from "./figures.js" */
/** @import { Puzzle, Who } from "./notation.js" */
import { arch, ease, mix, phase, range, wobble } from "../../../canvas/maths.js";
import { BOAT_PLACES, seat } from "./layout.js";
import { aboard, heads, KINDS, readLoad, readState } from "./notation.js";

/**
 * Somebody in the picture. `afloat` runs from 0 on a bank to 1 in a seat.
 * @typedef {{ who: Who, x: number, y: number, mood: Mood, facing: number, afloat: number, turn?: number }} Actor
 * @typedef {{ x: number, y: number, count: number }} Tally
 */

const CAST_OFF = 0.26;
const MOORED = 0.74;
const PLACES = ["left", "right"];

/**
 * How far boarding, rowing and landing have each got.
 * @param {Frame} frame
 */
function stages({ move, progress = 0, play }) {
  if (!move) return { boarding: 1, rowing: 0, landing: 0 };
  const seated = play?.selection === move;
  return {
    boarding: seated ? 1 : phase(progress, 0, CAST_OFF),
    rowing: phase(progress, seated ? 0 : CAST_OFF, MOORED),
    landing: phase(progress, MOORED, 1),
  };
}

/**
 * The boat, which noses out and comes back when a crossing is unsafe, and dips when overloaded.
 * @param {Layout} layout
 * @param {number} side
 * @param {number} rowing
 * @param {Frame} frame
 */
function steer(layout, side, rowing, { play }) {
  const heading = side ? -1 : 1;
  const { reason, progress = 0 } = play?.refused ?? {};
  const nosing = reason?.code === "monks-outnumbered" ? arch(ease(progress)) : 0;
  const sinking = reason?.code === "boat-overloaded" ? arch(progress) : 0;
  const underWay = arch(rowing) + nosing / 2;
  const strokes = Math.sin((rowing * 2 + progress) * 2 * Math.PI) * Math.min(1, 2 * underWay);
  return {
    x: layout.boatX(side + heading * (ease(rowing) + nosing * 0.3)),
    y: layout.waterline + strokes * 1.2 + sinking * 6,
    turn: strokes * 0.02 + wobble(progress, 2) * 0.08,
    speed: heading * underWay,
    stroke: mix(heading, -heading, ease(rowing)) * 0.75 * (1 - underWay) + strokes * 0.8,
  };
}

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
  const joy = heads(banks[0]) === 0 ? resting : arriving;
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
