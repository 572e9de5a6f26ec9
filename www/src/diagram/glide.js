import { ease, mix, phase } from "../canvas/maths.js";

/** @import { Point } from "../canvas/maths.js" */
/** @import { Card, Drawing } from "./drawing.js" */

const GLIDE_MS = 240;

/**
 * A drawing whose cards move from where the one before had them, or else had their parents.
 * @type {(drawing: Drawing, before?: Drawing) => (elapsedMs: number) => Drawing} which gives `drawing` itself once they have arrived
 */
export function glide(drawing, before) {
  const earlier = new Map(before?.cards.map((card) => [card.id, card]));
  /** @type {Map<string, Point>} */
  const origins = new Map();
  for (const { id, x, y, parent } of drawing.cards) {
    const origin = earlier.get(id) ?? earlier.get(parent?.id ?? "");
    if (origin && (origin.x !== x || origin.y !== y)) origins.set(id, origin);
  }
  return (elapsedMs) => {
    if (origins.size === 0 || elapsedMs >= GLIDE_MS) return drawing;
    const progress = ease(phase(elapsedMs, 0, GLIDE_MS));
    /** @param {Card} card */
    const moved = (card) => {
      const origin = origins.get(card.id);
      return origin
        ? { ...card, x: mix(origin.x, card.x, progress), y: mix(origin.y, card.y, progress) }
        : card;
    };
    const links = drawing.links.map((link) => ({ ...link, from: moved(link.from), to: moved(link.to) }));
    return { ...drawing, cards: drawing.cards.map(moved), links };
  };
}
