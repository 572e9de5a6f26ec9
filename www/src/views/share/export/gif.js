import { applyPalette, GIFEncoder, quantize } from "gifenc";
import { freshContext } from "../../../canvas/context.js";
import { range } from "../../../canvas/maths.js";
import { plates } from "./plate.js";

const WIDTH = 640;
const FRAME_MS = 60;
/** Longer solutions get fewer frames for each move, down to one. */
const MAX_FRAMES = 600;
const MIN_MOVE_MS = 300;
const FIRST_HOLD_MS = 900;
const LAST_HOLD_MS = 2200;
const PALETTE_SAMPLES = 5;
/** The last colour means "as in the frame before", which is what keeps the file small. */
const UNCHANGED = 255;
const KEEP_FRAME = 1;
const SLICE_MS = 30;

/** @type {import("./index.js").Maker} */
export async function gif(panel, { signal, onProgress }) {
  const { moves, size, draw } = plates(panel, WIDTH, true);
  const canvas = document.createElement("canvas");
  canvas.getContext("2d", { willReadFrequently: true });
  const context = freshContext(canvas, size, 1);
  /** @param {number} position */
  const pixelsAt = (position) => {
    draw(context, position);
    return context.getImageData(0, 0, size.width, size.height).data;
  };

  const samples = new Uint8ClampedArray(size.width * size.height * 4 * PALETTE_SAMPLES);
  for (const sample of range(PALETTE_SAMPLES)) {
    samples.set(
      pixelsAt((moves * sample) / (PALETTE_SAMPLES - 1)),
      (sample * samples.length) / PALETTE_SAMPLES,
    );
  }
  const colours = quantize(samples, UNCHANGED);
  const palette = range(UNCHANGED + 1).map((index) => colours[index] ?? colours[0]);

  const smooth = Math.round(panel.parts.context.scene.moveMs / FRAME_MS);
  const affordable = Math.min(smooth, Math.floor(MAX_FRAMES / moves));
  // A leap in two or three frames only flickers.
  const framesPerMove = affordable < 4 ? 1 : affordable;
  const frameMs = Math.max(FRAME_MS, MIN_MOVE_MS / framesPerMove);
  const last = moves * framesPerMove;
  const encoder = GIFEncoder();
  let before = new Uint32Array(size.width * size.height);
  for (let frame = 0, sliceEnd = 0; frame <= last; frame++) {
    if (performance.now() > sliceEnd) {
      onProgress(frame / (last + 1));
      await new Promise((resolve) => setTimeout(resolve));
      signal.throwIfAborted();
      sliceEnd = performance.now() + SLICE_MS;
    }
    const pixels = new Uint32Array(pixelsAt(frame / framesPerMove).buffer);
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
