import { clamp, mix } from "../canvas/maths.js";
import { framed, magnification, scaleToFit } from "../diagram/framing.js";
import { prefersStillness } from "./system.js";

/** @import { Box, Point, Size } from "../canvas/maths.js" */
/** @import { View } from "../diagram/framing.js" */

const MAX_SCALE = 4;
/** A picture that fits at a larger scale can still be zoomed out to this. */
const FAR_SCALE = 0.3;
const GLIDE_SHARE = 0.25;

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
  #framedFor = "";
  /** @type {ReturnType<typeof import("./gestures.js").watchGestures> | undefined} */
  #tellGestures;
  #repaint;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {() => void} repaint
   */
  constructor(canvas, repaint) {
    this.#repaint = repaint;
    const isTall = () => this.#bounds.height * this.view.k > this.#size.height + 1;
    /** @param {View} view */
    const onMove = (view) => {
      this.#scaleIsChosen ||= view.k !== this.view.k;
      this.view = view;
      this.#target = undefined;
      repaint();
    };
    // Without them, the buttons and the keys still pan and zoom.
    loadGestures().then(
      ({ watchGestures }) => {
        this.#tellGestures = watchGestures(canvas, { isTall, onMove });
        this.#set(this.view);
      },
      () => {},
    );
  }

  /** @returns {[number, number]} */
  get #scales() {
    return [Math.min(FAR_SCALE, scaleToFit(this.#bounds, this.#size) / 2), MAX_SCALE];
  }

  get #destination() {
    return this.#target ?? this.view;
  }

  /** Whether the picture fits at a readable size, and the reader has not zoomed it. */
  get showsAllUnaided() {
    return !this.#scaleIsChosen && this.#destination.k <= scaleToFit(this.#bounds, this.#size);
  }

  /** The next picture is framed afresh. */
  reset() {
    this.#scaleIsChosen = false;
    this.#framedFor = "";
  }

  /** @type {(bounds: Box, readable: number, size: Size, follow?: Point) => void} */
  frame(bounds, readable, size, follow) {
    const key = JSON.stringify([bounds, readable, size, follow?.x, follow?.y]);
    if (key === this.#framedFor) return;
    const isNew = !this.#framedFor;
    this.#framedFor = key;
    this.#bounds = bounds;
    this.#size = size;
    const fit = scaleToFit(bounds, size);
    const k = this.#scaleIsChosen ? this.#destination.k : Math.max(readable * magnification(size), fit);
    // With nothing to follow, it opens at the middle of its first column.
    const { x, y } = isNew ? { x: Infinity, y: follow ? Infinity : size.height / 2 } : this.#destination;
    this.#moveTo(framed({ x, y, k }, bounds, size, follow), isNew);
  }

  /** @param {Point} point */
  reveal(point) {
    this.#moveTo(framed(this.#destination, this.#bounds, this.#size, point));
  }

  /** @type {(across: number, down: number) => void} */
  panBy(across, down) {
    const { x, y, k } = this.#destination;
    this.#moveTo({ x: x - across, y: y - down, k });
  }

  /** @param {number} factor */
  zoomBy(factor) {
    const { x, y, k } = this.#destination;
    const change = clamp(k * factor, ...this.#scales) / k;
    const { width, height } = this.#size;
    this.#scaleIsChosen = true;
    const zoomed = { x: mix(width / 2, x, change), y: mix(height / 2, y, change), k: k * change };
    this.#moveTo(framed(zoomed, this.#bounds, this.#size));
  }

  showAll() {
    this.#scaleIsChosen = true;
    this.#moveTo(framed({ x: 0, y: 0, k: scaleToFit(this.#bounds, this.#size) }, this.#bounds, this.#size));
  }

  /** Moves one frame's worth towards the target, and asks for another frame if it is not there yet. */
  glide() {
    const { view } = this;
    const target = this.#target;
    if (!target) return;
    const isNear =
      Math.hypot(target.x - view.x, target.y - view.y) < 1 && Math.abs(target.k / view.k - 1) < 0.002;
    const share = isNear ? 1 : GLIDE_SHARE;
    this.#set({
      x: mix(view.x, target.x, share),
      y: mix(view.y, target.y, share),
      k: mix(view.k, target.k, share),
    });
    if (isNear) this.#target = undefined;
    else this.#repaint();
  }

  /** @param {View} view */
  #moveTo(view, atOnce = false) {
    this.#target = view;
    if (atOnce || prefersStillness()) this.#set(view);
    this.#repaint();
  }

  /** @param {View} view */
  #set(view) {
    this.view = view;
    this.#tellGestures?.(view, this.#scales);
  }
}
