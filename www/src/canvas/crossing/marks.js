// The row button, and the bubble that says why a crossing was refused.
/** @import { Pen } from "../pen.js" */
/** @import { Frame, Refused } from "../scene.js" */
/** @import { Ground } from "./layout.js" */
import { clamp, ease, phase } from "../maths.js";
import { ALARM, AMBER, CREAM, INK, PALETTES } from "../palette.js";

/** @typedef {[drawLeft: () => void, text: string, drawRight: () => void]} Comparison */

/**
 * `load` is the move that those aboard would make, or blank.
 * @type {(pen: Pen, layout: Ground, side: number, load: string, frame: Frame) => void}
 */
export function drawRowButton(pen, { button }, side, load, { theme, captions, move, play }) {
  // A refusal with no moves on offer is only being shown, not played.
  if (!play || (play.refused && play.options.length === 0)) return;
  const colours = PALETTES[theme];
  const ready = load && !move;
  const hinted = ready && play.hint === load;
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
    pen.transform(heading, 0, 0, 1);
    pen.line("M19 0H32M27-5L32 0L27 5", ink, 2.4);
  });
}

/**
 * Points down at the boat, or at the bank that the refusal names.
 * @param {Pen} pen
 * @param {Ground & { backRow: number }} layout with how far down the furthest passengers stand
 * @param {import("../maths.js").Point} boat
 * @param {Refused} refused
 * @param {Comparison} comparison
 */
export function drawBubble(pen, layout, boat, { reason, progress }, [drawLeft, text, drawRight]) {
  const { width, bank, backRow } = layout;
  const place = "place" in reason ? reason.place : "boat";
  const x = { left: bank / 2, right: width - bank / 2, boat: boat.x }[place];
  const y = (place === "boat" ? boat.y : backRow) - 68;
  const half = 52 + text.length * 5;
  const shift = clamp(x, half + 5, width - half - 5) - x;
  pen.at(x, y, ease(phase(progress, 0.15, 0.45)), () => {
    const [left, right] = [shift - half + 22, shift + half - 22];
    const bubble = `M${left} -53H${right}a22 22 0 0 1 0 44H8L0 0L-8-9H${left}a22 22 0 0 1 0-44z`;
    pen.fill(bubble, CREAM, ALARM, 2.2);
    // Text is never drawn small, so it waits until the bubble has grown.
    if (progress > 0.33) pen.text(text, shift, -31, 19, ALARM, 2 * half - 98);
    pen.at(left + 3, -30, 0.88, drawLeft);
    pen.at(right - 3, -30, 0.88, drawRight);
  });
}
