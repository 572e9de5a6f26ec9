import type { Box } from "./maths.js";
import type { Pen } from "./pen.js";

export interface TextStyle {
  size: number;
  ink?: string;
  isBold?: boolean;
  align?: "left" | "center" | "right";
  /** The text is squeezed if it is wider than this. */
  room?: number;
}

/** A small picture that is drawn many times. It fills a square of side 1 around the origin, and has no text. */
export type Sprite = (pen: Pen) => void;

/** What a pen draws on: a canvas or an SVG file. Shapes are SVG path data, and lines have round ends. */
export interface Surface {
  save(): void;
  /** Undoes every transform, fade and clip since the matching `save`. */
  restore(): void;
  transform(a: number, b: number, c: number, d: number, e: number, f: number): void;
  fade(opacity: number): void;
  clip(data: string): void;
  fill(data: string, colour: string): void;
  stroke(data: string, colour: string, width: number): void;
  /** `points` is x and y of the start, and then of two controls and an end for each Bézier curve. */
  curve(points: number[], colour: string, width: number, dashes: number[]): void;
  box(box: Box, radius: number, colour: string): void;
  /** `y` is the baseline. */
  write(text: string, x: number, y: number, style: TextStyle): void;
  stamp(sprite: Sprite, x: number, y: number, size: number): void;
  /** Only on a canvas. See `Pen.pixels`. */
  pixels?(box: Box, name: string, inputs: unknown[], fill: PixelFiller): void;
}

/** Sets some of these clear pixels, each to its red, green, blue and opacity from the lowest byte up. */
export type PixelFiller = (pixels: Uint32Array, width: number, height: number) => void;
