// How a crossing unfolds, and the button that starts one.
/** @import { Frame } from "../scene.js" */
/** @import { Ground } from "./layout.js" */
import { arch, ease, mix, phase, wobble } from "../maths.js";
import { ALARM, AMBER, CREAM, INK } from "../palette.js";

const CAST_OFF = 0.26;
export const MOORED = 0.74;

/**
 * How far boarding, rowing and landing have each got.
 * @param {Frame} frame
 */
export function stages({ move, progress = 0, play }) {
  if (!move) return { boarding: 1, rowing: 0, landing: 0 };
  const seated = play?.selection === move;
  return {
    boarding: seated ? 1 : phase(progress, 0, CAST_OFF),
    rowing: phase(progress, seated ? 0 : CAST_OFF, MOORED),
    landing: phase(progress, MOORED, 1),
  };
}

/**
 * The boat, which noses out and comes back when a crossing is unsafe, and dips when overloaded.
 * @param {Ground} layout
 * @param {number} side
 * @param {number} rowing
 * @param {Frame} frame
 */
export function steer(layout, side, rowing, { play }) {
  const heading = side ? -1 : 1;
  const { reason, progress = 0, playsOut } = play?.refused ?? {};
  const nosing = reason && isUnsafe(reason) && !playsOut ? arch(ease(progress)) : 0;
  const sinking = reason && "limit" in reason ? arch(progress) : 0;
  const underWay = arch(rowing) + nosing / 2;
  const strokes = Math.sin((rowing * 2 + progress) * 2 * Math.PI) * Math.min(1, 2 * underWay);
  return {
    x: layout.boatX(side + heading * (ease(rowing) + nosing * 0.3)),
    y: layout.waterline + strokes * 1.2 + sinking * 6,
    turn: strokes * 0.02 + wobble(progress, 2) * 0.08,
    speed: heading * underWay,
    stroke: mix(heading, -heading, ease(rowing)) * 0.75 * (1 - underWay) + strokes * 0.8,
  };
}

/** @param {import("../../../generated/hopcross_wasm.js").Refusal} reason */
export const isUnsafe = ({ code }) => code === "monks-outnumbered" || code === "harmed";

/**
 * @param {import("../pen.js").Pen} pen
 * @param {import("../palette.js").Palette} colours
 * @param {Ground} layout
 * @param {{ side: number, load?: string }} boat with the move that those aboard would make
 * @param {Frame} frame
 */
export function drawRowButton(pen, colours, { button }, { side, load }, { captions, move, play }) {
  const ready = load && !move;
  const hinted = ready && play?.hint === load;
  const [fill, ink] = hinted
    ? [AMBER, INK]
    : ready
      ? [colours.accent, colours.card]
      : [colours.card, colours.ink];
  pen.card({ ...button, y: button.y + 3 }, 99, colours.shadow);
  pen.card(button, 99, fill, ready ? ink : colours.edge);
  pen.at(button.x + button.width / 2, button.y + button.height / 2, button.height / 32, () => {
    const heading = side ? -1 : 1;
    pen.text(captions.row, -11 * heading, 0, 15, ink, 48);
    pen.context.scale(heading, 1);
    pen.line("M19 0H32M27-5L32 0L27 5", ink, 2.4);
  });
}

/**
 * A bubble that points down at a trouble spot, with a sign between two pictures.
 * @param {import("../pen.js").Pen} pen
 * @param {Ground} layout
 * @param {import("../maths.js").Point & { progress: number }} spot
 * @param {[() => void, string, () => void]} parts
 */
export function drawTrouble(pen, { width }, { x, y, progress }, [drawLeft, text, drawRight]) {
  const half = 52 + text.length * 5;
  const shift = Math.max(half + 5, Math.min(x, width - half - 5)) - x;
  pen.at(x, y, ease(phase(progress, 0.15, 0.45)), () => {
    const [left, right] = [shift - half + 22, shift + half - 22];
    const bubble = `M${left} -53H${right}a22 22 0 0 1 0 44H8L0 0L-8-9H${left}a22 22 0 0 1 0-44z`;
    pen.fill(bubble, CREAM, ALARM, 2.2);
    pen.text(text, shift, -31, 19, ALARM, 2 * half - 98);
    pen.at(left + 3, -30, 0.88, drawLeft);
    pen.at(right - 3, -30, 0.88, drawRight);
  });
}
