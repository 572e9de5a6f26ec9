/** @import { Box } from "./maths.js" */

const MAX_PATHS = 600;

/** @type {Map<string, Path2D>} */
const paths = new Map();

/**
 * Parses SVG path data once. Scenery depends on the box, so resizing must not grow the cache for ever.
 * @param {string} data
 */
function path(data) {
  let parsed = paths.get(data);
  if (!parsed) {
    if (paths.size >= MAX_PATHS) paths.clear();
    parsed = new Path2D(data);
    paths.set(data, parsed);
  }
  return parsed;
}

/**
 * Path data for an ellipse, clockwise so that it merges with other clockwise shapes.
 * @type {(x: number, y: number, rx: number, ry?: number) => string}
 */
export const oval = (x, y, rx, ry = rx) =>
  `M${x - rx} ${y}a${rx} ${ry} 0 0 1 ${2 * rx} 0a${rx} ${ry} 0 0 1 ${-2 * rx} 0z`;

/**
 * Path data for two ellipses, one either side of the middle.
 * @type {typeof oval}
 */
export const pair = (x, y, rx, ry) => oval(-x, y, rx, ry) + oval(x, y, rx, ry);

/** Flat, outlined shapes from SVG path data. */
export class Pen {
  #part;

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Box} [part] the only part of the picture to draw
   */
  constructor(context, part) {
    this.context = context;
    this.#part = part;
  }

  /** @type {(box: Box) => boolean} whether a box meets the part being drawn */
  shows({ x, y, width, height }) {
    const part = this.#part;
    return (
      !part ||
      (x < part.x + part.width && part.x < x + width && y < part.y + part.height && part.y < y + height)
    );
  }

  /** @type {(x: number, y: number, scale: number, draw: () => void, turn?: number) => void} */
  at(x, y, scale, draw, turn = 0) {
    const { context } = this;
    context.save();
    context.translate(x, y);
    context.rotate(turn);
    context.scale(scale, scale);
    draw();
    context.restore();
  }

  /**
   * Draws something, and then its mirror image.
   * @param {(side: number) => void} draw
   */
  mirrored(draw) {
    for (const side of [1, -1]) {
      draw(side);
      this.context.scale(-1, 1);
    }
  }

  /** @type {(opacity: number, draw: () => void) => void} */
  faded(opacity, draw) {
    if (opacity <= 0) return;
    const before = this.context.globalAlpha;
    this.context.globalAlpha *= opacity;
    draw();
    this.context.globalAlpha = before;
  }

  /**
   * The outline goes under the fill, so overlapping parts of one path share a single silhouette.
   * @type {(data: string, colour: string, outline?: string, width?: number) => void}
   */
  fill(data, colour, outline, width = 1.6) {
    if (outline) this.line(data, outline, 2 * width);
    this.context.fillStyle = colour;
    this.context.fill(path(data));
  }

  /** @type {(data: string, colour: string, width: number) => void} */
  line(data, colour, width) {
    this.context.strokeStyle = colour;
    this.context.lineWidth = width;
    this.context.stroke(path(data));
  }

  /** @type {(x: number, y: number, radius: number, colour: string) => void} */
  dot(x, y, radius, colour) {
    this.context.fillStyle = colour;
    this.context.beginPath();
    this.context.arc(x, y, radius, 0, 2 * Math.PI);
    this.context.fill();
  }

  /** @type {(x: number, y: number, width: number, height: number, colour: string) => void} */
  rect(x, y, width, height, colour) {
    this.context.fillStyle = colour;
    this.context.fillRect(x, y, width, height);
  }

  /** @type {(box: Box, radius: number, colour: string, outline?: string) => void} */
  card({ x, y, width, height }, radius, colour, outline) {
    const r = Math.min(radius, width / 2, height / 2);
    /** @type {(dx: number, dy: number) => string} */
    const corner = (dx, dy) => `a${r} ${r} 0 0 1 ${dx} ${dy}`;
    const data = `M${r} 0H${width - r}${corner(r, r)}V${height - r}${corner(-r, r)}H${r}${corner(-r, -r)}V${r}${corner(r, -r)}z`;
    this.at(x, y, 1, () => this.fill(data, colour, outline, 1.2));
  }

  /**
   * Centred text, squeezed if it is wider than `room`.
   * @type {(text: string | number, x: number, y: number, size: number, colour: string, room?: number) => void}
   */
  text(text, x, y, size, colour, room = 999) {
    const { context } = this;
    context.font = `700 ${size}px system-ui,sans-serif`;
    context.textAlign = "center";
    // Browsers disagree on where "middle" is.
    context.textBaseline = "alphabetic";
    context.fillStyle = colour;
    context.fillText(String(text), x, y + size * 0.36, room);
  }
}

/**
 * Draws inside a box at the origin, and leaves the context as it was.
 * @param {CanvasRenderingContext2D} context
 * @param {{ width: number, height: number }} box
 * @param {(pen: Pen) => void} draw
 * @param {Box} [part]
 */
export function paint(context, { width, height }, draw, part) {
  context.save();
  context.beginPath();
  context.rect(0, 0, width, height);
  context.clip();
  context.lineCap = context.lineJoin = "round";
  draw(new Pen(context, part));
  context.restore();
}
