import { clamp, mix } from "../canvas/maths.js";
import { framed, magnification, scaleToFit } from "../diagram/framing.js";
import { prefersStillness } from "./system.js";

/** @import { Box, Point, Size } from "../canvas/maths.js" */
/** @import { Framing, View, Zooming } from "../diagram/framing.js" */

const MAX_SCALE = 4;
/** A picture that fits at a larger scale can still be zoomed out to this. */
const FAR_SCALE = 0.3;
const ZOOM_STEP = 1.4;
const GLIDE_SHARE = 0.25;

/** @type {(point: Point, middle: Point) => Point} a focus comes in from the edge as it is zoomed on */
const towards = (point, middle) => ({ x: mix(point.x, middle.x, 0.3), y: mix(point.y, middle.y, 0.3) });

export const loadGestures = () => import("./gestures.js");

/** Which part of a picture a canvas shows, as the reader's gestures and the picture's own changes move it. */
export class Camera {
  /** @type {View} */
  view = { x: 0, y: 0, k: 1 };
  /** @type {View | undefined} where the view is gliding to */
  #target;
  /** Until the reader chooses a scale, it follows the picture's size. */
  #scaleIsChosen = false;
  /** @type {Box} */
  #bounds = { x: 0, y: 0, width: 1, height: 1 };
  /** @type {Size} */
  #size = { width: 1, height: 1 };
  /** @type {Zooming | undefined} */
  #ownZooming;
  #framedFor = "";
  #repaint;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {() => void} repaint
   */
  constructor(canvas, repaint) {
    this.#repaint = repaint;
    const isTall = () => this.#bounds.height * this.#zooming.axesAt(this.view.k).y > this.#size.height + 1;
    /** @type {(from: Point, to: Point, factor: number) => void} */
    const onMove = (from, to, factor) => {
      const view = this.#carried(this.view, from, to, factor);
      this.#scaleIsChosen ||= view.k !== this.view.k;
      this.view = this.#ownZooming ? this.#framed(view) : view;
      this.#target = undefined;
      repaint();
    };
    /** @param {number} way in, if above 0 */
    const canZoom = (way) =>
      way > 0 ? this.view.k < this.#zooming.mostAt(this.view) : this.view.k > this.#zooming.least;
    // Without them, the buttons and the keys still pan and zoom.
    loadGestures().then(
      ({ watchGestures }) => watchGestures(canvas, { isTall, canZoom, onMove }),
      () => {},
    );
  }

  /** @returns {Zooming} */
  get #zooming() {
    const least = Math.min(FAR_SCALE, scaleToFit(this.#bounds, this.#size) / 2);
    return (
      this.#ownZooming ?? { least, mostAt: () => MAX_SCALE, step: ZOOM_STEP, axesAt: (k) => ({ x: k, y: k }) }
    );
  }

  get destination() {
    return this.#target ?? this.view;
  }

  /** Whether the picture fits at a readable size, and the reader has not zoomed it. */
  get showsAllUnaided() {
    return !this.#scaleIsChosen && this.destination.k <= scaleToFit(this.#bounds, this.#size);
  }

  /** The next picture is framed afresh. */
  reset() {
    this.#scaleIsChosen = false;
    this.#framedFor = "";
  }

  /** @type {(framing: Framing, size: Size) => void} */
  frame({ bounds, readable, key: own, follow, zooming }, size) {
    const key = JSON.stringify([bounds, readable, size, own]);
    if (key === this.#framedFor) return;
    const isNew = !this.#framedFor;
    this.#framedFor = key;
    this.#bounds = bounds;
    this.#size = size;
    this.#ownZooming = zooming;
    const unaided = Math.max(readable * magnification(size), scaleToFit(bounds, size));
    const k = this.#scaleIsChosen ? this.destination.k : unaided;
    // With nothing to follow, it opens at the middle of its first column.
    const { x, y } = isNew ? { x: Infinity, y: follow ? Infinity : size.height / 2 } : this.destination;
    this.#moveTo(this.#framed({ x, y, k }, follow), isNew);
  }

  /** @param {Point} point */
  reveal(point) {
    this.#moveTo(this.#framed(this.destination, point));
  }

  /** @type {(across: number, down: number) => void} */
  panBy(across, down) {
    const { x, y, k } = this.destination;
    const view = { x: x - across, y: y - down, k };
    this.#moveTo(this.#ownZooming ? this.#framed(view) : view);
  }

  /** @type {(way: 1 | -1, focusAt?: Framing["focusAt"]) => void} about the focus if that is in view, and else about the middle */
  zoomBy(way, focusAt) {
    const [view, { step, axesAt }, { width, height }] = [this.destination, this.#zooming, this.#size];
    /** @param {View} view */
    const onScreen = ({ x, y, k }) =>
      focusAt && { x: x + focusAt(k).x * axesAt(k).x, y: y + focusAt(k).y * axesAt(k).y };
    const [middle, before] = [{ x: width / 2, y: height / 2 }, onScreen(view)];
    const zoomed = this.#carried(view, middle, middle, step ** way);
    const after = onScreen(zoomed);
    const isInView =
      before &&
      after &&
      Math.abs(before.x - middle.x) <= middle.x &&
      Math.abs(before.y - middle.y) <= middle.y;
    this.#scaleIsChosen = true;
    this.#moveTo(this.#framed(isInView ? this.#carried(zoomed, after, towards(before, middle), 1) : zoomed));
  }

  showAll() {
    this.#scaleIsChosen = true;
    this.#moveTo(this.#framed({ x: 0, y: 0, k: scaleToFit(this.#bounds, this.#size) }));
  }

  /** @type {(view: View, follow?: Point) => View} */
  #framed(view, follow) {
    return framed(view, this.#bounds, this.#size, follow, this.#zooming.axesAt(view.k));
  }

  /** @type {(view: View, from: Point, to: Point, factor: number) => View} zoomed as far as is allowed, with what was at one point on screen now at another */
  #carried(view, from, to, factor) {
    const { least, mostAt, axesAt } = this.#zooming;
    const k = clamp(view.k * factor, Math.min(view.k, least), Math.max(view.k, mostAt(view)));
    const [before, after] = [view.k, k].map(axesAt);
    return {
      x: to.x - ((from.x - view.x) * after.x) / before.x,
      y: to.y - ((from.y - view.y) * after.y) / before.y,
      k,
    };
  }

  /** Moves one frame's worth towards the target, and asks for another frame if it is not there yet. */
  glide() {
    const { view } = this;
    const target = this.#target;
    if (!target) return;
    const isNear =
      Math.hypot(target.x - view.x, target.y - view.y) < 1 && Math.abs(target.k / view.k - 1) < 0.002;
    const share = isNear ? 1 : GLIDE_SHARE;
    this.view = {
      x: mix(view.x, target.x, share),
      y: mix(view.y, target.y, share),
      k: mix(view.k, target.k, share),
    };
    if (isNear) this.#target = undefined;
    else this.#repaint();
  }

  /** @param {View} view */
  #moveTo(view, atOnce = false) {
    this.#target = view;
    if (atOnce || prefersStillness()) this.view = view;
    this.#repaint();
  }
}
