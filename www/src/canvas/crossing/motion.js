// How a crossing unfolds.
/** @import { Point } from "../maths.js" */
/** @import { Frame, Play } from "../scene.js" */
/** @import { Ground } from "./layout.js" */
import { arch, ease, mix, phase, wobble } from "../maths.js";

const CAST_OFF = 0.26;
export const MOORED = 0.74;

/** @param {import("../../../generated/hopcross_wasm.js").Refusal} reason */
export const isUnsafe = ({ code }) => code === "monks-outnumbered" || code === "harmed";

/**
 * Who is aboard before a move. A load that was refused as unsafe or too heavy stays in the boat, selected or not.
 * @param {Play} [play]
 */
export function loadAboard(play) {
  const { move, reason } = play?.refused ?? {};
  return play?.selection ?? (reason && (isUnsafe(reason) || "weight" in reason) ? move : undefined);
}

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
 * The boat noses out and comes back when a crossing is unsafe, and dips when overloaded.
 * @param {Ground} layout
 * @param {number} side
 * @param {number} rowing
 * @param {Frame} frame
 */
function poseBoat(layout, side, rowing, { play }) {
  const heading = side ? -1 : 1;
  const { reason, progress = 0, playsOut } = play?.refused ?? {};
  const nosing = reason && isUnsafe(reason) && !playsOut ? arch(ease(progress)) : 0;
  const sinking = reason && "limit" in reason ? arch(progress) : 0;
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
 * The boat and its riders in one frame.
 * @param {Ground} layout
 * @param {Frame} frame
 * @param {{ side: number, aboard: number, onLeft: number }} state the boat's side, and head counts before the move
 */
export function crossingAt(layout, frame, { side, aboard, onLeft }) {
  const { boarding, rowing, landing } = stages(frame);
  const boat = poseBoat(layout, side, rowing, frame);
  const heading = side ? -1 : 1;
  const arriving = side === 0 && aboard === onLeft ? phase(landing, 0.5, 1) : 0;
  const resting = frame.move ? phase(frame.progress ?? 0, 0.1, 0) : Number(aboard === 0);
  /** The bank that the passengers step from or onto. */
  const quay = landing > 0 ? 1 - side : side;
  return {
    boarding,
    landing,
    boat,
    quay,
    /** How far the goal is being celebrated, from 0 to 1. */
    joy: onLeft === 0 && side === 1 ? resting : arriving,
    /**
     * One who crosses. `afloat` runs from 0 on the bank to 1 in the seat.
     * @param {Point} shore their place on the quay
     * @param {number} seat from the middle of the boat
     * @param {number} stagger `seat` is divided by it to give their delay
     */
    poseRider(shore, seat, stagger) {
      // Whoever sits farthest from the bank boards first and lands last, so nobody is jumped on.
      const delay = 0.2 + (quay ? seat : -seat) / stagger;
      const afloat = phase(landing > 0 ? 1 - landing : boarding, delay, delay + 0.6);
      return {
        x: mix(shore.x, boat.x + seat, afloat),
        y: mix(shore.y, boat.y - 2 + seat * boat.turn, afloat) - arch(afloat) * 34,
        turn: heading * arch(afloat) * 0.16 + boat.turn * afloat,
        facing: landing > 0 ? heading * mix(-1, 1, afloat) : heading,
        afloat,
      };
    },
  };
}

/** @typedef {ReturnType<typeof poseBoat>} Boat */
