import { applyPalette, GIFEncoder, quantize } from "gifenc";
import { range } from "../../../canvas/maths.js";
import { penFor } from "../../../canvas/on-canvas.js";
import { imageOf } from "../../../diagram/figures/index.js";

const FIRST_HOLD_MS = 900;
const LAST_HOLD_MS = 2200;
const PALETTE_SAMPLES = 5;
/** The last colour means "as in the frame before", which is what keeps the file small. */
const UNCHANGED = 255;
const KEEP_FRAME = 1;
const SLICE_MS = 30;

/**
 * @param {import("../../../session/figure/sources.js").Source} source one that has frames
 * @param {import("../../../session/setting.js").Setting} setting
 * @param {import("../../../canvas/maths.js").Size} size
 * @param {import("../download.js").Work} work
 */
export async function gif({ dataAt, frames }, setting, size, { signal, onProgress }) {
  const { positions, frameMs } = /** @type {NonNullable<typeof frames>} */ (frames)();
  const last = positions.length - 1;
  const canvas = document.createElement("canvas");
  // Only the first call can set this.
  const context = /** @type {CanvasRenderingContext2D} */ (
    canvas.getContext("2d", { willReadFrequently: true })
  );
  /** @param {number} frame */
  const pixelsAt = async (frame) => {
    imageOf(await dataAt(positions[frame]), setting).draw(penFor(canvas, size, 1), size);
    return context.getImageData(0, 0, size.width, size.height).data;
  };

  const frameBytes = size.width * size.height * 4;
  const samples = new Uint8ClampedArray(frameBytes * PALETTE_SAMPLES);
  for (const sample of range(PALETTE_SAMPLES)) {
    const frame = Math.round((last * sample) / (PALETTE_SAMPLES - 1));
    samples.set(await pixelsAt(frame), sample * frameBytes);
  }
  const colours = quantize(samples, UNCHANGED);
  const palette = range(UNCHANGED + 1).map((index) => colours[index] ?? colours[0]);

  const encoder = GIFEncoder();
  let before = new Uint32Array(size.width * size.height);
  for (let frame = 0, sliceEnd = 0; frame <= last; frame++) {
    if (performance.now() > sliceEnd) {
      onProgress(frame / (last + 1));
      await new Promise((resolve) => setTimeout(resolve));
      signal.throwIfAborted();
      sliceEnd = performance.now() + SLICE_MS;
    }
    const pixels = new Uint32Array((await pixelsAt(frame)).buffer);
    encoder.writeFrame(changesIn(pixels, before, colours), size.width, size.height, {
      palette: frame === 0 ? palette : undefined,
      delay: frame === last ? LAST_HOLD_MS : frame === 0 ? FIRST_HOLD_MS : frameMs,
      transparent: true,
      transparentIndex: UNCHANGED,
      dispose: KEEP_FRAME,
    });
    before = pixels;
  }
  encoder.finish();
  return new Blob([encoder.bytes()], { type: "image/gif" });
}

/**
 * A frame as palette indices. Most of it is as before, and matching colours is the slow part.
 * @type {(pixels: Uint32Array, before: Uint32Array, colours: number[][]) => Uint8Array}
 */
function changesIn(pixels, before, colours) {
  /** @type {number[]} */
  const places = [];
  for (let at = 0; at < pixels.length; at++) if (pixels[at] !== before[at]) places.push(at);
  const changed = new Uint32Array(places.map((at) => pixels[at]));
  const indices = new Uint8Array(pixels.length).fill(UNCHANGED);
  applyPalette(new Uint8ClampedArray(changed.buffer), colours).forEach((colour, index) => {
    indices[places[index]] = colour;
  });
  return indices;
}
