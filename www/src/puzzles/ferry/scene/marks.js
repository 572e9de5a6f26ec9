/** @import { Refused } from "../../../canvas/scene.js" */
/** @import { Pen } from "../../../canvas/pen.js" */
/** @import { Look, Mood } from "./figures/index.js" */
/** @import { Layout } from "./layout.js" */
/** @import { Arrangement } from "./motion.js" */
import { drawBoatSign } from "../../../canvas/crossing/boat.js";
import { drawBubble } from "../../../canvas/crossing/marks.js";
import { ALARM, AMBER, CREAM, INK } from "../../../canvas/palette.js";
import { drawBadge, drawPointer } from "../../../canvas/signs.js";
import { readLoad } from "../notation.js";
import { drawPortrait } from "./figures/index.js";

const TAG_SIZE = 14;

/** @type {(letters: string[]) => number} about how wide they are, whatever the font */
const widthOf = (letters) =>
  letters.reduce((sum, letter) => sum + (letter > "\u2e7f" ? 1 : 0.58), 0) * TAG_SIZE;

/**
 * A long name loses its middle, since names that begin alike differ at the end.
 * @type {(pen: Pen, name: string, y: number, room: number) => void}
 */
export function drawNameTag(pen, name, y, room) {
  const letters = [...name];
  while (widthOf(letters) > 1.15 * (room - 6) && letters.length > 3) letters.splice(-3, 2, "…");
  const width = Math.min(room, widthOf(letters) + 10);
  pen.card({ x: -width / 2, y: y - 9, width, height: 18 }, 6, CREAM, "#8d7b55");
  pen.text(letters.join(""), 0, y, TAG_SIZE, INK, width - 5);
}

/** @type {(pen: Pen, weight: number | string, x: number, y: number) => void} */
export function drawWeight(pen, weight, x, y) {
  const half = Math.min(16, 5 + 3.5 * `${weight}`.length);
  pen.at(x, y, 1, () => {
    pen.line("M-3.5-7a3.5 4 0 0 1 7 0", "#39414d", 2.2);
    pen.fill(`M${1.5 - half}-7H${half - 1.5}L${half + 1} 7H${-half - 1}z`, "#566173", CREAM, 0.8);
    pen.text(weight, 0, 0, 12, CREAM, 2 * half - 3);
  });
}

/**
 * Marks someone who can row, where not everybody can.
 * @param {Pen} pen
 */
export function drawPaddle(pen) {
  const paddle = "M-1.1-20H1.1V6Q4.6 9 3.6 21Q0 24-3.6 21Q-4.6 9-1.1 6z";
  pen.at(-20, -22, 1, () => pen.fill(paddle, "#f3d29c", "#55321f", 0.9), -0.12);
}

/** @type {(pen: Pen, place: import("../../../canvas/maths.js").Point) => void} */
export const drawHeart = (pen, { x, y }) =>
  pen.at(x, y, 1, () => pen.fill("M0 10C-18-2-8-15 0-5C8-15 18-2 0 10z", ALARM, CREAM, 1));

/**
 * Points at those who should board, and at those who should get out again.
 * @type {(pen: Pen, now: Arrangement, hint: string) => void}
 */
export function drawHint(pen, { actors, load }, hint) {
  const wanted = readLoad(hint);
  for (const { passenger, x, y } of actors) {
    if (wanted.includes(passenger) && !load.includes(passenger)) drawPointer(pen, x, y - 58, 1.1);
    if (!wanted.includes(passenger) && load.includes(passenger)) drawBadge(pen, "−", x, y - 74, AMBER);
  }
}

/** @type {(pen: Pen, looks: Look[], refused: Refused) => import("../../../canvas/crossing/marks.js").Comparison} */
function comparison(pen, looks, { move, reason }) {
  const load = readLoad(move);
  /** @type {(passenger: number, mood: Mood) => () => void} */
  const face = (passenger, mood) => () => drawPortrait(pen, looks[passenger] ?? looks[0], mood);
  const boat = () => drawBoatSign(pen);
  const weight = () => pen.at(0, 2, 1.6, () => drawWeight(pen, "", 0, 0));
  if (reason.code === "harmed")
    return [face(reason.who - 1, "fierce"), "!", face(reason.harms - 1, "alarmed")];
  if ("weight" in reason) return [weight, `${reason.weight} > ${reason.limit}`, boat];
  if ("limit" in reason) return [face(load[0], "alarmed"), `${load.length} > ${reason.limit}`, boat];
  return [face("passenger" in reason ? reason.passenger - 1 : load[0], "calm"), "?", boat];
}

/** @type {(pen: Pen, looks: Look[], layout: Layout, now: Arrangement, refused: Refused) => void} */
export const drawRefusal = (pen, looks, layout, { boat }, refused) =>
  drawBubble(pen, layout, boat, refused, comparison(pen, looks, refused));
