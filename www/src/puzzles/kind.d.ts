import type { Fields } from "../session/link.js";
import type { CleanPuzzle, Lang } from "../types.js";
import type { Scene, Target } from "./scene.js";

/** All that the session and the panels know about one kind of puzzle. None of it is a rule. */
export interface Kind<P extends CleanPuzzle> {
  /** Every parameter, with its value in the opening example. */
  example: Fields;
  fieldsFrom(parameter: (name: string) => string | null | undefined): Fields;
  /** Not yet validated: that is the core's job. */
  puzzleFrom(fields: Fields): P;
  /** The puzzle with its text as the core understood it. */
  clean(puzzle: P, ends: { start: string; goal: string }): P;
  fieldsOf(puzzle: P): Fields;
  /** What stands between a move's two numbers. */
  moveSeparator: string;
  /** Whether its loop-free solutions are short enough to watch. */
  offersLoopFree(puzzle: P): boolean;
  /** A state and a move as the puzzle's source writes them. */
  stateNotation(puzzle: P, state: string): string;
  moveNotation(state: string, move: string): string;
  createScene(puzzle: P): Scene;
  words: Record<Lang, KindWords<P>>;
}

export interface KindWords<P extends CleanPuzzle> {
  title: string;
  rules(puzzle: P): string;
  howToPlay: string;
  /** The one rule that the picture does not show. */
  brief(puzzle: P): string;
  whyUnsolvable(puzzle: P, reachable: bigint): string;
  /** "11 crossings" */
  moves(count: number): string;
  /** "between 96 and 102 jumps" */
  between(low: number, high: number): string;
  state(puzzle: P, state: string): string;
  move(state: string, move: string): string;
  target(target: Pick<Target, "role" | "detail">): string;
  notation: string;
  noLoopFree: string;
}
