/** @import { Frame } from "../../../canvas/scene.js" */
/** @import { Pen } from "../../../canvas/pen.js" */
/** @import { Puzzle } from "../definition.js" */
/** @import { Look } from "./figures/index.js" */
/** @import { Layout } from "./layout.js" */

import { drawBackdrop } from "../../../canvas/crossing/backdrop.js";
import { drawBoat } from "../../../canvas/crossing/boat.js";
import { drawRowButton } from "../../../canvas/crossing/marks.js";
import { drawMishap, mishapOf } from "../../../canvas/crossing/mishap.js";
import { phase } from "../../../canvas/maths.js";
import { PALETTES } from "../../../canvas/palette.js";
import { oval } from "../../../canvas/pen.js";
import { writeLoad } from "../notation.js";
import { drawFigure } from "./figures/index.js";
import { drawHeart, drawHint, drawNameTag, drawPaddle, drawRefusal, drawWeight } from "./marks.js";
import { actOut } from "./mishap.js";
import { arrange } from "./motion.js";

/** @type {(pen: Pen, puzzle: Puzzle, looks: Look[], layout: Layout, frame: Frame) => void} */
export function drawPicture(pen, puzzle, looks, layout, frame) {
  const { passengers, rowers, weights, story } = puzzle;
  const { play, move } = frame;
  const colours = PALETTES[frame.theme];
  const mishap = mishapOf(frame);
  const now = arrange(layout, mishap?.frame ?? frame);
  const { boat, load } = now;
  const { actors, scuffles, heart } = actOut(now.actors, { puzzle, looks }, play?.refused?.reason, mishap);
  /** @param {(afloat: number) => boolean} isDrawn */
  const drawActors = (isDrawn) => {
    for (const { passenger, x, y, mood, facing, afloat, turn, size = 1 } of actors) {
      if (!isDrawn(afloat)) continue;
      const draw = () => {
        pen.faded(phase(afloat, 0.1, 0), () => {
          pen.fill(oval(0, 0, 18, 4.5), colours.shadow);
          if (rowers.length < passengers.length && rowers.includes(passengers[passenger])) drawPaddle(pen);
        });
        drawFigure(pen, looks[passenger], mood, facing);
        if (weights) drawWeight(pen, weights[passenger], 15, -9 - 17 * afloat);
      };
      pen.at(x, y, size, draw, turn);
    }
  };

  drawBackdrop(pen, colours, layout, frame.captions.goal, now.joy);
  drawActors((afloat) => afloat === 0);
  drawBoat(pen, colours, layout, boat, () => drawActors((afloat) => afloat >= 0.6));
  if (puzzle.load) drawWeight(pen, `≤${puzzle.load}`, boat.x, boat.y - 3);
  drawActors((afloat) => afloat > 0 && afloat < 0.6);
  for (const { passenger, x, y, afloat } of story ? [] : actors) {
    // In the boat, neighbours' tags take turns to be high and low.
    const [below, room] =
      afloat > 0.5
        ? [load.indexOf(passenger) % 2 ? -94 : -74, 2 * layout.seatPitch(load.length)]
        : [11, layout.pitch];
    pen.at(x, y, 1, () => drawNameTag(pen, passengers[passenger], below, room - 3));
  }

  if (heart) drawHeart(pen, heart);
  if (mishap) return drawMishap(pen, layout.width, mishap, scuffles);
  if (now.joy < 1 || load.length) drawRowButton(pen, layout, now.side, writeLoad(load), frame);
  if (play?.refused) drawRefusal(pen, looks, layout, now, play.refused);
  else if (play?.hint && !move) drawHint(pen, now, play.hint);
}
