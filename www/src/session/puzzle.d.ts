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
  /** Text of many lines, or JSON, that may be megabytes long. In a link it counts as a text field. */
  | { type: "table" }
);

/** One of a puzzle's challenges. They are listed from the easiest. */
export interface Level {
  /** Saved stars are kept by it, so it never changes and is never used for another puzzle. */
  id: string;
  /** They must not give the answer away. */
  names: Record<Lang, string>;
  /** As the core writes them; those left out are the example's. */
  fields: Fields;
}

/** All that is known of a puzzle before any more of it is loaded. */
export interface Definition<P = object, W extends Words<P> = Words<P>> {
  name: Puzzle["kind"];
  titles: Record<Lang, string>;
  /** Another name for it, or what one does. */
  subtitles: Record<Lang, string>;
  /** The site's post about it, if it has one: the file's name, before its language and `.html`. */
  post?: string;
  fields: Record<string, Field>;
  /** What stands between the parts of a move. A link writes "-" for it. */
  moveSeparator: string;
  words: Translations<W>;
  /** It is asked again with the table, if there is one, which may need other art. */
  load(table?: import("../../generated/hopcross_wasm.js").Description["table"]): Promise<{ kind: Kind<P> }>;
  loadLevels(): Promise<{ levels: Level[] }>;
  /** Only the page has a form. */
  loadForm(): Promise<{ form: import("../components/puzzle-form.js").PuzzleForm<W> }>;
}

/** A puzzle as its book sets it out, where that differs from the core's text. */
export interface Book<P = object> {
  state(puzzle: P, state: string): string;
  move(state: string, move: string): string;
  /** The book lists the actions apart from any state. They are the moves from these, as many from each. */
  actionGroups(puzzle: P): { state: string; arrow: string }[];
  /** Whether a move that is refused for this reason could be made from some other state. */
  isAction(reason: Refusal): boolean;
}

/** How a puzzle is shown. None of it is a rule. `P` is the puzzle as the core understood it. */
export interface Kind<P = object> {
  /** Whether its loop-free solutions are short enough to watch. */
  offersLoopFree(puzzle: P): boolean;
  book?: Book<P>;
  /** A whole-number field that, once raised far enough, may make an unsolvable puzzle solvable. */
  remedy?: string;
  /** The Play view shows the legal moves as buttons, because the scene has no target for some of them. */
  listsMoves?: boolean;
  /** Where moves may have costs: that of each move from a state. */
  costsFrom?(puzzle: P, state: string): Map<string, number>;
  /** Likewise, for the costs on a diagram's links. It comes with the puzzle, so that visitors to the others need not download it. */
  placeLabels?: typeof import("../canvas/curve-labels.js").placeLabels;
  createScene(puzzle: P): Scene;
  search: {
    /** Those that differ. */
    estimates: ("simple" | "strong")[];
    hasUnsafeMoves: boolean;
    /** Whether thumbnails show their state's text unless the reader says otherwise. */
    showsText: boolean;
    /** Its own state graph, where it has a better one than columns. */
    layOut?(...given: Parameters<LayOut<P>>): ReturnType<LayOut<P>>;
    /** Texts that its graph shades if the core says that they are no state. */
    cells?(puzzle: P): string[];
  };
}

/** A method, so that one puzzle's words can stand for any puzzle's. */
interface RefusalWords<P, Code> {
  say(reason: Refusal & { code: Code }, puzzle: P): string;
}

/** A puzzle in one language. */
export interface Words<P = object> {
  rules(puzzle: P): string;
  /** One short line, which stands for the form while that is folded. */
  summary(puzzle: P): string;
  /** Where the puzzle comes from. */
  source: string;
  howToPlay(puzzle: P): string;
  /** The one rule that the picture does not show. */
  brief(puzzle: P): string;
  /** With how many states can be reached, if they were counted. */
  whyUnsolvable(puzzle: P, reachable: bigint | undefined, argument: Argument | null): string;
  /** "11 crossings" */
  moves(count: number): string;
  /** The same, as the proven answer. */
  fewest(count: number): string;
  /** "Solved in 11 crossings" */
  success(count: number): string;
  /** "between 96 and 102 jumps" */
  between(low: number, high: number): string;
  state(puzzle: P, state: string): string;
  move(puzzle: P, state: string, move: string): string;
  target(target: Pick<Target, "role" | "detail">): string;
  captions: Captions;
  /** How to read each notation that it has. */
  notations: { short: string; book?: string };
  /** On the least value of its `remedy` that works. `more` leads to the form's "more" fold. */
  remedy?: { found(value: number): string; take(value: number): string; more: string };
  noLoopFree: string;
  /** Each parameter, as the subject of a sentence. */
  parameters: Record<string, string>;
  faults: Partial<Wording<Fault>>;
  /** On a state that could not be the start, where the fault's own words would speak of the start. */
  misfit?(fault: Fault): string | undefined;
  refusals: { [Code in Refusal["code"]]?: RefusalWords<P, Code>["say"] };
  /** Where the puzzle has names of its own, and this language has others for them. */
  called?(puzzle: P, name: string): string;
  search: {
    /** A meaning completes "h counts". */
    estimates: Record<string, { name: string; meaning: string }>;
    /** A few words on an unsafe move. */
    unsafe?(reason: Refusal): string;
    whyNotReversible?: string;
    /** For its own state graph. */
    graph?: Record<string, string>;
  };
}

/** Python for a reader to start from. */
export interface Example {
  /** A reader's changes are saved by it, so it never changes. */
  id: string;
  names: Record<Lang, string>;
  source: string;
  /** The one that it reads, if that is not the first. */
  format?: string;
  /** A puzzle on which this heuristic leads A* to a solution that is not shortest. */
  misleadsOn?: Fields;
}

/** What `programs/index.js` gives the Code view. A `brief` says what the code is given. */
export interface Programs {
  /** Where the puzzle itself can be written in Python. */
  puzzle?: { examples: Example[] };
  program: { examples: Example[] };
  heuristic: {
    brief: Record<Lang, string>;
    examples: Example[];
    /** Where h is given states as their names: its global `puzzle`. */
    withNames?(basis: import("./parts.js").Basis): { goal: string[] };
  };
  /** The `json` input, where the puzzle as it was typed would be of no use to a program. */
  asJson?(basis: import("./parts.js").Basis): object;
  /** By the judge's names, in its order, each with the problems that use it. A puzzle with no cases has only `json`. */
  formats: Record<string, { usedBy?: Record<Lang, string>; brief: Record<Lang, string> }>;
  /** Whether the core has cases to test a program on. */
  hasCases?: boolean;
}
