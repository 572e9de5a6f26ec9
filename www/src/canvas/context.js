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
