// A table with no drawings: its whole graph if that can be read in the box, else the state among its neighbours, else its name.
import { clamp, ease, phase, usualHeight } from "../../../canvas/maths.js";
import { ARRIVED } from "../../plain/scene.js";
import { celebrate } from "../confetti.js";
import { longestNames, moveOf, movesFrom, numberOf, remembered } from "../table.js";
import { areaFor, figureOf } from "./figure.js";
import { networkAround, wholeNetwork } from "./network.js";
import { around, drawFigure, PAPER } from "./paint.js";

/** @import { Frame, Scene } from "../../../canvas/scene.js" */

const TALLEST = 440;
/** Longer names are descriptions, which are best read one at a time. */
const LONGEST_NAME = 20;
/** A box is rounded down to this, so that a change of a few pixels moves no node. */
const GRAIN = 8;
const LEAST_TARGET = 24;

/** @type {(puzzle: import("../definition.js").Puzzle, plain: Scene) => Scene} */
export function graphScene({ table, start }, plain) {
  const whole = wholeNetwork(table, start);
  const showsNeighbours = longestNames(table, 1)[0].length <= LONGEST_NAME;
  if (!whole && !showsNeighbours) return plain;

  const layOut = remembered(
    /** @type {(box: import("../../../canvas/maths.js").Size, captions: Frame["captions"], state?: number) => import("./figure.js").Figure | undefined} */
    (box, captions, state) => {
      const network = state === undefined ? whole : networkAround(table, start, state);
      return network && figureOf(network, box, captions);
    },
  );
  /** @type {(frame: Frame, state: string) => import("./figure.js").Figure | undefined} */
  function figureIn({ width, height, captions }, state) {
    const box = { width: width - (width % GRAIN), height: height - (height % GRAIN) };
    return (
      layOut(box, captions) ?? (showsNeighbours ? layOut(box, captions, numberOf(table, state)) : undefined)
    );
  }

  return {
    ...plain,
    moveMs: 900,
    height: (width) => Math.round(clamp(whole ? areaFor(whole) / width : 0, usualHeight(width), TALLEST)),
    draw(pen, frame) {
      const { width, height, theme, next, progress = 0, play } = frame;
      const [figure, after] = [figureIn(frame, frame.state), figureIn(frame, next ?? frame.state)];
      if (!figure || !after) return plain.draw(pen, frame);
      const [state, move] = [numberOf(table, frame.state), moveOf(table, frame.state, frame.move)];
      const resting = move ? undefined : play;
      const options = movesFrom(table, state).filter(({ label }) => resting?.options.includes(label));
      const hidesEstimates = play?.hidesAnswer;
      const changed = figure === after ? 0 : phase(progress, 0.65, 1);
      pen.rect(0, 0, width, height, PAPER[theme]);
      celebrate(pen, frame, table);
      pen.faded(1 - changed, () =>
        drawFigure(pen, figure, theme, {
          state,
          move,
          walked: ease(phase(progress, 0, figure === after ? ARRIVED : 0.65)),
          hint: moveOf(table, frame.state, resting?.hint),
          options: options.map(({ to }) => to),
          hidesEstimates,
        }),
      );
      if (move)
        pen.faded(changed, () =>
          drawFigure(pen, after, theme, { state: move.to, walked: 0, options: [], hidesEstimates }),
        );
    },
    targets(frame) {
      const { state, play } = frame;
      const moves = movesFrom(table, numberOf(table, state)).filter(({ label }) =>
        play?.options.includes(label),
      );
      return (figureIn(frame, state)?.nodes ?? []).flatMap((node) => {
        // A tap takes the cheapest move to a node. Any other has its button.
        const [move] = moves
          .filter(({ to }) => to === node.state)
          .sort((one, other) => one.cost - other.cost);
        const box = around(node, Math.max(1.5, (LEAST_TARGET - node.height) / 2));
        return move
          ? [
              {
                ...box,
                id: `node-${node.state}`,
                role: "node",
                detail: { name: node.name, move: move.label },
              },
            ]
          : [];
      });
    },
    tap: ({ detail }) => ({ move: `${detail.move}` }),
  };
}
