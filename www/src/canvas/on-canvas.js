// A pen's canvas back end.
import { clamp } from "./maths.js";
import { Pen } from "./pen.js";
import { fontOf } from "./text.js";

/** @import { Box, Size } from "./maths.js" */
/** @import { Sprite, Surface } from "./surface.js" */

const MAX_PATHS = 600;

/** @type {Map<string, Path2D>} */
const paths = new Map();
/** @type {WeakMap<Sprite, Record<number, HTMLCanvasElement>>} a graph stamps thousands a frame, several times quicker than drawing them */
const stamps = new WeakMap();
/** @type {WeakMap<CanvasRenderingContext2D, Record<string, { canvas: HTMLCanvasElement, image?: ImageData, inputs: unknown[] }>>} */
const layers = new WeakMap();

/**
 * Parses path data once. Scenery depends on the box, so resizing must not grow the cache for ever.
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

/** @type {(context: CanvasRenderingContext2D) => Surface} */
const surfaceOf = (context) => ({
  save: () => context.save(),
  restore: () => context.restore(),
  transform: (a, b, c, d, e, f) => context.transform(a, b, c, d, e, f),
  clip: (data) => context.clip(path(data)),
  fade(opacity) {
    context.globalAlpha *= opacity;
  },
  fill(data, colour) {
    context.fillStyle = colour;
    context.fill(path(data));
  },
  stroke(data, colour, width) {
    context.strokeStyle = colour;
    context.lineWidth = width;
    context.stroke(path(data));
  },
  curve(p, colour, width, dashes) {
    context.strokeStyle = colour;
    context.lineWidth = width;
    context.beginPath();
    context.moveTo(p[0], p[1]);
    for (let at = 2; at < p.length; at += 6)
      context.bezierCurveTo(p[at], p[at + 1], p[at + 2], p[at + 3], p[at + 4], p[at + 5]);
    if (dashes.length) context.setLineDash(dashes);
    context.stroke();
    if (dashes.length) context.setLineDash([]);
  },
  box({ x, y, width, height }, radius, colour) {
    context.fillStyle = colour;
    if (!radius) return context.fillRect(x, y, width, height);
    context.beginPath();
    context.roundRect(x, y, width, height, radius);
    context.fill();
  },
  write(text, x, y, style) {
    context.font = fontOf(style);
    context.fillStyle = style.ink ?? "";
    context.textAlign = style.align ?? "left";
    context.fillText(text, x, y, Math.max(1, style.room ?? 1e6));
  },
  stamp(sprite, x, y, size) {
    // Powers of two keep the stamps few, and sharp at any zoom.
    const pixels = 2 ** clamp(Math.ceil(Math.log2(size * context.getTransform().a)), 3, 8);
    const made = stamps.get(sprite) ?? {};
    stamps.set(sprite, made);
    made[pixels] ??= spriteCanvas(sprite, pixels);
    context.drawImage(made[pixels], x - size / 2, y - size / 2, size, size);
  },
  pixels(box, name, given, fill) {
    const density = context.getTransform().a;
    const [width, height] = [box.width, box.height].map((length) =>
      Math.max(1, Math.round(length * density)),
    );
    const inputs = [...given, width, height];
    const kept = layers.get(context) ?? {};
    layers.set(context, kept);
    kept[name] ??= { canvas: document.createElement("canvas"), inputs: [] };
    const layer = kept[name];
    if (inputs.some((input, index) => input !== layer.inputs[index])) {
      const isResized = layer.image?.width !== width || layer.image.height !== height;
      if (isResized) Object.assign(layer.canvas, { width, height });
      layer.image = layer.image && !isResized ? layer.image : new ImageData(width, height);
      fill(new Uint32Array(layer.image.data.buffer).fill(0), width, height);
      contextOf(layer.canvas).putImageData(layer.image, 0, 0);
      layer.inputs = inputs;
    }
    context.drawImage(layer.canvas, box.x, box.y, box.width, box.height);
  },
});

/** @param {HTMLCanvasElement} canvas */
const contextOf = (canvas) => /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));

/**
 * Clears a canvas, and gives a pen for which one unit is one CSS pixel.
 * @param {HTMLCanvasElement} canvas
 * @param {Size} size
 * @param {number} [density] device pixels to a CSS pixel
 */
export function penFor(canvas, { width, height }, density = devicePixelRatio) {
  const [across, down] = [width, height].map((length) => Math.max(1, Math.round(length * density)));
  if (canvas.width !== across || canvas.height !== down)
    Object.assign(canvas, { width: across, height: down });
  const context = contextOf(canvas);
  context.resetTransform();
  context.clearRect(0, 0, across, down);
  context.scale(across / width, down / height);
  context.lineCap = context.lineJoin = "round";
  return new Pen(surfaceOf(context));
}

/** @type {(size: Size, draw: (pen: Pen) => void, density?: number) => HTMLCanvasElement} */
export function canvasOf(size, draw, density) {
  const canvas = document.createElement("canvas");
  draw(penFor(canvas, size, density));
  return canvas;
}

/** @type {(sprite: Sprite, pixels: number) => HTMLCanvasElement} */
export const spriteCanvas = (sprite, pixels) =>
  canvasOf(
    { width: pixels, height: pixels },
    (pen) => pen.at(pixels / 2, pixels / 2, pixels, () => sprite(pen)),
    1,
  );

/**
 * Clears a part of a canvas that {@link penFor} has set up, and draws in that part alone.
 * @type {(canvas: HTMLCanvasElement, box: Box, draw: (pen: Pen) => void) => void}
 */
export function redrawPart(canvas, box, draw) {
  const context = contextOf(canvas);
  const scale = context.getTransform();
  // Whole device pixels, or the edges would show.
  const [left, top] = [box.x * scale.a, box.y * scale.d].map(Math.floor);
  const [across, down] = [box.width * scale.a + 1, box.height * scale.d + 1].map(Math.ceil);
  context.save();
  context.resetTransform();
  context.beginPath();
  context.rect(left, top, across, down);
  context.clip();
  context.clearRect(left, top, across, down);
  context.setTransform(scale);
  draw(new Pen(surfaceOf(context), box));
  context.restore();
}
