import type { Argument } from "../../generated/hopcross_wasm.js";
import type { LayOut } from "../canvas/graph-layout.js";
import type { Captions, Scene, Target } from "../canvas/scene.js";
import type { Wording } from "../i18n/coded.js";
import type { Translations } from "../i18n/translations.js";
import type { Fault, Lang, Puzzle, Refusal } from "../types.js";

/** A puzzle's parameters as they were typed. */
export type Fields = Record<string, string>;

/** One parameter in the form, in links and as an attribute. */
export type Field = { example: string } /** With no example, it may be left blank. */ & (
  | { type: "whole"; limits: [min: number, max: number] }
  /** On, it gives the core's `parameter` this `value`. */
  | { type: "switch"; parameter: string; value: boolean }
  /** The core reads these. A link that gives one text field leaves the others blank. Data may be JSON. */
  | { type: "text" | "list" | "data" }
);

/** All that is known of a puzzle before any more of it is loaded. */
export interface Definition<P = object, W extends Words<P> = Words<P>> {
  name: Puzzle["kind"];
  titles: Record<Lang, string>;
  /** A part of each title, for where there is little room. */
  shortTitles: Record<Lang, string>;
  fields: Record<string, Field>;
  /** What stands between the parts of a move. A link writes "-" for it. */
  moveSeparator: string;
  words: Translations<W>;
  load(): Promise<{ kind: Kind<P> }>;
  /** Only the page has a form. */
  loadForm(): Promise<{ form: import("../components/puzzle-form.js").PuzzleForm<W> }>;
}

/** How a puzzle is shown. None of it is a rule. `P` is the puzzle as the core understood it. */
export interface Kind<P = object> {
  /** Whether its loop-free solutions are short enough to watch. */
  offersLoopFree(puzzle: P): boolean;
  /** A state and a move as the puzzle's source writes them. */
  stateNotation(puzzle: P, state: string): string;
  moveNotation(state: string, move: string): string;
  createScene(puzzle: P): Scene;
  search: {
    /** Those that differ. */
    estimates: ("simple" | "strong")[];
    hasUnsafeMoves: boolean;
    /** Whether a state's text is short, and adds to its thumbnail. */
    captionsStates: boolean;
    /** Its own state graph, where it has a better one than columns. */
    layOut?(...given: Parameters<LayOut<P>>): ReturnType<LayOut<P>>;
  };
}

/** A method, so that one puzzle's words can stand for any puzzle's. */
interface RefusalWords<P, Code> {
  say(reason: Refusal & { code: Code }, puzzle: P): string;
}

/** A puzzle in one language. */
export interface Words<P = object> {
  rules(puzzle: P): string;
  /** Where the puzzle comes from. */
  source: string;
  howToPlay: string;
  /** The one rule that the picture does not show. */
  brief(puzzle: P): string;
  /** With how many states can be reached, if they were counted. */
  whyUnsolvable(puzzle: P, reachable: bigint | undefined, argument: Argument | null): string;
  /** "11 crossings" */
  moves(count: number): string;
  /** "between 96 and 102 jumps" */
  between(low: number, high: number): string;
  state(puzzle: P, state: string): string;
  move(puzzle: P, state: string, move: string): string;
  target(target: Pick<Target, "role" | "detail">): string;
  captions: Captions;
  notation: string;
  noLoopFree: string;
  /** Each parameter, as the subject of a sentence. */
  parameters: Record<string, string>;
  faults: Partial<Wording<Fault>>;
  refusals: { [Code in Refusal["code"]]?: RefusalWords<P, Code>["say"] };
  /** Where moves go out and back in turn. */
  wrongDirection?(outward: boolean): string;
  search: {
    estimates: Record<string, string>;
    notation(start: string): string;
    /** A few words on an unsafe move. */
    unsafe?(reason: Refusal): string;
    whyNotReversible?: string;
    /** For its own state graph. */
    graph?: Record<string, string>;
  };
}
