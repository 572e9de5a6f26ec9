/** @import { Frame } from "../../../canvas/scene.js" */
/** @import { Pen } from "../../../canvas/pen.js" */
/** @import { Layout } from "./layout.js" */
/** @import { Actor } from "./motion.js" */
/** @import { Puzzle } from "../notation.js" */

import { drawBoat } from "../../../canvas/crossing/boat.js";
import { drawRewind, drawScuffle, mishapOf } from "../../../canvas/crossing/mishap.js";
import { drawRowButton } from "../../../canvas/crossing/motion.js";
import { drawBackdrop } from "../../../canvas/crossing/backdrop.js";
import { phase } from "../../../canvas/maths.js";
import { PALETTES } from "../../../canvas/palette.js";
import { oval } from "../../../canvas/pen.js";
import { drawConfetti } from "../../../canvas/scenery.js";
import { drawBadge } from "../../../canvas/signs.js";
import { FIGURES } from "./figures.js";
import { drawHint, drawRefusal } from "./marks.js";
import { actOut } from "./mishap.js";
import { arrange } from "./motion.js";
import { heads, writeLoad } from "../notation.js";

/** @type {(pen: Pen, puzzle: Puzzle, layout: Layout, frame: Frame) => void} */
export function drawPicture(pen, puzzle, layout, frame) {
  const { play, move, captions } = frame;
  const colours = PALETTES[frame.theme];
  const mishap = mishapOf(frame);
  const now = arrange(puzzle, layout, mishap?.frame ?? frame);
  const { boat } = now;
  const { actors, scuffles } = mishap
    ? actOut(now.actors, layout, mishap)
    : { actors: now.actors, scuffles: [] };
  /** @param {Actor} actor */
  const drawActor = ({ who, x, y, mood, facing, afloat, turn }) => {
    pen.at(
      x,
      y,
      1,
      () => {
        pen.faded(phase(afloat, 0.1, 0), () => pen.fill(oval(0, 0, 18, 4.5), colours.shadow));
        FIGURES[who](pen, mood, facing);
      },
      turn,
    );
  };
  // A monster walks in front of the boat until it is over the side.
  /** @param {Actor} actor */
  const inFront = ({ who, afloat }) => who === "monster" && afloat < 0.6;

  drawBackdrop(pen, colours, layout, captions.goal);
  drawConfetti(pen, layout.width, layout.horizon + 40, now.joy);
  drawBoat(pen, colours, layout, boat, () => {
    for (const actor of actors) if (!inFront(actor)) drawActor(actor);
  });
  for (const actor of actors) if (inFront(actor)) drawActor(actor);
  for (const { count, x, y } of mishap?.pounce ? [] : now.tallies) drawBadge(pen, count, x, y);

  for (const feet of scuffles) drawScuffle(pen, feet, mishap?.harm ?? 0);
  if (mishap?.isRewinding) drawRewind(pen, layout.width);
  if (!play || mishap) return;
  // A refusal with no moves on offer is only being shown, not played.
  if (play.options.length > 0 || !play.refused)
    drawRowButton(
      pen,
      colours,
      layout,
      { side: now.side, load: heads(now.load) ? writeLoad(now.load) : undefined },
      frame,
    );
  if (play.refused) drawRefusal(pen, layout, now, play.refused);
  else if (play.hint && !move) drawHint(pen, layout, now, play.hint);
}
