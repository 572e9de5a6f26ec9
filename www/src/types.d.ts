import type { Error as CoreError, Puzzle } from "../generated/hopcross_wasm.js";

export type {
  Answer,
  Count,
  Graph,
  LegalMove,
  Puzzle,
  Refusal,
  SolutionSet,
  Step,
} from "../generated/hopcross_wasm.js";

/** A puzzle as the core understood it: every field present, every row clean. */
export type CleanPuzzle = Required<Puzzle>;
export type RiverPuzzle = Extract<CleanPuzzle, { kind: "river" }>;
export type FrogPuzzle = Extract<CleanPuzzle, { kind: "frogs" }>;

/** The core's errors, and the worker failing to run at all. */
export type Fault = CoreError | { code: "unavailable" };

/** A sequence of play: move `i` leads from state `i` to state `i + 1`. */
export interface Line {
  states: string[];
  moves: string[];
}

export type Lang = "en" | "zh";
export type View = "solutions" | "play" | "search";
