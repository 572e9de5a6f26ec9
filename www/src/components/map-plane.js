import { paintMap } from "../diagram/map/paint.js";
import { spotOf, spotOnMap, stateTowards } from "../diagram/map/pick.js";
import { Projection, zoomingOf } from "../diagram/map/projection.js";
import { describeMap } from "../diagram/map/words.js";
import { define, REQUIRED } from "./panel.js";
import { Plane } from "./plane.js";

/** @import { Point } from "../canvas/maths.js" */
/** @import { View } from "../diagram/framing.js" */
/** @import { MapScene, MapSpot } from "../diagram/map/scene.js" */

/** A map that takes longer than this to paint is a draft while it moves, with fewer pixels and marks. */
const QUICK_MS = 4;
const DRAFT_PIXELS = 450_000;
/** It is painted sharply once it has been still for this long. */
const REST_MS = 180;

/**
 * A map to pan, zoom and point at.
 * @extends {Plane<MapSpot>}
 */
class MapPlane extends Plane {
  static properties = { scene: { attribute: false }, isRacing: { attribute: false } };
  /** @type {{ view: View, marks?: Uint8Array } | undefined} */
  #painted;
  /** How long the last sharp picture took to make. */
  #sharpMs = 0;
  #movedAt = -Infinity;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #sharpening;

  constructor() {
    super();
    /** @type {MapScene} */
    this.scene = REQUIRED;
    /** Its marks change too fast to follow one by one. The pin is then not kept in view. */
    this.isRacing = false;
  }

  get alternative() {
    return describeMap(this.scene.atlas, this.scene.setting);
  }

  get #here() {
    return Math.max(0, this.scene.here ?? 0);
  }

  /** @param {import("lit").PropertyValues} changed */
  willUpdate(changed) {
    if (changed.has("subject")) this.#painted = undefined;
  }

  get framing() {
    const { scene, size } = this;
    const here = this.pointOf(spotOf(this.#here));
    return {
      bounds: { x: 0, y: 0, ...size },
      readable: 0,
      zooming: zoomingOf(scene, size),
      follow: this.isRacing ? undefined : here,
      focusAt: (/** @type {number} */ k) => this.pointOf(this.cursor ?? spotOf(this.#here), k),
      key: [this.isRacing || this.#here, scene.thumbnails.thumbnail],
    };
  }

  /** @param {View} view */
  paintView(view) {
    const { scene, size, cursor } = this;
    const [last, began] = [this.#painted, performance.now()];
    const hasMoved =
      last && /** @type {const} */ (["x", "y", "k"]).some((part) => last.view[part] !== view[part]);
    const hasChanged = !last || hasMoved || last.marks !== scene.marks;
    if (hasMoved || (last && hasChanged && this.isRacing)) this.#movedAt = began;
    this.#painted = { view, marks: scene.marks };
    const isDraft = began - this.#movedAt < REST_MS && this.#sharpMs > QUICK_MS;
    const density = isDraft ? Math.min(1, Math.sqrt(DRAFT_PIXELS / size.width / size.height)) : undefined;
    paintMap(this.newPen(density), size, scene, view, { cursor, isDraft });
    if (!isDraft && (hasChanged || this.#sharpening)) this.#sharpMs = performance.now() - began;
    clearTimeout(this.#sharpening);
    this.#sharpening = isDraft ? setTimeout(() => this.repaint(), REST_MS) : undefined;
  }

  /** @type {(point: Point, view: View, slack: number) => MapSpot | undefined} */
  spotAt(point, view, slack) {
    return spotOnMap(new Projection(this.scene, this.size, view), point, slack);
  }

  /** @param {Point} way */
  spotTowards(way) {
    return spotOf(stateTowards(this.scene.atlas, this.cursor?.state ?? this.#here, way));
  }

  /** @param {MapSpot} spot */
  pointOf({ state }, k = this.view.k) {
    const projection = new Projection(this.scene, this.size, { x: 0, y: 0, k });
    const { x, y } = projection.pointOf(state);
    return { x: x / projection.axes.x, y: y / projection.axes.y };
  }
}

define("hop-map", MapPlane);

export { atlasOf } from "../diagram/map/atlas.js";
