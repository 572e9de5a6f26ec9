import { html } from "lit";
import { INKS } from "../canvas/inks.js";
import { penFor } from "../canvas/on-canvas.js";
import { rounded } from "../canvas/pen.js";
import { spotAt, spotTowards } from "../diagram/framing.js";
import { glide } from "../diagram/glide.js";
import { around, paint } from "../diagram/paint.js";
import { Camera } from "./camera.js";
import { isShortcut } from "./controls.js";
import { iconButton } from "./icons.js";
import { define, REQUIRED, SizedPanel } from "./panel.js";
import css from "./plane.css?inline";
import { prefersStillness } from "./system.js";

/** @import { Point } from "../canvas/maths.js" */
/** @import { Card, Drawing } from "../diagram/drawing.js" */

/** @type {Record<string, Point>} */
const ARROWS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const ZOOM_STEP = 1.4;
const PAN_PIXELS = 60;
const TAP_SLACK_PIXELS = 22;

/** A drawing to pan, zoom and point at, by mouse, touch or keys. */
export class Plane extends SizedPanel {
  static properties = Object.fromEntries(
    ["drawing", "readable", "follow", "subject", "label", "describe", "tool", "onPick", "onPreview"].map(
      (name) => [name, { attribute: false }],
    ),
  );
  static css = css;
  /** @type {Camera} made with the canvas */
  #camera = REQUIRED;
  /** @type {string | undefined} the spot under the pointer or the keyboard's cursor */
  #cursorId;
  #spoken = "";
  #request = 0;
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
    /** @type {(card: Card) => string} what a screen reader says at a state */
    this.describe = REQUIRED;
    /** @type {Point | undefined} kept in view whenever it moves */
    this.follow = undefined;
    /** @type {unknown} a new one is framed afresh, and within one the cards glide */
    this.subject = undefined;
    this.label = "";
    /** @type {unknown} shown after the zoom buttons */
    this.tool = undefined;
    /** @type {((spot: Card) => void) | undefined} */
    this.onPick = undefined;
    /** @type {((spot: Card | undefined) => void) | undefined} */
    this.onPreview = undefined;
  }

  get #canvas() {
    return /** @type {HTMLCanvasElement} */ (this.querySelector("canvas"));
  }

  get #spots() {
    return this.drawing.cards.filter(({ state }) => state);
  }

  get #cursor() {
    return this.#cursorId === undefined ? undefined : this.#spots.find(({ id }) => id === this.#cursorId);
  }

  render() {
    const { plane } = this.t;
    return html`<canvas
        tabindex="0"
        role="application"
        aria-label="${this.label}. ${plane.keys}"
        @click=${(/** @type {MouseEvent} */ event) => this.#pick(this.#spotUnder(event))}
        @pointermove=${(/** @type {PointerEvent} */ event) => event.pointerType === "mouse" && this.#setCursor(this.#spotUnder(event))}
        @pointerleave=${() => this.#setCursor(undefined)}
        @blur=${() => this.#setCursor(undefined)}
        @keydown=${this.#onKey}
      ></canvas>
      <div class="zoom">
        ${iconButton("minus", plane.zoomOut, () => this.#camera.zoomBy(1 / ZOOM_STEP))}
        ${iconButton("plus", plane.zoomIn, () => this.#camera.zoomBy(ZOOM_STEP))}
        ${iconButton("fit", plane.fit, () => this.#camera.showAll())}
        ${this.tool}
      </div>
      <span class="unseen" aria-live="polite">${this.#spoken}</span>`;
  }

  firstUpdated() {
    this.#camera = new Camera(this.#canvas, () => this.repaint());
  }

  /** @param {import("lit").PropertyValues} changed */
  updated(changed) {
    if (changed.has("subject")) {
      this.#camera.reset();
      this.#painted = undefined;
    }
    if (changed.has("drawing")) {
      const glides = !prefersStillness();
      this.#gliding = glides ? glide(this.drawing, this.#painted) : undefined;
      this.#glideBegan = performance.now();
    }
    if (!this.canDraw) return;
    this.#camera.frame(this.drawing.bounds, this.readable, this.size, this.follow);
    this.repaint();
  }

  /** Its size never depends on its picture, so it is drawn in this very frame. */
  resized() {
    if (!this.hasUpdated || !this.canDraw) return;
    this.#camera.frame(this.drawing.bounds, this.readable, this.size, this.follow);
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
    const { x, y, k } = this.#camera.view;
    const pen = penFor(this.#canvas, this.size);
    pen.leastText = 0;
    pen.transform(k, 0, 0, k, x, y);
    this.#painted = this.#gliding?.(performance.now() - this.#glideBegan) ?? this.drawing;
    paint(pen, this.#painted, {
      x: -x / k,
      y: -y / k,
      width: this.size.width / k,
      height: this.size.height / k,
    });
    if (this.#painted !== this.drawing) this.repaint();
    const ring = this.#cursor && around(this.#cursor, 5);
    if (ring) pen.at(ring.x, ring.y, 1, () => pen.line(rounded(ring, 11), INKS[this.theme].ink, 1.5 / k));
  }

  dropCursor() {
    this.#setCursor(undefined);
  }

  /** @param {MouseEvent} event */
  #spotUnder({ offsetX, offsetY }) {
    const { x, y, k } = this.#camera.view;
    return spotAt(this.#spots, { x: (offsetX - x) / k, y: (offsetY - y) / k }, TAP_SLACK_PIXELS / k);
  }

  /** @param {Card | undefined} spot */
  #setCursor(spot) {
    if (spot?.id === this.#cursorId) return;
    this.#cursorId = spot?.id;
    this.#canvas.classList.toggle("pointing", Boolean(spot && this.onPick));
    this.onPreview?.(spot);
    this.repaint();
  }

  /** @param {Card | undefined} spot */
  #pick(spot) {
    if (spot) this.onPick?.(spot);
  }

  /** @param {Point} way */
  #moveCursor(way) {
    const [spots, { describe }] = [this.#spots, this];
    const cursor = this.#cursor;
    const from = cursor ?? (this.follow && spotAt(spots, this.follow, Number.MAX_VALUE)) ?? spots[0];
    const spot = from && (spotTowards(spots, from, way) ?? from);
    if (!spot) return;
    this.#setCursor(spot);
    this.#spoken = describe(spot);
    this.#camera.reveal(spot);
    this.requestUpdate();
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const { key } = event;
    const way = ARROWS[key];
    if (isShortcut(event)) return;
    if (way && event.shiftKey) this.#camera.panBy(way.x * PAN_PIXELS, way.y * PAN_PIXELS);
    else if (way) this.#moveCursor(way);
    else if (key === "Enter" || key === " ") this.#pick(this.#cursor);
    else if (key === "+" || key === "=") this.#camera.zoomBy(ZOOM_STEP);
    else if (key === "-") this.#camera.zoomBy(1 / ZOOM_STEP);
    else if (key === "0") this.#camera.showAll();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }
}

define("hop-plane", Plane);
