import { select } from "d3-selection";
import { zoom, zoomIdentity } from "d3-zoom";
import { html } from "lit";
import { mix } from "../../puzzles/drawing/maths.js";
import { prefersStillness } from "../../session/playhead.js";
import { freshContext } from "./canvas.js";
import { framed, READABLE, scaleToFit, spotAt, spotTowards } from "./framing.js";
import { iconButton } from "./icons.js";
import { INKS } from "./inks.js";
import { define, REQUIRED, SizedPanel } from "./panel.js";
import css from "./plane.css?inline";

/** @import { Point } from "../../puzzles/drawing/maths.js" */
/** @import { View } from "./framing.js" */
/** @import { Picture, Spot } from "./picture.js" */

/** @type {Record<string, Point>} */
const ARROWS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const ZOOM_STEP = 1.4;
const MAX_SCALE = 4;
const PAN_PIXELS = 60;
const TAP_SLACK_PIXELS = 22;
const GLIDE_SHARE = 0.25;

/** A picture to pan, zoom and point at, by mouse, touch or keys. */
export class Plane extends SizedPanel {
  static properties = Object.fromEntries(
    ["picture", "follow", "subject", "label", "onPick", "onPreview"].map((name) => [
      name,
      { attribute: false },
    ]),
  );
  static css = css;
  /** @type {View} */
  #view = { x: 0, y: 0, k: 1 };
  /** @type {View | undefined} where the view is gliding to */
  #goal;
  /** Until the reader chooses a scale, it follows the picture's size. */
  #scaleIsChosen = false;
  #framedFor = "";
  /** @type {string | undefined} the spot under the pointer or the keyboard's cursor */
  #cursorId;
  #spoken = "";
  #request = 0;
  #zoom = /** @type {import("d3-zoom").ZoomBehavior<HTMLCanvasElement, unknown>} */ (zoom())
    .clickDistance(5)
    .filter((event) => this.#claims(event))
    .on("zoom", ({ transform, sourceEvent }) => {
      if (!sourceEvent) return;
      this.#scaleIsChosen ||= transform.k !== this.#view.k;
      this.#view = transform;
      this.#goal = undefined;
      this.repaint();
    });

  constructor() {
    super();
    /** @type {Picture} */
    this.picture = REQUIRED;
    /** @type {Point | undefined} kept in view whenever it moves */
    this.follow = undefined;
    /** @type {unknown} a new one is framed afresh */
    this.subject = undefined;
    this.label = "";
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
        @pointermove=${(/** @type {PointerEvent} */ event) => event.pointerType === "mouse" && this.#point(this.#spotUnder(event))}
        @pointerleave=${() => this.#point(undefined)}
        @blur=${() => this.#point(undefined)}
        @keydown=${this.#onKey}
      ></canvas>
      <div class="zoom">
        ${iconButton("minus", plane.zoomOut, () => this.#zoomBy(1 / ZOOM_STEP))}
        ${iconButton("plus", plane.zoomIn, () => this.#zoomBy(ZOOM_STEP))}
        ${iconButton("fit", plane.fit, () => this.#showAll())}
      </div>
      <span class="unseen" aria-live="polite">${this.#spoken}</span>`;
  }

  firstUpdated() {
    select(this.#canvas).call(this.#zoom).on("dblclick.zoom", null);
  }

  /** @param {import("lit").PropertyValues} changed */
  updated(changed) {
    if (changed.has("subject")) [this.#scaleIsChosen, this.#framedFor] = [false, ""];
    if (!this.canDraw) return;
    const { bounds, readable = READABLE } = this.picture;
    const reason = JSON.stringify([bounds, readable, this.size, this.follow?.x, this.follow?.y]);
    if (reason !== this.#framedFor) {
      const isNew = !this.#framedFor;
      const from = isNew ? { x: Infinity, y: Infinity, k: 1 } : (this.#goal ?? this.#view);
      const k = this.#scaleIsChosen ? from.k : Math.max(readable, scaleToFit(bounds, this.size));
      this.#look(framed({ x: from.x, y: from.y, k }, bounds, this.size, this.follow), isNew);
      this.#framedFor = reason;
    }
    this.#zoom.scaleExtent([Math.min(READABLE, scaleToFit(bounds, this.size)) / 2, MAX_SCALE]);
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
    this.#glide();
    const { x, y, k } = this.#view;
    const context = freshContext(this.#canvas, this.size);
    context.transform(k, 0, 0, k, x, y);
    context.save();
    this.picture.draw(
      context,
      { x: -x / k, y: -y / k, width: this.size.width / k, height: this.size.height / k },
      k,
    );
    context.restore();
    const cursor = this.#cursor;
    if (!cursor) return;
    context.beginPath();
    context.roundRect(
      cursor.x - cursor.width / 2 - 5,
      cursor.y - cursor.height / 2 - 5,
      cursor.width + 10,
      cursor.height + 10,
      11,
    );
    context.strokeStyle = INKS[this.theme].ink;
    context.lineWidth = 1.5 / k;
    context.stroke();
  }

  #glide() {
    const [view, goal] = [this.#view, this.#goal];
    if (!goal) return;
    const isNear = Math.hypot(goal.x - view.x, goal.y - view.y) < 1 && Math.abs(goal.k / view.k - 1) < 0.002;
    const [x, y, k] = /** @type {const} */ (["x", "y", "k"]).map((part) =>
      mix(view[part], goal[part], isNear ? 1 : GLIDE_SHARE),
    );
    this.#setView({ x, y, k });
    if (isNear) this.#goal = undefined;
    else this.repaint();
  }

  /** @param {View} view */
  #setView(view) {
    this.#view = view;
    // The next gesture must start from here.
    select(this.#canvas).property("__zoom", zoomIdentity.translate(view.x, view.y).scale(view.k));
  }

  /** @param {View} view */
  #look(view, atOnce = false) {
    this.#goal = view;
    if (atOnce || prefersStillness()) this.#setView(view);
    this.repaint();
  }

  /** @param {number} factor */
  #zoomBy(factor) {
    const { x, y, k } = this.#goal ?? this.#view;
    const [least, most] = this.#zoom.scaleExtent();
    const change = Math.max(least, Math.min(most, k * factor)) / k;
    const [middleX, middleY] = [this.size.width / 2, this.size.height / 2];
    this.#scaleIsChosen = true;
    const view = { x: mix(middleX, x, change), y: mix(middleY, y, change), k: k * change };
    this.#look(framed(view, this.picture.bounds, this.size));
  }

  #showAll() {
    const { bounds } = this.picture;
    this.#scaleIsChosen = true;
    this.#look(framed({ x: 0, y: 0, k: scaleToFit(bounds, this.size) }, bounds, this.size));
  }

  /**
   * Scrolling past the picture must not be caught by it: the wheel needs Ctrl or focus, and one
   * finger pans only a picture that has been tapped.
   * @param {MouseEvent | TouchEvent} event
   */
  #claims(event) {
    const isFocused = this.#canvas.matches(":focus");
    if ("touches" in event) return isFocused || event.touches.length > 1;
    return event.type === "wheel" ? event.ctrlKey || isFocused : !event.button;
  }

  /** @param {MouseEvent} event */
  #spotUnder({ offsetX, offsetY }) {
    const { x, y, k } = this.#view;
    return spotAt(this.picture.spots, { x: (offsetX - x) / k, y: (offsetY - y) / k }, TAP_SLACK_PIXELS / k);
  }

  /** @param {Spot | undefined} spot */
  #point(spot) {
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
    const { spots, bounds, describe } = this.picture;
    const cursor = this.#cursor;
    const from = cursor ?? (this.follow && spotAt(spots, this.follow, Number.MAX_VALUE)) ?? spots[0];
    const spot = from && (spotTowards(spots, from, way) ?? from);
    if (!spot) return;
    this.#point(spot);
    this.#spoken = describe(spot);
    this.#look(framed(this.#goal ?? this.#view, bounds, this.size, spot));
    this.requestUpdate();
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const { key } = event;
    const way = ARROWS[key];
    const { x, y, k } = this.#goal ?? this.#view;
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (way && event.shiftKey) this.#look({ x: x - way.x * PAN_PIXELS, y: y - way.y * PAN_PIXELS, k });
    else if (way) this.#moveCursor(way);
    else if (key === "Enter" || key === " ") this.#pick(this.#cursor);
    else if (key === "+" || key === "=") this.#zoomBy(ZOOM_STEP);
    else if (key === "-") this.#zoomBy(1 / ZOOM_STEP);
    else if (key === "0") this.#showAll();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }
}

define("hop-plane", Plane);
