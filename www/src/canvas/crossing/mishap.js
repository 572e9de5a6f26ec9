// An unsafe crossing, played out: the boat goes, the harm is done, and all of it is wound back.
/** @import { Point } from "../maths.js" */
/** @import { Pen } from "../pen.js" */
/** @import { Frame } from "../scene.js" */
import { arch, ease, mix, phase, range } from "../maths.js";
import { AMBER, CREAM, INK } from "../palette.js";
import { oval } from "../pen.js";
import { isUnsafe, MOORED } from "./motion.js";

/** Where each part ends, as a share of the whole. */
const [SAILED, POUNCED, DONE, UNDONE] = [0.28, 0.46, 0.72, 0.94];
/** Just short of the end, at which the next state would be drawn. */
const LANDED = 0.999;

/**
 * @typedef {object} Mishap
 * @property {Frame} frame the crossing, as far as it has got
 * @property {string} place where the harm is done
 * @property {boolean} isLooming those in that place have seen what is coming
 * @property {number} pounce how far the attackers have leapt, from 0 to 1
 * @property {number} harm how much of it is done
 * @property {boolean} isRewinding
 */

/**
 * @param {Frame} frame
 * @returns {Mishap | undefined} while one is playing out
 */
export function mishapOf(frame) {
  const { move, reason, progress = 1, playsOut } = frame.play?.refused ?? {};
  if (!playsOut || !reason || !isUnsafe(reason) || !("place" in reason) || progress >= UNDONE)
    return undefined;
  const isRewinding = progress > DONE;
  const time = isRewinding ? DONE * phase(progress, UNDONE, DONE) : progress;
  // On the far bank the harm comes when they land; elsewhere, once the boat is well away.
  const isAhead = reason.place === (frame.state.endsWith("L") ? "right" : "left");
  const crossed = phase(time, 0, SAILED) * (isAhead ? LANDED : MOORED / 2);
  return {
    frame: { ...frame, move, progress: crossed, play: { options: [], selection: move } },
    place: reason.place,
    isLooming: time > SAILED * 0.8,
    pounce: phase(time, SAILED + 0.05, POUNCED),
    harm: phase(time, POUNCED - 0.03, DONE - 0.04),
    isRewinding,
  };
}

/**
 * Where an attacker is on the way to a victim, landing `gap` short of them.
 * @type {(from: Point, victim: Point, pounce: number, gap?: number) => Point & { facing: number, turn: number }}
 */
export function leap(from, victim, pounce, gap = 0) {
  const facing = victim.x > from.x ? 1 : -1;
  return {
    x: mix(from.x, victim.x - facing * gap, ease(pounce)),
    y: mix(from.y, victim.y + 2, ease(pounce)) - arch(pounce) * 44,
    facing,
    turn: facing * (arch(pounce) * 0.35 + pounce * 0.14),
  };
}

/**
 * A cloud of dust and stars that hides a struggle.
 * @type {(pen: Pen, feet: Point, harm: number) => void}
 */
function drawScuffle(pen, { x, y }, harm) {
  const size = ease(phase(harm, 0, 0.15) * phase(harm, 0.85, 0.65));
  if (size === 0) return;
  /** @type {(at: number, count: number, radius: number) => [number, number]} */
  const around = (at, count, radius) => {
    const angle = (at / count) * 2 * Math.PI + harm * 9;
    return [Math.round(Math.cos(angle) * radius), Math.round(Math.sin(angle) * radius * 0.75)];
  };
  pen.at(x, y - 28, size, () => {
    const puffs = range(7).map((at) => oval(...around(at, 7, 27), 14 + (at % 3) * 2));
    pen.fill(oval(0, 0, 28, 22) + puffs.join(""), CREAM, "#8d7b55", 1.2);
    const drawSwirls = () => pen.line("M-14-4q6-10 14-4M4 8q10 2 12-8M-10 10q-6-2-6-6", "#8d7b55", 1.6);
    pen.at(0, 0, 1, drawSwirls, -harm * 14);
    for (const at of range(3))
      pen.at(...around(-at - harm * 7, 3, 52), 0.8, () =>
        pen.fill("M0-9L2.6-3L9-2.8L4 1.4L5.6 8L0 4.2L-5.6 8L-4 1.4L-9-2.8L-2.6-3z", AMBER, INK, 0.8),
      );
  });
}

/**
 * Dust over each victim, and a rewind sign while the crossing is taken back.
 * @type {(pen: Pen, width: number, mishap: Mishap, scuffles: Point[]) => void}
 */
export function drawMishap(pen, width, { harm, isRewinding }, scuffles) {
  for (const feet of scuffles) drawScuffle(pen, feet, harm);
  if (!isRewinding) return;
  pen.at(width / 2, 30, 1, () => {
    pen.fill(oval(0, 0, 19), CREAM, INK, 1);
    pen.fill("M-1-8V8L-12 0zM10-8V8L-1 0z", INK);
  });
}
