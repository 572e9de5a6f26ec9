/** @import { Frame } from "../../../canvas/scene.js" */
/** @import { Pen } from "../../../canvas/pen.js" */
/** @import { Layout } from "./layout.js" */
/** @import { Actor } from "./motion.js" */
/** @import { Puzzle } from "../definition.js" */

import { drawBackdrop } from "../../../canvas/crossing/backdrop.js";
import { drawBoat } from "../../../canvas/crossing/boat.js";
import { drawRowButton } from "../../../canvas/crossing/marks.js";
import { drawMishap, mishapOf } from "../../../canvas/crossing/mishap.js";
import { phase } from "../../../canvas/maths.js";
import { PALETTES } from "../../../canvas/palette.js";
import { oval } from "../../../canvas/pen.js";
import { drawBadge } from "../../../canvas/signs.js";
import { heads, writeLoad } from "../notation.js";
import { FIGURES } from "./figures.js";
import { drawHint, drawRefusal } from "./marks.js";
import { actOut } from "./mishap.js";
import { arrange } from "./motion.js";

/** @type {(pen: Pen, puzzle: Puzzle, layout: Layout, frame: Frame) => void} */
export function drawPicture(pen, puzzle, layout, frame) {
  const { play, move, captions } = frame;
  const colours = PALETTES[frame.theme];
  const mishap = mishapOf(frame);
  const now = arrange(puzzle, layout, mishap?.frame ?? frame);
  const { boat, side, load } = now;
  const { actors, scuffles } = actOut(now.actors, layout, mishap);
  /** @param {Actor} actor */
  const drawActor = ({ who, x, y, mood, facing, afloat, turn }) => {
    const draw = () => {
      pen.faded(phase(afloat, 0.1, 0), () => pen.fill(oval(0, 0, 18, 4.5), colours.shadow));
      FIGURES[who](pen, mood, facing);
    };
    pen.at(x, y, 1, draw, turn);
  };
  // A monster walks in front of the boat until it is over the side.
  /** @param {Actor} actor */
  const inFront = ({ who, afloat }) => who === "monster" && afloat < 0.6;

  drawBackdrop(pen, colours, layout, captions.goal, now.joy);
  drawBoat(pen, colours, layout, boat, () => {
    for (const actor of actors) if (!inFront(actor)) drawActor(actor);
  });
  for (const actor of actors) if (inFront(actor)) drawActor(actor);
  for (const { count, x, y } of mishap?.pounce ? [] : now.tallies) drawBadge(pen, count, x, y);

  if (mishap) return drawMishap(pen, layout.width, mishap, scuffles);
  if (now.joy < 1 || heads(load)) drawRowButton(pen, layout, side, heads(load) ? writeLoad(load) : "", frame);
  if (play?.refused) drawRefusal(pen, layout, now, play.refused);
  else if (play?.hint && !move) drawHint(pen, layout, now, play.hint);
}
