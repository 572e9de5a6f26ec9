import type { Box, Point } from "./maths.js";

/** Something to point at, by its centre. */
export interface Spot extends Point {
  id: string;
  width: number;
  height: number;
}

/** What a plane shows, in the picture's own units. */
export interface Picture<S extends Spot = Spot> {
  bounds: Box;
  /** Only what meets `visible` needs drawing. */
  draw(context: CanvasRenderingContext2D, visible: Box, scale: number): void;
  /** The least scale at which it can be read, if its details are finer than a thumbnail's. */
  readable?: number;
  spots: S[];
  /** What a screen reader says at a spot. */
  describe(spot: S): string;
}
