/** @import { Frame } from "../../../canvas/scene.js" */
/** @import { Pen } from "../../../canvas/pen.js" */
/** @import { Puzzle } from "../definition.js" */
/** @import { Layout } from "./layout.js" */
/** @import { Stream } from "./motion.js" */
import { arch, phase, range, wobble } from "../../../canvas/maths.js";
import { PALETTES } from "../../../canvas/palette.js";
import { drawConfetti } from "../../../canvas/scenery.js";
import { drawBackdrop, drawDrain, drawTap } from "./backdrop.js";
import { selectedCell } from "./gestures.js";
import { drawJug, FOAM, WATER } from "./jug.js";
import { drawGoal, drawLabels } from "./labels.js";
import { POT_HEIGHT } from "./layout.js";
import { drawMarks } from "./marks.js";
import { POUR_END, POUR_START, poseJugs } from "./motion.js";

/** @type {(pen: Pen, layout: Layout, stream: Stream, level: number, progress: number) => void} */
function drawStream(pen, { baseline, scale }, { x, y, side, flow }, level, progress) {
  const [reach, fall] = [side * 22, (baseline - y) / scale - Math.max(level, 4)];
  pen.at(x, y, scale, () => {
    const path = `M0 0Q${reach} ${Math.min(6, fall)} ${reach} ${fall}`;
    pen.line(path, WATER, 7 * flow);
    pen.line(path, FOAM, 1.6 * flow);
    for (const drop of range(6)) {
      const t = (progress * 7 + drop * 0.37) % 1;
      const radius = 2.2 * flow * (1 - t / 2);
      pen.dot(reach + (drop - 2.5) * 5 * t, fall - arch(t) * 10, radius, drop % 2 ? FOAM : WATER);
    }
  });
}

/** @type {(pen: Pen, layout: Layout, puzzle: Puzzle, frame: Frame) => void} */
export function drawPicture(pen, layout, { goal }, frame) {
  const { move, progress = 0, play, captions } = frame;
  const colours = PALETTES[frame.theme];
  const { amounts, poses, leader, stream } = poseJugs(layout, frame);
  const wanted = amounts.map((_, jug) => (Array.isArray(goal) ? goal[jug] : goal));
  const isReached = (/** @type {number} */ amount, /** @type {number} */ jug) =>
    (wanted[jug] ?? amount) === amount;
  const isWon = Array.isArray(goal) ? amounts.every(isReached) : amounts.some(isReached);
  const joy = isWon ? (move ? Math.max(phase(progress, POUR_START, 0), phase(progress, POUR_END, 1)) : 1) : 0;

  drawBackdrop(pen, colours, layout);
  drawConfetti(pen, layout.width, layout.baseline * 0.6, joy);
  drawGoal(pen, colours, layout, goal, captions);
  drawLabels(pen, layout, amounts, captions, move ? undefined : selectedCell(play));
  if (layout.hasTap) {
    drawTap(pen, layout, stream?.side === 0 ? stream.flow : 0);
    const sway = stream?.cell === amounts.length ? wobble(phase(progress, POUR_START, 1), 3) * 0.25 : 0;
    drawDrain(pen, colours, layout, sway);
  }
  // The jug that moves goes in front.
  const order = range(amounts.length).sort((one, other) => Number(one === leader) - Number(other === leader));
  for (const jug of order) {
    const pose = joy > 0.3 ? { ...poses[jug], mood: /** @type {const} */ ("happy") } : poses[jug];
    const look = { night: colours.night, goal: wanted[jug], isReached: isReached(amounts[jug], jug) };
    drawJug(pen, layout, jug, pose, look);
  }
  if (stream?.flow) drawStream(pen, layout, stream, poses[stream.cell]?.level ?? POT_HEIGHT, progress);
  if (play && !move) drawMarks(pen, layout, play);
}
