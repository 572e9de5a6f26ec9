import type { Refusal } from "../../generated/hopcross_wasm.js";
import type { Box } from "./maths.js";

export type Theme = "light" | "dark";

/** The few words that a scene paints, already in the reader's language. */
export type Captions = Record<string, string>;

/** One moment to draw. A scene keeps no state, so the same frame always gives the same picture. */
export interface Frame {
  /** The box to fill, in CSS pixels. The caller has scaled the context for the screen. */
  width: number;
  height: number;
  theme: Theme;
  captions: Captions;
  state: string;
  /** A legal move being made from `state`, and how far it has got, from 0 to 1. */
  move?: string;
  progress?: number;
  /** Present while a player is in control. */
  play?: Play;
}

export interface Play {
  /** A move half made, in the scene's own notation: whatever has been picked up. */
  selection?: string;
  /** The legal moves from the frame's state, as the core lists them. */
  options: string[];
  /** A move to point out. */
  hint?: string;
  refused?: Refused;
}

/** A move that the core refused. */
export interface Refused {
  move: string;
  reason: Refusal;
  /** At 1 the picture rests, still showing why. */
  progress: number;
  /** There is time to show what would have happened, and to undo it. */
  playsOut?: boolean;
}

/** Something to tap. The play view lays a real button over it, labelled from `role` and `detail`. */
export interface Target {
  /** Stays the same from frame to frame, so that the button keeps focus. */
  id: string;
  role: string;
  detail: Record<string, string | number>;
  pressed?: boolean;
  /** A swipe this way counts as a tap. One of the two is 0, and the other 1 or -1. */
  swipe?: [right: number, down: number];
  /** A drag this way counts as a tap on that target, as pushing a boat off rows it. */
  pushes?: { right: 1 | -1; id: string };
  x: number;
  y: number;
  width: number;
  height: number;
}

/** What a tap means: a new selection (none clears it), or a move to put to the core. */
export type Gesture = { selection?: string } | { move: string };

export type Thumbnails = Pick<Scene, "thumbnail" | "drawThumbnail">;

/** Draws one puzzle. It knows the notation for states and moves, and nothing of the rules. */
export interface Scene {
  /** The height that suits this width. `draw` must still fit any box from 280 × 150 up. */
  height(width: number): number;
  /** How long a move takes at normal speed, in milliseconds. */
  moveMs: number;
  /** How long a refusal takes to play out, if it does. */
  mishapMs?(reason: Refusal): number | undefined;
  /** With `part`, the context is clipped to that, and what lies outside may be left out. */
  draw(context: CanvasRenderingContext2D, frame: Frame, part?: Box): void;
  /**
   * Boxes outside which two frames of one size and theme look the same, so that a crowded scene need
   * not be drawn whole each time. With none given, it is.
   */
  changes?(before: Frame, after: Frame): Box[] | undefined;
  targets(frame: Frame): Target[];
  /** If the targets form a grid, for the arrow keys. */
  targetColumns?: number;
  tap(target: Target, frame: Frame): Gesture;
  /** The size of this puzzle's thumbnails, in CSS pixels. */
  thumbnail: { width: number; height: number };
  /** Draws a state at the origin, on a rounded card. */
  drawThumbnail(context: CanvasRenderingContext2D, state: string, theme: Theme): void;
}
