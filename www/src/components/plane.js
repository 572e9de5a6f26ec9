import { html } from "lit";
import { penFor } from "../canvas/on-canvas.js";
import { Camera } from "./camera.js";
import { isShortcut } from "./controls.js";
import { iconButton } from "./icons.js";
import { REQUIRED, SizedPanel } from "./panel.js";
import css from "./plane.css?inline";

/** @import { Point } from "../canvas/maths.js" */
/** @import { Framing, View } from "../diagram/framing.js" */

/**
 * What each kind of plane adds.
 * @template Spot
 * @typedef {object} Picture
 * @property {Framing} framing
 * @property {string} [alternative] what it shows, in words
 * @property {(view: View) => void} paintView
 * @property {(point: Point, view: View, slack: number) => Spot | undefined} spotAt on screen, within so many pixels
 * @property {(way: Point) => Spot | undefined} spotTowards from the cursor
 * @property {(spot: Spot) => Point} pointOf within the framing's bounds
 */

/** @type {Record<string, Point>} */
const ARROWS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const PAN_PIXELS = 60;
const TAP_SLACK_PIXELS = 22;

/**
 * A picture to pan, zoom and point at, by mouse, touch or keys. A subclass makes it a {@link Picture}.
 * @template {{ id: string }} Spot
 */
export class Plane extends SizedPanel {
  /** @type {import("lit").PropertyDeclarations} */
  static properties = Object.fromEntries(
    ["subject", "label", "describe", "tool", "onPick", "onPreview"].map((name) => [
      name,
      { attribute: false },
    ]),
  );
  static css = css;
  /** @type {Camera} made with the canvas */
  #camera = REQUIRED;
  /** @type {Spot | undefined} under the pointer, or where the keys have got to */
  cursor;
  #spoken = "";
  #request = 0;

  constructor() {
    super();
    /** @type {(spot: Spot) => string} what a screen reader says there */
    this.describe = REQUIRED;
    /** @type {unknown} a new one is framed afresh */
    this.subject = undefined;
    this.label = "";
    /** @type {unknown} shown after the zoom buttons */
    this.tool = undefined;
    /** @type {((spot: Spot) => void) | undefined} */
    this.onPick = undefined;
    /** @type {((spot: Spot | undefined) => void) | undefined} */
    this.onPreview = undefined;
  }

  get #picture() {
    return /** @type {Picture<Spot>} */ (/** @type {unknown} */ (this));
  }

  get #canvas() {
    return /** @type {HTMLCanvasElement} */ (this.querySelector("canvas"));
  }

  /** The one that it has, or is gliding to. */
  get view() {
    return this.#camera.destination;
  }

  render() {
    const { plane } = this.t;
    const label = [`${this.label}.`, this.#picture.alternative, plane.keys].filter(Boolean).join(" ");
    return html`<canvas
        tabindex="0"
        role="application"
        aria-label=${label}
        @click=${(/** @type {MouseEvent} */ event) => this.#pick(this.#spotUnder(event))}
        @pointermove=${(/** @type {PointerEvent} */ event) => event.pointerType === "mouse" && this.#setCursor(event.buttons ? undefined : this.#spotUnder(event))}
        @pointerleave=${() => this.dropCursor()}
        @blur=${() => this.dropCursor()}
        @keydown=${this.#onKey}
      ></canvas>
      <div class="zoom">
        ${iconButton("minus", plane.zoomOut, () => this.#zoom(-1))}
        ${iconButton("plus", plane.zoomIn, () => this.#zoom(1))}
        ${iconButton("fit", plane.fit, () => this.#camera.showAll())}
        ${this.tool}
      </div>
      <span class="unseen" aria-live="polite">${this.#spoken}</span>`;
  }

  firstUpdated() {
    this.classList.add("plane");
    this.#camera = new Camera(this.#canvas, () => this.repaint());
  }

  /** @param {import("lit").PropertyValues} changed */
  updated(changed) {
    if (changed.has("subject")) {
      this.#camera.reset();
      this.cursor = undefined;
    }
    if (!this.canDraw) return;
    this.#camera.frame(this.#picture.framing, this.size);
    this.repaint();
  }

  /** Its size never depends on its picture, so it is drawn in this very frame. */
  resized() {
    if (!this.hasUpdated || !this.canDraw) return;
    this.#camera.frame(this.#picture.framing, this.size);
    this.#paint();
  }

  /** Draws the picture again in the next frame. */
  repaint() {
    this.#request ||= requestAnimationFrame(() => {
      this.#request = 0;
      if (this.hasUpdated && this.canDraw) this.#paint();
    });
  }

  #paint() {
    this.#camera.glide();
    this.classList.toggle("whole", this.#camera.showsAllUnaided);
    this.#picture.paintView(this.#camera.view);
  }

  /** @param {number} [density] clears the canvas */
  newPen(density) {
    return Object.assign(penFor(this.#canvas, this.size, density), { leastText: 0 });
  }

  dropCursor() {
    this.#setCursor(undefined);
  }

  /** @param {MouseEvent} event */
  #spotUnder({ offsetX: x, offsetY: y }) {
    return this.#picture.spotAt({ x, y }, this.#camera.view, TAP_SLACK_PIXELS);
  }

  /** @param {Spot | undefined} spot */
  #setCursor(spot) {
    if (spot?.id === this.cursor?.id) return;
    this.cursor = spot;
    this.#canvas.classList.toggle("pointing", Boolean(spot && this.onPick));
    this.onPreview?.(spot);
    this.repaint();
  }

  /** @param {Spot | undefined} spot */
  #pick(spot) {
    if (spot) this.onPick?.(spot);
  }

  /** @param {1 | -1} way */
  #zoom(way) {
    this.#camera.zoomBy(way, this.#picture.framing.focusAt);
  }

  /** @param {Point} way */
  #moveCursor(way) {
    const spot = this.#picture.spotTowards(way);
    if (!spot) return;
    this.#setCursor(spot);
    this.#spoken = this.describe(spot);
    this.#camera.reveal(this.#picture.pointOf(spot));
    this.requestUpdate();
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const { key } = event;
    const way = ARROWS[key];
    if (isShortcut(event)) return;
    if (way && event.shiftKey) this.#camera.panBy(way.x * PAN_PIXELS, way.y * PAN_PIXELS);
    else if (way) this.#moveCursor(way);
    else if (key === "Enter" || key === " ") this.#pick(this.cursor);
    else if (key === "+" || key === "=") this.#zoom(1);
    else if (key === "-") this.#zoom(-1);
    else if (key === "0") this.#camera.showAll();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }
}
