import { paintMap } from "../diagram/map/paint.js";
import { spotOf, spotOnMap, stateTowards } from "../diagram/map/pick.js";
import { Projection, zoomingOf } from "../diagram/map/projection.js";
import { describeMap } from "../diagram/map/words.js";
import { define, REQUIRED } from "./panel.js";
import { Plane } from "./plane.js";

/** @import { Point } from "../canvas/maths.js" */
/** @import { Pen } from "../canvas/pen.js" */
/** @import { View } from "../diagram/framing.js" */
/** @import { MapScene, MapSpot } from "../diagram/map/scene.js" */

/** A map is drawn coarsely while it moves, and sharply once it has been still for this long. */
const REST_MS = 150;

/**
 * A map to pan, zoom and point at.
 * @extends {Plane<MapSpot>}
 */
class MapPlane extends Plane {
  static properties = { scene: { attribute: false }, keepsPinInView: { attribute: false } };
  #paintedView = "";
  #movedAt = -Infinity;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #sharpening;

  constructor() {
    super();
    /** @type {MapScene} */
    this.scene = REQUIRED;
    this.keepsPinInView = true;
  }

  get alternative() {
    return describeMap(this.scene.atlas, this.scene.setting);
  }

  get #here() {
    return Math.max(0, this.scene.here ?? 0);
  }

  /** @param {import("lit").PropertyValues} changed */
  willUpdate(changed) {
    if (changed.has("subject")) this.#paintedView = "";
  }

  get framing() {
    const { scene, size } = this;
    const here = this.pointOf(spotOf(this.#here));
    return {
      bounds: { x: 0, y: 0, ...size },
      readable: 0,
      zooming: zoomingOf(scene, size),
      follow: this.keepsPinInView ? here : undefined,
      focusAt: (/** @type {number} */ k) => this.pointOf(this.cursor ?? spotOf(this.#here), k),
      key: [this.keepsPinInView && this.#here, scene.thumbnails.thumbnail],
    };
  }

  /** @type {(pen: Pen, view: View) => void} */
  paintView(pen, view) {
    const [key, now] = [`${view.x} ${view.y} ${view.k}`, performance.now()];
    if (this.#paintedView && key !== this.#paintedView) this.#movedAt = now;
    this.#paintedView = key;
    const isMoving = now - this.#movedAt < REST_MS;
    clearTimeout(this.#sharpening);
    if (isMoving) this.#sharpening = setTimeout(() => this.repaint(), REST_MS);
    paintMap(pen, this.size, this.scene, view, { cursor: this.cursor, isMoving });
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
  pointOf({ state }, k = this.scale) {
    const projection = new Projection(this.scene, this.size, { x: 0, y: 0, k });
    const { x, y } = projection.pointOf(state);
    return { x: x / projection.axes.x, y: y / projection.axes.y };
  }
}

define("hop-map", MapPlane);

export { atlasOf } from "../diagram/map/atlas.js";
