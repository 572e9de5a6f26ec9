import { select } from "d3-selection";
import { zoom, zoomIdentity } from "d3-zoom";
import { framed, magnification, READABLE, scaleToFit } from "../canvas/framing.js";
import { clamp, mix } from "../canvas/maths.js";
import { prefersStillness } from "../session/playhead.js";

/** @import { Box, Point } from "../canvas/maths.js" */
/** @import { Size, View } from "../canvas/framing.js" */

const MAX_SCALE = 4;
const GLIDE_SHARE = 0.25;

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
  #zoom = /** @type {import("d3-zoom").ZoomBehavior<HTMLCanvasElement, unknown>} */ (zoom());
  #canvas;
  #repaint;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {() => void} repaint
   */
  constructor(canvas, repaint) {
    this.#canvas = canvas;
    this.#repaint = repaint;
    this.#letThePageScroll();
    this.#zoom
      .clickDistance(5)
      // Scrolling past the picture must not zoom it.
      .filter((event) => (event.type === "wheel" ? event.ctrlKey || canvas.matches(":focus") : !event.button))
      .on("zoom", ({ transform }) => {
        this.#scaleIsChosen ||= transform.k !== this.view.k;
        this.view = transform;
        this.#target = undefined;
        repaint();
      });
    select(canvas).call(this.#zoom).on("dblclick.zoom", null);
  }

  /** A swipe up or down scrolls the page, unless the picture has been tapped and has more to show that way. */
  #letThePageScroll() {
    const canvas = this.#canvas;
    /** @type {Touch} */
    let first;
    /** @type {boolean | undefined} */
    let isScroll;
    const options = { capture: true, passive: true };
    /** @param {TouchEvent} event */
    const onStart = ({ touches }) => {
      first = touches[0];
      isScroll = touches.length > 1 ? false : undefined;
    };
    /** @param {TouchEvent} event */
    const onMove = (event) => {
      const [{ clientX, clientY }] = event.touches;
      const pansDown = canvas.matches(":focus") && this.#bounds.height * this.view.k > this.#size.height + 1;
      isScroll ??= !pansDown && Math.abs(clientY - first.clientY) > Math.abs(clientX - first.clientX);
      if (isScroll) event.stopImmediatePropagation();
    };
    canvas.addEventListener("touchstart", onStart, options);
    canvas.addEventListener("touchmove", onMove, options);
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

  /** @type {(picture: import("../canvas/picture.js").Picture, size: Size, follow?: Point) => void} */
  frame({ bounds, readable = READABLE }, size, follow) {
    const key = JSON.stringify([bounds, readable, size, follow?.x, follow?.y]);
    if (key === this.#framedFor) return;
    const isNew = !this.#framedFor;
    this.#framedFor = key;
    this.#bounds = bounds;
    this.#size = size;
    const fit = scaleToFit(bounds, size);
    const { x, y } = isNew ? { x: Infinity, y: Infinity } : this.#destination;
    const k = this.#scaleIsChosen ? this.#destination.k : Math.max(readable * magnification(size), fit);
    this.#zoom.scaleExtent([Math.min(READABLE, fit) / 2, MAX_SCALE]);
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
    const change = clamp(k * factor, ...this.#zoom.scaleExtent()) / k;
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
    // The next gesture must start from here.
    select(this.#canvas).property("__zoom", zoomIdentity.translate(view.x, view.y).scale(view.k));
  }
}
