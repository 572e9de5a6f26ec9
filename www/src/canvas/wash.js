// Marks by the hundred thousand. A canvas would take seconds to stroke them one by one, so they are added up
// in an array of pixels, where a ribbon far thinner than a pixel still counts. An SVG file gets them as a few long paths.
import { clamp, mix, range } from "./maths.js";

/** @import { Box } from "./maths.js" */
/** @import { Pen } from "./pen.js" */

/**
 * @typedef {object} Wash
 * @property {Box} box its marks are placed from this corner
 * @property {unknown[]} inputs while these stay the same, so do its marks
 */
/** @typedef {(x: number, y: number, slope: number, toX: number, toY: number, toSlope: number, width: number) => void} Ribbon to the right; a slope is the fall over its whole length */
/** @typedef {{ ink: string, radius: number, isSquare?: boolean, hole?: string }} DotStyle `hole` fills its middle, if it is large enough */
/** @typedef {(style: DotStyle) => (x: number, y: number) => void} Dots */

/** Steps of the table of tones for each layer of ink, and how many layers it goes up to. */
const TONES = { steps: 256, layers: 4 };
/** How fast ink becomes opaque as it builds up. */
const OPACITY = 1.5;
const RING = { leastRadius: 2.4, inside: 0.5 };

/** Shared, since a new one for each frame would keep the garbage collector busy. */
let sums = new Float32Array(0);
/** @type {WeakMap<string[], Uint32Array>} */
const tables = new WeakMap();

/** @param {string} ink such as #e8a020 */
const channelsOf = (ink) => [1, 3, 5].map((at) => Number.parseInt(ink.slice(at, at + 2), 16));

/** @type {(channels: number[], opacity: number) => number} */
const pixelOf = ([red, green, blue], opacity) =>
  (red | (green << 8) | (blue << 16) | (Math.round(255 * opacity) << 24)) >>> 0;

/** @param {number} value */
const short = (value) => Math.round(10 * value) / 10;

/** @type {(y: number, slope: number, toY: number, toSlope: number, t: number) => number} where a ribbon is, part of the way along */
export const ribbonAt = (y, slope, toY, toSlope, t) =>
  y + t * (slope + t * (3 * (toY - y) - 2 * slope - toSlope + t * (2 * (y - toY) + slope + toSlope)));

/**
 * Each column of pixels gets a ribbon's ink where it begins, and loses it where it ends, so a steep one costs no more.
 * @type {(width: number, height: number, scale: number) => Ribbon}
 */
const ribbonAdder = (width, height, scale) => (x, y, slope, toX, toY, toSlope, thickness) => {
  const changes = sums;
  const left = x * scale;
  const length = toX * scale - left;
  const end = Math.min(left + length, width);
  // `ribbonAt`, with its coefficients worked out once.
  const a = scale * (2 * (y - toY) + slope + toSlope);
  const b = scale * (3 * (toY - y) - 2 * slope - toSlope);
  const c = scale * slope;
  const d = scale * y;
  const step = 1 / length;
  const thick = scale * thickness;
  let at = Math.max(left, 0);
  let from = scale * ribbonAt(y, slope, toY, toSlope, (at - left) * step);
  for (let column = at | 0; at < end; column++) {
    const next = Math.min(column + 1, end);
    const t = (next - left) * step;
    const to = d + t * (c + t * (b + t * a));
    const across = next - at;
    const fall = to - from;
    const area = thick * Math.sqrt(across * across + fall * fall);
    const span = Math.max(1, Math.abs(fall), area / across);
    const top = Math.max(0, (from + to - span) / 2);
    const bottom = Math.min(height, (from + to + span) / 2);
    if (top < bottom) {
      const ink = area / span;
      const first = (top | 0) * width + column;
      const last = (bottom | 0) * width + column;
      const late = ink * (top - (top | 0));
      const over = ink * (bottom - (bottom | 0));
      changes[first] += ink - late;
      changes[first + width] += late;
      changes[last] -= ink - over;
      changes[last + width] -= over;
    }
    at = next;
    from = to;
  }
};

/** @type {(inks: string[]) => Uint32Array} */
function tonesOf(inks) {
  const [thin, thick] = inks.map(channelsOf);
  return Uint32Array.from(range(TONES.steps * TONES.layers), (step) => {
    const layers = step / TONES.steps;
    const depth = clamp((layers - 0.25) / 1.5, 0, 1);
    const channels = thin.map((value, index) => Math.round(mix(value, thick[index], depth)));
    return pixelOf(channels, 1 - Math.exp(-OPACITY * layers * (1 + layers)));
  });
}

/** @type {(pen: Pen, wash: Wash, inks: [thin: string, thick: string], draw: (ribbon: Ribbon) => void) => void} */
export function washRibbons(pen, { box, inputs }, inks, draw) {
  if (pen.hasPixels)
    return pen.pixels(box, "ribbons", inputs, (pixels, width, height) => {
      const length = width * (height + 2);
      sums = sums.length < length ? new Float32Array(length) : sums.fill(0, 0, length);
      draw(ribbonAdder(width, height, width / box.width));
      const [changes, tones] = [sums, tables.get(inks) ?? tonesOf(inks)];
      tables.set(inks, tones);
      const darkest = tones.length - 1;
      for (let at = 0; at < pixels.length; at++) {
        const layers = changes[at];
        changes[at + width] += layers;
        // Less is what rounding has left over.
        if (layers > 0.002) pixels[at] = tones[Math.min(darkest, (layers * TONES.steps + 1) | 0)];
      }
    });
  /** @type {Map<number, string>} */
  const byWidth = new Map();
  draw((x, y, slope, toX, toY, toSlope, width) => {
    const [near, length] = [Math.max(0.02, 2 ** (Math.round(3 * Math.log2(width)) / 3)), toX - x];
    const curve = [length / 3, slope / 3, (2 * length) / 3, toY - y - toSlope / 3, length, toY - y];
    byWidth.set(near, `${byWidth.get(near) ?? ""}M${short(x)} ${short(y)}c${curve.map(short).join(" ")}`);
  });
  pen.at(box.x, box.y, 1, () => {
    for (const [width, data] of [...byWidth].sort(([a], [b]) => a - b))
      pen.line(data, inks[Number(width > 1)], width);
  });
}

/** @type {(style: DotStyle, scale: number) => { side: number, stamp: Uint32Array }} */
function stampOf({ ink, radius, isSquare, hole }, scale) {
  const reach = radius * scale;
  const side = Math.max(1, Math.round(2 * reach) + (reach > 1.2 ? 1 : 0));
  const [outer, inner] = [ink, radius >= RING.leastRadius && hole ? hole : ink].map(channelsOf);
  const stamp = Uint32Array.from(range(side * side), (at) => {
    const [x, y] = [at % side, Math.floor(at / side)].map((place) => Math.abs(place - (side - 1) / 2));
    const distance = isSquare ? 1.12 * Math.max(x, y) : Math.hypot(x, y);
    const rim = clamp(distance - RING.inside * reach + 0.5, 0, 1);
    const channels = inner.map((value, index) => Math.round(mix(value, outer[index], rim)));
    return pixelOf(
      channels,
      side > 2 ? clamp(reach - distance + 0.5, 0, 1) : Math.min(1, (Math.PI * reach * reach) / side / side),
    );
  });
  return { side, stamp };
}

/** @type {(pixels: Uint32Array, width: number, height: number, scale: number) => Dots} */
const dotStamper = (pixels, width, height, scale) => (style) => {
  const { side, stamp } = stampOf(style, scale);
  const back = (side - 1) / 2;
  return (x, y) => {
    const left = Math.floor(x * scale - back);
    const top = Math.floor(y * scale - back);
    if (left < 0 || top < 0 || left + side > width || top + side > height) return;
    for (let row = 0, from = 0; row < side; row++)
      for (let at = (top + row) * width + left, end = at + side; at < end; at++) {
        const pixel = stamp[from++];
        const under = pixels[at];
        const opacity = pixel >>> 24;
        // Specks of one ink build up. Of two inks the later wins, except at its faint edge.
        if ((pixel ^ under) << 8 === 0)
          pixels[at] = (pixel & 0xffffff) | (Math.min(255, opacity + (under >>> 24)) << 24);
        else if (opacity >= Math.min(128, under >>> 24)) pixels[at] = pixel;
      }
  };
};

/** @type {(pen: Pen, wash: Wash, draw: (dots: Dots) => void) => void} later dots lie over earlier ones */
export function washDots(pen, { box, inputs }, draw) {
  if (pen.hasPixels)
    return pen.pixels(box, "dots", inputs, (pixels, width, height) =>
      draw(dotStamper(pixels, width, height, width / box.width)),
    );
  /** @type {Map<DotStyle, Set<string>>} */
  const byStyle = new Map();
  draw((style) => {
    const places = new Set();
    byStyle.set(style, places);
    // Specks that share a pixel are one.
    const round = style.radius < 1 ? Math.round : short;
    return (x, y) => void places.add(`${round(x)} ${round(y)}`);
  });
  pen.at(box.x, box.y, 1, () => {
    for (const [{ ink, radius, isSquare, hole }, places] of byStyle) {
      if (places.size === 0) continue;
      /** @param {string} shape */
      const at = (shape) => `M${[...places].join(`${shape}M`)}${shape}`;
      const half = short(0.9 * radius);
      if (isSquare && radius >= 1)
        pen.fill(at(`m${-half} ${-half}h${2 * half}v${2 * half}h${-2 * half}z`), ink);
      else pen.line(at("h0"), ink, 2 * radius);
      if (hole && radius >= RING.leastRadius) pen.line(at("h0"), hole, 2 * RING.inside * radius);
    }
  });
}
