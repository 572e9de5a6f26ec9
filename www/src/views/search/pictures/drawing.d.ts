import type { Backdrop, Inks, LinkShape } from "../../../canvas/graph-layout.js";
import type { Box, Point } from "../../../canvas/maths.js";
import type { Spot } from "../../../canvas/picture.js";
import type { Theme, Thumbnails } from "../../../canvas/scene.js";
import type { Notation } from "../../../session/notation.js";
import type { Kind, Words } from "../../../session/puzzle.js";
import type { Puzzle } from "../../../types.js";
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
  /** From the centre, if not at the top right corner. */
  badgeAt?: Point;
  /** Too small for a thumbnail. */
  isDot?: boolean;
  /** A few characters each, one below the other at its right side. */
  notes?: { text: string; ink: keyof Inks }[];
  /** Where a new card comes from. */
  parent?: Card;
  /** The states from the start to this one, if known. */
  way?: () => string[] | undefined;
}

export interface Link {
  from: Card;
  to: Card;
  look: "plain" | "pruned" | "unsafe" | "rejected" | "shortest" | "path";
  shape: LinkShape;
  /** A point that a line bends towards. */
  bend?: Point;
  isOneWay?: boolean;
  /** For the shape "drop", whose label is otherwise beside it. */
  isLabelOnIt?: boolean;
  label?: string;
}

/** What a picture shows at one step. */
export interface Drawing {
  cards: Card[];
  links: Link[];
  current?: Card;
  bounds: Box;
  backdrop?: Backdrop;
}

/** What every picture is drawn for. */
export interface Setting {
  puzzle: Puzzle;
  traits: Kind["search"];
  words: Words["search"];
  scene: Thumbnails;
  notation: Notation;
  /** A sentence on how to read the notation. */
  notationKey: string;
  theme: Theme;
  strings: Strings;
  start: string;
}
