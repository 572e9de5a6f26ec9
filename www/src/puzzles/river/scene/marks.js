/** @import { Frame, Play } from "../../../canvas/scene.js" */
/** @import { Pen } from "../../../canvas/pen.js" */
/** @import { Palette } from "../../../canvas/palette.js" */
/** @import { Layout } from "./layout.js" */
/** @import { Arrangement } from "./motion.js" */
import { clamp, ease, phase, range } from "../../../canvas/maths.js";
import { ALARM, AMBER, CREAM, INK } from "../../../canvas/palette.js";
import { drawBadge, drawPointer } from "../../../canvas/signs.js";
import { drawBoatInside, drawHull, drawOar } from "./boat.js";
import { drawPortrait } from "./figures.js";
import { seat } from "./layout.js";
import { heads, KINDS, readLoad, writeLoad } from "./notation.js";

/** @type {(pen: Pen, colours: Palette, layout: Layout, now: Arrangement, frame: Frame) => void} */
export function drawRowButton(pen, colours, { button }, { side, load }, { captions, move, play }) {
  const ready = heads(load) > 0 && !move;
  const hinted = ready && play?.hint === writeLoad(load);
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
 * Points at those who should board, and at those who should get out again.
 * @type {(pen: Pen, layout: Layout, now: Arrangement, hint: string) => void}
 */
export function drawHint(pen, layout, { side, load, banks, boat }, hint) {
  const wanted = readLoad(hint);
  for (const who of KINDS) {
    const missing = wanted[who] - load[who];
    if (missing < 0)
      drawBadge(pen, `−${-missing}`, boat.x + seat(load, who, load[who] - 1), boat.y - 76, AMBER);
    if (missing <= 0) continue;
    for (const index of range(layout.crowded ? 1 : missing)) {
      const { x, y } = layout.place(side, who, banks[side][who] - load[who] - 1 - index);
      if (layout.crowded) drawBadge(pen, `+${missing}`, x + (side ? -20 : 20), y - 14, AMBER);
      else drawPointer(pen, x, y - 60, 1.1);
    }
  }
}

/**
 * What a refusal compares: a picture and a count, a sign, and another count and picture.
 * @type {(pen: Pen, refused: NonNullable<Play["refused"]>) => [() => void, string, () => void] | undefined}
 */
function comparison(pen, { move, reason }) {
  const load = readLoad(move);
  const boat = () =>
    pen.at(0, 3, 0.46, () => {
      drawBoatInside(pen, 76);
      drawHull(pen, 76);
      drawOar(pen, 0.7);
    });
  const anybody = () => {
    pen.at(6, -2, 0.7, () => drawPortrait(pen, "monster", "calm"));
    pen.at(-6, 4, 0.7, () => drawPortrait(pen, "monk", "calm"));
  };
  switch (reason.code) {
    case "monks-outnumbered":
      return [
        () => drawPortrait(pen, "monster", "hungry"),
        `${reason.monsters} > ${reason.monks}`,
        () => drawPortrait(pen, "monk", "alarmed"),
      ];
    case "boat-overloaded":
      return [anybody, `${heads(load)} > ${reason.limit}`, boat];
    case "empty-boat":
      return [anybody, "?", boat];
    case "not-enough-passengers": {
      const [who, ashore] = load.monk > reason.monks ? [KINDS[0], reason.monks] : [KINDS[1], reason.monsters];
      return [boat, `${load[who]} > ${ashore}`, () => drawPortrait(pen, who, "calm")];
    }
  }
}

/**
 * A bubble over the place where the trouble is.
 * @type {(pen: Pen, layout: Layout, now: Arrangement, refused: NonNullable<Play["refused"]>) => void}
 */
export function drawRefusal(pen, layout, { boat }, refused) {
  const parts = comparison(pen, refused);
  if (!parts) return;
  const [drawLeft, text, drawRight] = parts;
  const place = "place" in refused.reason ? refused.reason.place : "boat";
  const x = { left: layout.bank / 2, right: layout.width - layout.bank / 2, boat: boat.x }[place];
  const y = (place === "boat" ? boat.y : layout.feet.monk) - 68;
  const half = 52 + text.length * 5;
  const shift = clamp(x, half + 5, layout.width - half - 5) - x;
  pen.at(x, y, ease(phase(refused.progress, 0.15, 0.45)), () => {
    const [left, right] = [shift - half + 22, shift + half - 22];
    const bubble = `M${left} -53H${right}a22 22 0 0 1 0 44H8L0 0L-8-9H${left}a22 22 0 0 1 0-44z`;
    pen.fill(bubble, CREAM, ALARM, 2.2);
    pen.text(text, shift, -31, 19, ALARM, 2 * half - 98);
    pen.at(left + 3, -30, 0.88, drawLeft);
    pen.at(right - 3, -30, 0.88, drawRight);
  });
}
