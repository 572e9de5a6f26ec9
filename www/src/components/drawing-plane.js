import { INKS } from "../canvas/inks.js";
import { spotAt, spotTowards } from "../diagram/framing.js";
import { glide } from "../diagram/glide.js";
import { paint, paintCursor } from "../diagram/paint.js";
import { define, REQUIRED } from "./panel.js";
import { Plane } from "./plane.js";
import { prefersStillness } from "./system.js";

/** @import { Point } from "../canvas/maths.js" */
/** @import { Card, Drawing } from "../diagram/drawing.js" */
/** @import { View } from "../diagram/framing.js" */

/**
 * A drawing to pan, zoom and point at. Within one subject, its cards glide to their new places.
 * @extends {Plane<Card>}
 */
class DrawingPlane extends Plane {
  static properties = Object.fromEntries(
    ["drawing", "readable", "follow"].map((name) => [name, { attribute: false }]),
  );
  /** @type {Drawing | undefined} */
  #painted;
  /** @type {ReturnType<typeof glide> | undefined} */
  #gliding;
  #glideBegan = 0;

  constructor() {
    super();
    /** @type {Drawing} */
    this.drawing = REQUIRED;
    /** The least scale at which it is shown before the user zooms. */
    this.readable = 1;
    /** @type {Point | undefined} kept in view whenever it moves */
    this.follow = undefined;
  }

  get #spots() {
    return this.drawing.cards.filter(({ state }) => state);
  }

  /** @param {import("lit").PropertyValues} changed */
  willUpdate(changed) {
    if (changed.has("subject")) this.#painted = undefined;
    if (!changed.has("drawing")) return;
    this.cursor &&= this.#spots.find(({ id }) => id === this.cursor?.id);
    this.#gliding = prefersStillness() ? undefined : glide(this.drawing, this.#painted);
    this.#glideBegan = performance.now();
  }

  get framing() {
    const { drawing, readable, follow } = this;
    return { bounds: drawing.bounds, readable, follow, key: [follow?.x, follow?.y] };
  }

  /** @param {View} view */
  paintView({ x, y, k }) {
    const pen = this.newPen();
    const { width, height } = this.size;
    pen.transform(k, 0, 0, k, x, y);
    this.#painted = this.#gliding?.(performance.now() - this.#glideBegan) ?? this.drawing;
    paint(pen, this.#painted, { x: -x / k, y: -y / k, width: width / k, height: height / k });
    if (this.#painted !== this.drawing) this.repaint();
    if (this.cursor) paintCursor(pen, INKS[this.theme], this.cursor);
  }

  /** @type {(point: Point, view: View, slack: number) => Card | undefined} */
  spotAt(point, { x, y, k }, slack) {
    return spotAt(this.#spots, { x: (point.x - x) / k, y: (point.y - y) / k }, slack / k);
  }

  /** @param {Point} way */
  spotTowards(way) {
    const spots = this.#spots;
    const from = this.cursor ?? (this.follow && spotAt(spots, this.follow, Number.MAX_VALUE)) ?? spots[0];
    return from && (spotTowards(spots, from, way) ?? from);
  }

  /** @param {Card} card */
  pointOf(card) {
    return card;
  }
}

define("hop-plane", DrawingPlane);
