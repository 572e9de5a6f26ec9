/** @import { Frame, Refused } from "../../../canvas/scene.js" */
/** @import { Layout } from "./layout.js" */
import { arch, ease, mix, phase, range, wobble } from "../../../canvas/maths.js";
import { amountPoured, amountsOf, readPour } from "../notation.js";
import { cellsOf, selectedCell } from "./gestures.js";
import { JUG_WIDTH } from "./layout.js";

export const POUR_START = 0.28;
export const POUR_END = 0.74;
/** How far a selected jug rises, in units. */
const LIFT = 12;

/**
 * A jug, placed by its lip: the top corner on its `side`, in pixels. `tilt` is towards that side.
 * @typedef {object} Pose
 * @property {number} x
 * @property {number} y
 * @property {number} side
 * @property {number} tilt
 * @property {number} handle 1 on the right, -1 on the left, and between as the jug is turned
 * @property {number} level of the water when upright, in units
 * @property {"calm" | "happy" | "busy" | "worried"} mood
 */
/** @typedef {{ x: number, y: number, side: number, cell: number, flow: number }} Stream from a point into a cell; `side` is 0 from the tap */

/**
 * The tilt at which water reaches the lip. Its side view is a trapezium, and later a triangle.
 * @type {(level: number, rim: number) => number}
 */
const spillingTilt = (level, rim) =>
  level > rim / 2
    ? Math.atan2(2 * (rim - level), JUG_WIDTH)
    : Math.atan2(rim * rim, 2 * JUG_WIDTH * level + 1);

/** @type {(layout: Layout, frame: Frame) => { amounts: number[], poses: Pose[], leader?: number, stream?: Stream }} */
export function poseJugs(layout, { state, move, progress = 0, play }) {
  const { sizes, scale, baseline } = layout;
  const amounts = amountsOf(state);
  const [from, to] = move ? cellsOf(move, sizes.length) : [];
  const share = phase(progress, POUR_START, POUR_END);
  const poured = move ? amountPoured(sizes, amounts, readPour(move)) * share : 0;
  const now = amounts.map((amount, jug) => amount + (jug === to ? poured : jug === from ? -poured : 0));
  const lift = LIFT * (1 - phase(progress, 0, POUR_START));
  /** @type {Pose[]} */
  const poses = now.map((amount, jug) => ({
    x: layout.x(jug) - (JUG_WIDTH / 2) * scale,
    y: baseline - (layout.rim(jug) + (jug === selectedCell(play) ? lift : 0)) * scale,
    side: -1,
    tilt: 0,
    handle: 1,
    level: (layout.depths[jug] * amount) / sizes[jug],
    mood: "calm",
  }));
  if (from === undefined || to === undefined) {
    const { refused } = play ?? {};
    const culprit = refused && poses[culpritOf(refused)];
    if (culprit) {
      culprit.x += wobble(refused.progress, 3) * 5 * scale;
      culprit.mood = "worried";
    }
    return { amounts: now, poses };
  }

  const away = ease(phase(progress, 0, POUR_START) - phase(progress, POUR_END, 1));
  const flow = Math.min(1, 8 * arch(share));
  const leader = from < 0 ? to : from;
  const pose = poses[leader];
  if (away > 0.5) pose.mood = "busy";
  if (from < 0) {
    pose.x += (layout.x(from) - layout.x(to)) * away;
    pose.y -= arch(away) * 14 * scale;
    const spout = { x: layout.x(from), y: baseline - (layout.rim(from) + 14) * scale };
    return { amounts: now, poses, leader, stream: { ...spout, side: 0, cell: to, flow } };
  }
  const side = Math.sign(to - from);
  const [rim, tilt] = [layout.rim(from), spillingTilt(pose.level, layout.rim(from))];
  const passed = range(Math.abs(to - from)).map((back) => to - side * back);
  const lip = {
    x: layout.x(to) - side * (JUG_WIDTH / 2 - 4) * scale,
    y: baseline - Math.max(...passed.map((cell) => layout.rim(cell) + 12), rim * Math.cos(tilt) + 8) * scale,
  };
  pose.side = side;
  pose.handle = mix(1, -side, away);
  pose.x = mix(layout.x(from) + side * (JUG_WIDTH / 2) * scale, lip.x, away);
  pose.y = mix(pose.y, lip.y, away) - arch(away) * 18 * scale;
  pose.tilt = tilt * away * away;
  return { amounts: now, poses, leader, stream: { ...lip, side, cell: to, flow } };
}

/**
 * The jug that a refusal is about, counted from 0.
 * @param {Refused} refused
 */
export function culpritOf({ move, reason }) {
  const { from, to } = readPour(move);
  return "jug" in reason ? reason.jug - 1 : Math.max(from, to);
}
