import type { Box, Point } from "../../puzzles/drawing/maths.js";
import type { Scene, Theme } from "../../puzzles/scene.js";
import type { CleanPuzzle } from "../../types.js";
import type { Spot } from "../../ui/shared/picture.js";
import type { Strings } from "../strings/en.js";

/** A node of a picture. Its point is its centre. */
export interface Card extends Spot {
  /** The same from step to step, so that a card can glide to its new place. */
  id: string;
  look: "waiting" | "done" | "unseen" | "pruned" | "unsafe";
  /** Absent from an unsafe move, which leads to no state. */
  state?: string;
  /** Shown instead of the state's thumbnail. */
  label?: string;
  caption?: string;
  /** From the centre, if not just below. */
  captionAt?: Point;
  badge?: string;
  /** Where a new card comes from. */
  parent?: Card;
  /** The states from the start to this one, if known. */
  way?: () => string[] | undefined;
}

export interface Link {
  from: Card;
  to: Card;
  look: "plain" | "pruned" | "unsafe" | "rejected" | "shortest" | "path";
  /** A curve from side to side, or a line from centre to centre. */
  shape: "curve" | "line";
  label?: string;
}

/** What a picture shows at one step. */
export interface Drawing {
  cards: Card[];
  links: Link[];
  current?: Card;
  bounds: Box;
  backdrop?(context: CanvasRenderingContext2D, inks: Inks, scale: number): void;
}

export type Inks = Record<
  "paper" | "card" | "ink" | "soft" | "line" | "accent" | "amber" | "alarm" | "waiting",
  string
>;

/** What every picture is drawn for. */
export interface Setting {
  puzzle: CleanPuzzle;
  scene: Scene;
  theme: Theme;
  strings: Strings;
  start: string;
  goal: string;
}
