import type { Error as CoreError } from "../generated/hopcross_wasm.js";

export type {
  Answer,
  Bounds,
  Count,
  Path as Line,
  PathGraph,
  Puzzle,
  Refusal,
  SolutionSet,
  Step,
} from "../generated/hopcross_wasm.js";

/** The core's errors, and the worker failing to run at all, perhaps because a download failed. */
export type Fault = CoreError | { code: "unavailable"; isDownload?: boolean };

export type Lang = "en" | "zh";
export type View = "solutions" | "play" | "search" | "code";
