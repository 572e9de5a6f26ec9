/** @import { Box } from "./maths.js" */
/** @import { Sprite, Surface, TextStyle } from "./surface.js" */

/** In pixels. */
export const LEAST_TEXT = 10;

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

/** @type {(size: import("./maths.js").Size, radius: number) => string} path data for a box at the origin */
export function rounded({ width, height }, radius) {
  const r = Math.max(0, Math.min(radius, width / 2, height / 2));
  /** @type {(dx: number, dy: number) => string} */
  const corner = (dx, dy) => `a${r} ${r} 0 0 1 ${dx} ${dy}`;
  return `M${r} 0H${width - r}${corner(r, r)}V${height - r}${corner(-r, r)}H${r}${corner(-r, -r)}V${r}${corner(r, -r)}z`;
}

/** Every scene and diagram is drawn with this, and so can go on a canvas or into an SVG file. */
export class Pen {
  /** Pixels to one unit, under the transforms so far. */
  scale = 1;
  /** Smaller text is enlarged to this. A picture that the user can zoom sets it to 0. */
  leastText = LEAST_TEXT;
  #surface;
  #part;

  /**
   * @param {Surface} surface
   * @param {Box} [part] the only part of the picture to draw
   */
  constructor(surface, part) {
    this.#surface = surface;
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

  /** @param {() => void} draw whose transforms and clips end with it */
  #apart(draw) {
    const { scale } = this;
    this.#surface.save();
    draw();
    this.#surface.restore();
    this.scale = scale;
  }

  /** @type {(a: number, b: number, c: number, d: number, e?: number, f?: number) => void} until the `at` around it ends */
  transform(a, b, c, d, e = 0, f = 0) {
    this.#surface.transform(a, b, c, d, e, f);
    this.scale *= Math.sqrt(Math.abs(a * d - b * c));
  }

  /** @type {(x: number, y: number) => void} likewise */
  shift(x, y) {
    this.transform(1, 0, 0, 1, x, y);
  }

  /** @param {string} data of the shape that drawing is kept within, likewise */
  clip(data) {
    this.#surface.clip(data);
  }

  /** @type {(x: number, y: number, scale: number, draw: () => void, turn?: number) => void} */
  at(x, y, scale, draw, turn = 0) {
    const [along, across] = [scale * Math.cos(turn), scale * Math.sin(turn)];
    this.#apart(() => {
      this.transform(along, across, -across, along, x, y);
      draw();
    });
  }

  /** @type {(box: Box, radius: number, draw: () => void) => void} from the box's corner, and cut off at its edges */
  within(box, radius, draw) {
    this.at(box.x, box.y, 1, () => {
      this.clip(rounded(box, radius));
      draw();
    });
  }

  /**
   * Draws something, and then its mirror image.
   * @param {(side: number) => void} draw
   */
  mirrored(draw) {
    draw(1);
    this.#apart(() => {
      this.transform(-1, 0, 0, 1);
      draw(-1);
    });
  }

  /** @type {(opacity: number, draw: () => void) => void} */
  faded(opacity, draw) {
    if (opacity >= 1) draw();
    else if (opacity > 0)
      this.#apart(() => {
        this.#surface.fade(opacity);
        draw();
      });
  }

  /**
   * The outline goes under the fill, so overlapping parts of one path share a single silhouette.
   * @type {(data: string, colour: string, outline?: string, width?: number) => void}
   */
  fill(data, colour, outline, width = 1.6) {
    if (outline) this.line(data, outline, 2 * width);
    this.#surface.fill(data, colour);
  }

  /** @type {(data: string, colour: string, width: number) => void} */
  line(data, colour, width) {
    this.#surface.stroke(data, colour, width);
  }

  /** @type {(points: number[], colour: string, width: number, dashes?: number[]) => void} see {@link Surface} */
  curve(points, colour, width, dashes = []) {
    this.#surface.curve(points, colour, width, dashes);
  }

  /** @type {(x: number, y: number, radius: number, colour: string) => void} */
  dot(x, y, radius, colour) {
    this.card({ x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius }, radius, colour);
  }

  /** @type {(x: number, y: number, width: number, height: number, colour: string) => void} */
  rect(x, y, width, height, colour) {
    this.card({ x, y, width, height }, 0, colour);
  }

  /** @type {(box: Box, radius: number, colour: string, outline?: string) => void} */
  card(box, radius, colour, outline) {
    if (outline) this.at(box.x, box.y, 1, () => this.fill(rounded(box, radius), colour, outline, 1.2));
    else if (box.width > 0 && box.height > 0)
      this.#surface.box(box, Math.max(0, Math.min(radius, box.width / 2, box.height / 2)), colour);
  }

  /** @type {(sprite: Sprite, x: number, y: number, size: number) => void} by its centre */
  stamp(sprite, x, y, size) {
    this.#surface.stamp(sprite, x, y, size);
  }

  get hasPixels() {
    return Boolean(this.#surface.pixels);
  }

  /**
   * A layer that is made pixel by pixel, if the surface has any. The last one of each name is used again while its inputs stay the same.
   * @type {NonNullable<Surface["pixels"]>}
   */
  pixels(...layer) {
    this.#surface.pixels?.(...layer);
  }

  /** @type {(text: string, x: number, y: number, style: TextStyle) => void} `y` is the middle of the line */
  write(text, x, y, style) {
    if (!text || this.scale === 0) return;
    const size = Math.max(style.size, this.leastText / this.scale);
    // Browsers disagree on where "middle" is.
    this.#surface.write(text, x, y + size * 0.36, { ...style, size });
  }

  /**
   * Bold and centred, and squeezed if it is wider than `room`.
   * @type {(text: string | number, x: number, y: number, size: number, ink: string, room?: number) => void}
   */
  text(text, x, y, size, ink, room) {
    this.write(`${text}`, x, y, { size, ink, room, isBold: true, align: "center" });
  }
}
