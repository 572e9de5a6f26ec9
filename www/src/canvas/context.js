/**
 * Clears a canvas and scales its context so that one unit is one CSS pixel.
 * @param {HTMLCanvasElement} canvas
 * @param {{ width: number, height: number }} size
 * @param {number} [density] device pixels to a CSS pixel
 */
export function freshContext(canvas, { width, height }, density = devicePixelRatio) {
  const [across, down] = [width, height].map((length) => Math.max(1, Math.round(length * density)));
  if (canvas.width !== across || canvas.height !== down)
    Object.assign(canvas, { width: across, height: down });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.resetTransform();
  context.clearRect(0, 0, across, down);
  context.scale(across / width, down / height);
  return context;
}

/**
 * Clears a part of a canvas that {@link freshContext} has set up, and draws in that part alone.
 * @type {(canvas: HTMLCanvasElement, box: import("./maths.js").Box, draw: (context: CanvasRenderingContext2D) => void) => void}
 */
export function redrawPart(canvas, { x, y, width, height }, draw) {
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const scale = context.getTransform();
  // Whole device pixels, or the edges would show.
  const [left, top] = [x * scale.a, y * scale.d].map(Math.floor);
  const [across, down] = [width * scale.a + 1, height * scale.d + 1].map(Math.ceil);
  context.save();
  context.resetTransform();
  context.beginPath();
  context.rect(left, top, across, down);
  context.clip();
  context.clearRect(left, top, across, down);
  context.setTransform(scale);
  draw(context);
  context.restore();
}
