import { INKS } from "../../../canvas/inks.js";
import { ease, mix, phase } from "../../../canvas/maths.js";
import { write } from "../../../canvas/text.js";
import { labelPlace, traceArrowhead, traceLink } from "./links.js";

/** @import { Inks } from "../../../canvas/graph-layout.js" */
/** @import { Box, Point } from "../../../canvas/maths.js" */
/** @import { Card, Drawing, Link, Setting } from "./drawing.js" */

/** The frontier's colour, as in view.css. */
export const WAITING = { light: "#2b66b8", dark: "#8fbaff" };
const GLIDE_MS = 240;
/** Below this scale, words cannot be read and are left out. */
const LEGIBLE = 0.45;
/** Below this one so are thumbnails, and a card is a block of one colour. */
const DETAILED = 0.38;
/** Captions and rings reach this far beyond a card. */
const OVERHANG = 60;

/** @type {Record<Link["look"], { ink: keyof Inks, width: number, dashes: number[] }>} in the order of painting */
const STROKES = {
  plain: { ink: "line", width: 1.5, dashes: [] },
  pruned: { ink: "line", width: 1.5, dashes: [2, 4] },
  shortest: { ink: "amber", width: 5, dashes: [] },
  unsafe: { ink: "alarm", width: 1.2, dashes: [2, 4] },
  rejected: { ink: "alarm", width: 2.5, dashes: [4, 6] },
  path: { ink: "accent", width: 3, dashes: [] },
};

/** @type {Record<Card["look"], keyof Inks>} */
const LABEL_INKS = { unsafe: "alarm", done: "card", waiting: "ink", unseen: "soft", pruned: "soft" };

/** @type {(context: CanvasRenderingContext2D, box: Box, radius: number, ink: string) => void} by its centre */
function fillRounded(context, { x, y, width, height }, radius, ink) {
  context.beginPath();
  context.roundRect(x - width / 2, y - height / 2, width, height, radius);
  context.fillStyle = ink;
  context.fill();
}

/** @param {string} badge */
export const badgeWidth = (badge) => 9 + 6.5 * badge.length;

/** @type {(box: Box, margin: number) => Box} by its centre */
const padded = ({ x, y, width, height }, margin) => ({
  x,
  y,
  width: width + 2 * margin,
  height: height + 2 * margin,
});

/** Paints one drawing. Its cards glide from where the drawing before had them. */
export class Painter {
  #began = performance.now();
  #inks;
  /** @type {Drawing} */
  drawing;
  /** @type {Map<string, Point>} */
  #origins = new Map();

  /**
   * @param {Drawing} drawing
   * @param {Pick<Setting, "scene" | "theme">} setting
   * @param {Painter} [before]
   */
  constructor(drawing, setting, before) {
    this.drawing = drawing;
    this.setting = setting;
    this.#inks = { ...INKS[setting.theme], waiting: WAITING[setting.theme] };
    if (!before) return;
    const progress = before.#progress;
    const places = new Map(before.drawing.cards.map((card) => [card.id, before.#placeOf(card, progress)]));
    for (const { id, x, y, parent } of drawing.cards) {
      const origin = places.get(id) ?? places.get(parent?.id ?? "");
      if (origin && (origin.x !== x || origin.y !== y)) this.#origins.set(id, origin);
    }
  }

  get #progress() {
    return this.#origins.size > 0 ? ease(phase(performance.now() - this.#began, 0, GLIDE_MS)) : 1;
  }

  /** @type {(card: Card, progress: number) => Point} */
  #placeOf(card, progress) {
    const origin = this.#origins.get(card.id) ?? card;
    return { x: mix(origin.x, card.x, progress), y: mix(origin.y, card.y, progress) };
  }

  /** @type {(context: CanvasRenderingContext2D, visible: Box, scale: number) => boolean} whether cards still move */
  paint(context, visible, scale) {
    const { cards, links, current, backdrop } = this.drawing;
    const progress = this.#progress;
    /** @param {Card} card */
    const placed = (card) =>
      this.#origins.has(card.id) ? { ...card, ...this.#placeOf(card, progress) } : card;
    /** @type {(a: Card, b: Card) => boolean} */
    const shows = (a, b) =>
      Math.max(a.x, b.x) + a.width / 2 + OVERHANG > visible.x &&
      Math.min(a.x, b.x) - a.width / 2 - OVERHANG < visible.x + visible.width &&
      Math.max(a.y, b.y) + OVERHANG > visible.y &&
      Math.min(a.y, b.y) - OVERHANG < visible.y + visible.height;

    backdrop?.(context, this.#inks, scale);
    const shown = links
      .map((link) => ({ ...link, from: placed(link.from), to: placed(link.to) }))
      .filter(({ from, to }) => shows(from, to));
    this.#paintLinks(context, shown, scale);
    for (const card of cards) {
      const moved = placed(card);
      if (!shows(moved, moved)) continue;
      if (scale < DETAILED || card.isDot) this.#paintBlock(context, moved, card === current, scale);
      else this.#paintCard(context, moved, card === current, scale >= LEGIBLE);
    }
    return progress < 1;
  }

  /** @type {(context: CanvasRenderingContext2D, links: Link[], scale: number) => void} */
  #paintLinks(context, links, scale) {
    context.lineCap = "round";
    for (const [look, { ink, width, dashes }] of Object.entries(STROKES)) {
      context.strokeStyle = this.#inks[ink];
      context.setLineDash(scale < LEGIBLE ? [] : dashes);
      for (const link of links) {
        if (link.look !== look) continue;
        context.lineWidth =
          width * Math.max(1, LEGIBLE / scale) * (link.from.isDot && link.to.isDot ? 0.6 : 1);
        // One stroke each: a single path of a thousand crossing curves is far slower to fill.
        context.beginPath();
        traceLink(context, link);
        context.stroke();
      }
    }
    context.setLineDash([]);
    context.fillStyle = this.#inks.soft;
    for (const link of scale < DETAILED ? [] : links.filter(({ isOneWay }) => isOneWay)) {
      context.beginPath();
      traceArrowhead(context, link);
      context.fill();
    }
    if (scale < LEGIBLE) return;
    for (const link of links) {
      const { label } = link;
      if (!label) continue;
      const { x, y } = labelPlace(link, 3.2 * label.length);
      fillRounded(context, { x, y, width: 7 + 6 * label.length, height: 14 }, 7, this.#inks.card);
      write(context, label, x, y + 0.5, this.#inks.soft, 11);
    }
  }

  /** @type {(context: CanvasRenderingContext2D, card: Card, isCurrent: boolean, scale: number) => void} */
  #paintBlock(context, card, isCurrent, scale) {
    const inks = this.#inks;
    const { x, y, width, height, look, badge } = card;
    /** @type {(pixels: number, ink: string) => void} */
    const block = (pixels, ink) => fillRounded(context, padded(card, pixels / scale), height, ink);
    if (isCurrent) block(3.5, inks.accent);
    if (look === "unsafe") return write(context, "✕", x - width / 2, y, inks.alarm, 2 * height);
    const isHollow = look !== "done";
    const ink = look === "waiting" ? inks.waiting : isHollow ? inks.line : inks.soft;
    block(0, badge === "★" ? inks.amber : ink);
    if (isHollow) block(-Math.min(look === "waiting" ? 2 : 1, (height * scale) / 4), inks.card);
  }

  /** @type {(context: CanvasRenderingContext2D, card: Card, isCurrent: boolean, legible: boolean) => void} */
  #paintCard(context, card, isCurrent, legible) {
    const inks = this.#inks;
    const { x, y, width, height, look, label, state } = card;
    const radius = label ? height / 2 : 7;
    /** @type {(margin: number, ink: string) => void} */
    const ring = (margin, ink) => fillRounded(context, padded(card, margin), radius + margin, ink);

    if (isCurrent) {
      context.globalAlpha = 0.22;
      ring(8, look === "unsafe" ? inks.alarm : inks.accent);
      context.globalAlpha = 1;
      ring(3.5, look === "unsafe" ? inks.alarm : inks.accent);
    } else if (look === "waiting") ring(2.5, inks.waiting);
    else if (label && look === "unseen") ring(1, inks.line);
    ring(0, label && look === "done" ? inks.soft : inks.card);

    if (label) {
      const ink = inks[LABEL_INKS[look]];
      if (legible) write(context, label, x, y + 0.5, ink, look === "unsafe" ? 11.5 : 0.54 * height);
      else if (look === "unsafe") write(context, "✕", x - width / 2, y, ink, 1.5 * height);
    } else if (state) {
      context.save();
      context.translate(x - width / 2, y - height / 2);
      if (!isCurrent && (look === "unseen" || look === "pruned")) context.globalAlpha = 0.35;
      this.setting.scene.drawThumbnail(context, state, this.setting.theme);
      context.restore();
    }
    if (legible) this.#annotate(context, card, isCurrent);
  }

  /** @type {(context: CanvasRenderingContext2D, card: Card, isCurrent: boolean) => void} its caption, notes and badge */
  #annotate(context, card, isCurrent) {
    const inks = this.#inks;
    const { x, y, width, height, look, caption, badge, notes = [] } = card;
    const { captionAt = { x: 0, y: height / 2 + (isCurrent ? 13 : 11) } } = card;
    if (caption)
      write(context, caption, x + captionAt.x, y + captionAt.y, look === "pruned" ? inks.soft : inks.ink);
    notes.forEach(({ text, ink }, line) => {
      const top = y + height / 2 - 5 - 12 * (notes.length - 1);
      write(context, text, x + width / 2 + 6 + 3.6 * text.length, top + 12 * line, inks[ink], 11);
    });
    if (!badge) return;
    const { badgeAt = { x: width / 2 - 2, y: -height / 2 - 1 } } = card;
    const corner = { x: x + badgeAt.x, y: y + badgeAt.y, width: badgeWidth(badge), height: 15 };
    const isStar = badge === "★";
    fillRounded(context, corner, 7.5, isStar ? inks.amber : inks.soft);
    write(context, badge, corner.x, corner.y + 0.5, isStar ? INKS.light.ink : inks.card, 10.5);
  }
}
