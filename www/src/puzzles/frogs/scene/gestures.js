/** @import { Frame, Gesture, Target } from "../../../canvas/scene.js" */
/** @import { Layout } from "./layout.js" */
import { EMPTY, HEADINGS, landings, liftedCup, writeJump } from "../notation.js";

/** @type {(layout: Layout, frame: Frame) => Target[]} */
export function targets(layout, { state, play }) {
  if (!play) return [];
  const { scale } = layout;
  return [...state].map((symbol, cup) => {
    const { x, y } = layout.cup(cup);
    return {
      id: `cup-${cup + 1}`,
      role: "cup",
      detail: { cup: cup + 1, symbol },
      pressed: cup === liftedCup(play),
      x: x - 50 * scale,
      y: y - 118 * scale,
      width: 100 * scale,
      height: 150 * scale,
    };
  });
}

/** @type {(target: Target, frame: Frame, oneWay?: boolean) => Gesture} */
export function tap(target, { state, play }, oneWay) {
  const cup = Number(target.detail.cup) - 1;
  const lifted = liftedCup(play);
  if (cup === lifted) return {};
  if (state[cup] === EMPTY) return lifted < 0 ? {} : { move: writeJump(lifted, cup) };

  const choices = landings(play?.options ?? [], cup);
  if (choices.length > 1) return { selection: String(cup + 1) };
  // A frog that is stuck tries the nearest empty cup, so that the core can say why not.
  return { move: writeJump(cup, choices[0] ?? nearestEmpty(state, cup, oneWay ? HEADINGS[state[cup]] : 0)) };
}

/** @type {(state: string, cup: number, heading: number) => number} one ahead, if there is any */
function nearestEmpty(state, cup, heading) {
  const [before, after] = [state.lastIndexOf(EMPTY, cup), state.indexOf(EMPTY, cup)];
  const ahead = heading > 0 ? after : before;
  if (heading && ahead >= 0) return ahead;
  return before < 0 || (after >= 0 && after - cup <= cup - before) ? after : before;
}
