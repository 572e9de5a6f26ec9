/** @import { Frame } from "../../../canvas/scene.js" */
/** @import { Layout } from "./layout.js" */
/** @import { Pose } from "./figures.js" */
import { arch, clamp, ease, mix, phase, wobble } from "../../../canvas/maths.js";
import { afterJump, EMPTY, liftedCup, readJump } from "../notation.js";

export const TAKE_OFF = 0.16;
export const TOUCH_DOWN = 0.84;
/** How far a selected frog rises out of its cup, in units. */
const LIFT = 20;
/** A seated frog takes no notice of one that is further away. */
export const GLANCE_CUPS = 4;

/** @param {Frame} frame */
export const landedRow = ({ state, move, progress = 0 }) =>
  move && progress > TOUCH_DOWN ? afterJump(state, move) : state;

/**
 * A frog on its way. `along` is in pixels along the row with its lines laid end to end, so a frog that
 * leaves one line by the right edge enters the next by the left. `rise` is in units.
 * @typedef {Pose & { along: number, rise: number, turn?: number }} Stance
 */

/** @type {(layout: Layout, cup: number) => number} */
export function alongRow(layout, cup) {
  const { x, line } = layout.cup(cup);
  return line * layout.width + x;
}

/**
 * A point on the arc from one cup to another.
 * @type {(layout: Layout, from: number, to: number, t: number) => { along: number, rise: number }}
 */
export function arcPoint(layout, from, to, t) {
  const headroom = layout.baseline(0) / layout.scale - 104;
  const height = Math.min(Math.abs(to - from) > 1 ? 116 : 70, headroom);
  return {
    along: mix(alongRow(layout, from), alongRow(layout, to), mix(t, ease(t), 0.7)),
    // Steeper than a parabola, to clear the neighbours' heads.
    rise: height * arch(t) ** 0.8,
  };
}

/** @type {(layout: Layout, move: string, progress: number, lift: number) => Stance} */
function leap(layout, move, progress, lift) {
  const { from, to } = readJump(move);
  const direction = Math.sign(to - from);
  const flight = phase(progress, TAKE_OFF, TOUCH_DOWN);
  const crouch = arch(phase(progress, 0, TAKE_OFF)) + arch(phase(progress, TOUCH_DOWN, 1));
  const { along, rise } = arcPoint(layout, from, to, flight);
  return {
    along,
    rise: rise + lift * (1 - phase(progress, 0, TAKE_OFF / 2)) - crouch * 5,
    turn: direction * arch(flight) * (1.45 - flight * 1.3),
    legs: arch(flight) ** 0.7 * (1 - 0.55 * phase(flight, 0.4, 0.8)),
    squash: crouch - 0.3 * arch(flight),
    lookX: direction * Math.min(1, 3 * arch(progress)),
    mood: arch(flight) > 0 ? "leaping" : "calm",
  };
}

/**
 * The frog that is jumping, being refused or lifted, if there is one.
 * @type {(layout: Layout, frame: Frame) => (Stance & { cup: number }) | undefined}
 */
export function leadingFrog(layout, { state, move, progress = 0, play }) {
  const lifted = liftedCup(play);
  if (move) {
    const cup = readJump(move).from;
    return { cup, ...leap(layout, move, progress, cup === lifted ? LIFT : 0) };
  }
  if (play?.refused) {
    const { from: cup, to } = readJump(play.refused.move);
    const t = play.refused.progress;
    if (state[cup] && state[cup] !== EMPTY) {
      const hop = arch(phase(t, 0, 0.5));
      return {
        cup,
        along: alongRow(layout, cup),
        rise: hop * 30 + (cup === lifted ? LIFT : 0),
        turn: Math.sign(to - cup) * hop * 0.25 + wobble(phase(t, 0.5, 1), 2) * 0.2,
        lookX: Math.sign(to - cup),
        mood: "worried",
      };
    }
  }
  if (lifted < 0) return undefined;
  return { cup: lifted, along: alongRow(layout, lifted), rise: LIFT, mood: "leaping" };
}

/**
 * A seated frog looks up at a neighbour in the air, and ducks as it passes.
 * @type {(layout: Layout, cup: number, leader?: Stance) => Pose}
 */
export function glance(layout, cup, leader) {
  if (!leader) return {};
  const cupsAway = (leader.along - alongRow(layout, cup)) / layout.scale / 100;
  const interest = phase(leader.rise, 0, 30) * phase(Math.abs(cupsAway), GLANCE_CUPS, 2.5);
  return {
    lookX: clamp(cupsAway, -0.9, 0.9) * interest,
    lookY: -0.8 * interest,
    squash: 0.8 * phase(leader.rise, 30, 60) * ease(phase(Math.abs(cupsAway), 1.1, 0.4)),
  };
}
