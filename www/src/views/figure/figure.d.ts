import type { Panel } from "../../components/panel.js";
import type { FigureRequest } from "../../session/figure-link.js";
import type { Playhead } from "../../session/playhead.js";

export interface Size {
  width: number;
  height: number;
}

/** A figure at one position, with its words on the canvas. The widget, the gallery and the exported files all draw these. */
export interface FigureImage {
  /** What it is a picture of. The same at every position of a figure, as is its height. */
  title: string;
  /** The rest of its text alternative. */
  description: string;
  /** For a screen reader: the moves or states that it shows, in order. */
  details?: string[];
  /** Set if it is a picture of one state. */
  state?: string;
  /** It only says why there is no picture. */
  isNotice?: boolean;
  /** The height that suits a width. `draw` must still fit any box. */
  height(width: number): number;
  draw(context: CanvasRenderingContext2D, size: Size): void;
}

export interface Figure {
  /** With no position, the one that the figure was asked for. It is in the panel's present look. */
  imageAt(position?: number): FigureImage | Promise<FigureImage>;
  /** A search's positions are its steps, from 1 to this. */
  steps?: number;
  /** The same search, as if it had been asked to stop at an earlier step. */
  until?(step: number): Promise<Figure>;
  /** A solution's positions are this playhead's. */
  playhead?(): Playhead;
  /** The positions of an animation, and how long each is shown. */
  frames?(): { positions: number[]; frameMs: number };
}

/** Fetches what a figure needs from the worker. */
export type FigureMaker = (
  panel: Panel,
  request: FigureRequest,
  signal: AbortSignal,
) => Figure | Promise<Figure>;
