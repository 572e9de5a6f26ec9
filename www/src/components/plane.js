import { html } from "lit";
import { freshContext } from "../canvas/context.js";
import { spotAt, spotTowards } from "../canvas/framing.js";
import { INKS } from "../canvas/inks.js";
import { Camera } from "./camera.js";
import { isShortcut } from "./controls.js";
import { iconButton } from "./icons.js";
import { define, REQUIRED, SizedPanel } from "./panel.js";
import css from "./plane.css?inline";

/** @import { Point } from "../canvas/maths.js" */
/** @import { Picture, Spot } from "../canvas/picture.js" */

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

/** A picture to pan, zoom and point at, by mouse, touch or keys. */
export class Plane extends SizedPanel {
  static properties = Object.fromEntries(
    ["picture", "follow", "subject", "label", "tool", "onPick", "onPreview"].map((name) => [
      name,
      { attribute: false },
    ]),
  );
  static css = css;
  /** @type {Camera} made with the canvas */
  #camera = REQUIRED;
  /** @type {string | undefined} the spot under the pointer or the keyboard's cursor */
  #cursorId;
  #spoken = "";
  #request = 0;

  constructor() {
    super();
    /** @type {Picture} */
    this.picture = REQUIRED;
    /** @type {Point | undefined} kept in view whenever it moves */
    this.follow = undefined;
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

  get #canvas() {
    return /** @type {HTMLCanvasElement} */ (this.querySelector("canvas"));
  }

  get #cursor() {
    return this.#cursorId === undefined
      ? undefined
      : this.picture.spots.find(({ id }) => id === this.#cursorId);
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
    if (changed.has("subject")) this.#camera.reset();
    if (!this.canDraw) return;
    this.#camera.frame(this.picture, this.size, this.follow);
    this.repaint();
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
    const context = freshContext(this.#canvas, this.size);
    context.transform(k, 0, 0, k, x, y);
    context.save();
    const visible = { x: -x / k, y: -y / k, width: this.size.width / k, height: this.size.height / k };
    this.picture.draw(context, visible, k);
    context.restore();
    const cursor = this.#cursor;
    if (!cursor) return;
    context.beginPath();
    const [width, height] = [cursor.width + 10, cursor.height + 10];
    context.roundRect(cursor.x - width / 2, cursor.y - height / 2, width, height, 11);
    context.strokeStyle = INKS[this.theme].ink;
    context.lineWidth = 1.5 / k;
    context.stroke();
  }

  dropCursor() {
    this.#setCursor(undefined);
  }

  /** @param {MouseEvent} event */
  #spotUnder({ offsetX, offsetY }) {
    const { x, y, k } = this.#camera.view;
    return spotAt(this.picture.spots, { x: (offsetX - x) / k, y: (offsetY - y) / k }, TAP_SLACK_PIXELS / k);
  }

  /** @param {Spot | undefined} spot */
  #setCursor(spot) {
    if (spot?.id === this.#cursorId) return;
    this.#cursorId = spot?.id;
    this.#canvas.classList.toggle("pointing", Boolean(spot && this.onPick));
    this.onPreview?.(spot);
    this.repaint();
  }

  /** @param {Spot | undefined} spot */
  #pick(spot) {
    if (spot) this.onPick?.(spot);
  }

  /** @param {Point} way */
  #moveCursor(way) {
    const { spots, describe } = this.picture;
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
