/** @import { Frame } from "../../../canvas/scene.js" */
/** @import { Pen } from "../../../canvas/pen.js" */
/** @import { Layout } from "./layout.js" */
import { phase, range } from "../../../canvas/maths.js";
import { CREAM, PALETTES } from "../../../canvas/palette.js";
import { drawConfetti } from "../../../canvas/scenery.js";
import { afterJump, EMPTY, HEADINGS } from "../notation.js";
import { drawBackdrop, drawJetty } from "./backdrop.js";
import { drawFrog, drawGrip } from "./figures.js";
import { drawGoal } from "./goal.js";
import { cupBox } from "./layout.js";
import { drawMarks, invitedCups } from "./marks.js";
import { glance, landedRow, leadingFrog, TAKE_OFF, TOUCH_DOWN } from "./motion.js";
import { drawCupBack, drawCupFront, RIM } from "./tableware.js";

/** @type {(pen: Pen, layout: Layout, puzzle: { goal: string, oneWay: boolean }, frame: Frame) => void} */
export function drawPicture(pen, layout, { goal, oneWay }, frame) {
  const { state, move, progress = 0, play } = frame;
  const { scale, perLine, width } = layout;
  const colours = PALETTES[frame.theme];
  const next = move ? afterJump(state, move) : state;
  const joy = Math.max(
    state === goal ? (move ? phase(progress, TAKE_OFF, 0) : 1) : 0,
    next === goal ? phase(progress, TOUCH_DOWN, 1) : 0,
  );
  const leader = leadingFrog(layout, frame);
  const facing = (/** @type {number} */ cup) => (oneWay ? HEADINGS[state[cup]] : 0);
  /** @type {(cup: number, pose: import("./figures.js").Pose) => void} */
  const drawFrogIn = (cup, pose) =>
    drawFrog(pen, state[cup], colours.night, {
      ...pose,
      facing: facing(cup),
      mood: joy > 0 ? "happy" : pose.mood,
    });
  const invited = move ? [] : invitedCups(play);

  drawBackdrop(pen, colours, layout);
  for (const line of range(layout.lines)) drawJetty(pen, colours, layout, line);
  drawConfetti(pen, width, Math.max(layout.baseline(0) - 90 * scale, 40), joy);

  for (const line of range(layout.lines)) {
    /** @param {(cup: number, seated: boolean) => void} draw */
    const eachCup = (draw) => {
      for (let cup = line * perLine; cup < Math.min(state.length, (line + 1) * perLine); cup++) {
        const { x, y } = layout.cup(cup);
        if (pen.shows(cupBox(layout, { x, y })))
          pen.at(x, y, scale, () => draw(cup, state[cup] !== EMPTY && cup !== leader?.cup));
      }
    };
    eachCup((cup, seated) => {
      pen.text(cup + 1, 0, 12 + layout.numberSize * 0.62, layout.numberSize, CREAM);
      drawCupBack(pen, invited.includes(cup));
      if (!seated) return;
      pen.at(0, -RIM, 1, () => drawFrogIn(cup, glance(layout, cup, leader)));
    });
    if (leader) {
      const [x, y] = [leader.along - line * width, layout.baseline(line) - (RIM + leader.rise) * scale];
      pen.at(x, y, scale, () => drawFrogIn(leader.cup, leader), leader.turn);
    }
    eachCup((cup, seated) => {
      const { x } = layout.cup(cup);
      const settled = leader && leader.rise <= 0 && Math.abs(leader.along - line * width - x) < 1;
      const sitter = settled ? leader.cup : cup;
      drawCupFront(pen, seated || settled ? facing(sitter) : 0);
      if (seated || settled) drawGrip(pen, state[sitter]);
    });
  }

  drawGoal(pen, colours, layout, { goal, state: landedRow(frame) }, frame.captions.goal);
  if (play && !move) drawMarks(pen, layout, state.length, play);
}
