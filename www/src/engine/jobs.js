// The worker's jobs. A long one is a generator: it works for `desk.sliceMs`, then yields, with or
// without news. Each gets all it needs from its arguments, so it can start again in a new worker.
import {
  checkAnswer,
  Farthest,
  findBothRows,
  findOneRow,
  graphOf,
  numberOf,
  solve as solveNow,
  step as stepNow,
} from "../../generated/hopcross_wasm.js";

/** @import { Answer, CleanPuzzle, Count, Line, SolutionSet } from "../types.js" */
/** @import { Desk } from "./desk.js" */

/** @typedef {{ answer: Answer, line: Line, finished: boolean, spentMs: number }} Solved */

const NEWS_EVERY_MS = 100;

/**
 * Calls `advance` a slice at a time until it returns true or `timeMs` of work is done.
 * @template News
 * @param {Desk} desk
 * @param {number} timeMs
 * @param {(sliceMs: number) => boolean} advance
 * @param {(spentMs: number) => News} [news]
 * @returns {Generator<News | undefined, { finished: boolean, spentMs: number }>}
 */
function* inSlices(desk, timeMs, advance, news) {
  let spentMs = 0;
  for (let newsDue = 0; ; ) {
    const began = performance.now();
    const finished = advance(desk.sliceMs);
    spentMs += performance.now() - began;
    if (finished || spentMs >= timeMs) return { finished, spentMs };
    const due = spentMs >= newsDue;
    if (due) newsDue = spentMs + NEWS_EVERY_MS;
    yield due ? news?.(spentMs) : undefined;
  }
}

/** @type {(desk: Desk, states: string[]) => Line} */
const lineThrough = (desk, states) => ({ states, moves: desk.bench.movesAlong(states) });

/** @type {(desk: Desk, set: SolutionSet) => import("../../generated/hopcross_wasm.js").Solutions} */
const solutions = (desk, set) => desk.keep(set, () => desk.bench.solutions(set));

export const jobs = {
  /** @param {Desk} desk */
  ends: (desk) => ({ start: desk.bench.start(), goal: desk.bench.goal() }),

  /** @type {(desk: Desk, state: string, move: string) => import("../types.js").Step} */
  step: (desk, state, move) => stepNow(desk.puzzle, state, move),

  /** @type {(desk: Desk, state: string) => import("../types.js").LegalMove[]} */
  legalMoves: (desk, state) => desk.bench.legalMoves(state),

  lineThrough,

  /**
   * Plays moves from the start, as far as they are legal.
   * @type {(desk: Desk, moves: string[]) => Line}
   */
  replay(desk, moves) {
    const states = [desk.bench.start()];
    for (const move of moves) {
      const legal = desk.bench.legalMoves(states[states.length - 1]).find((option) => option.move === move);
      if (!legal) break;
      states.push(legal.state);
    }
    return { states, moves: moves.slice(0, states.length - 1) };
  },

  /**
   * The search from the start is kept unfinished, so that asking again carries on with it.
   * @param {Desk} desk
   * @param {string} from
   * @param {number} timeMs
   * @param {boolean} resumable
   * @returns {Generator<Solved | undefined, Solved>}
   */
  *solve(desk, from, timeMs, resumable) {
    const make = () => desk.bench.solverFrom(from);
    const solver = resumable ? desk.keep("solver", make) : make();
    /** @type {(spentMs: number, finished?: boolean) => Solved} */
    const report = (spentMs, finished = false) => {
      const answer = solver.best();
      return { answer, line: lineThrough(desk, answer.path), finished, spentMs };
    };
    try {
      const { spentMs, finished } = yield* inSlices(desk, timeMs, (ms) => solver.advance(ms), report);
      return report(spentMs, finished);
    } finally {
      if (!resumable) solver.free();
    }
  },

  /**
   * @param {Desk} desk
   * @param {SolutionSet} set
   * @param {number} timeMs
   * @returns {Generator<Count | undefined, Count>}
   */
  *count(desk, set, timeMs) {
    const soFar = () => solutions(desk, set).count(0);
    yield* inSlices(desk, timeMs, (ms) => solutions(desk, set).count(ms).done, soFar);
    return soFar();
  },

  /**
   * @param {Desk} desk
   * @param {SolutionSet} set
   * @param {string} first
   * @param {number} size
   * @param {number} timeMs
   * @returns {Generator<undefined, { lines: Line[], next: string | null }>}
   */
  *page(desk, set, first, size, timeMs) {
    /** @type {Line[]} */
    const lines = [];
    let next = /** @type {string | null} */ (first);
    yield* inSlices(desk, timeMs, (ms) => {
      const page = solutions(desk, set).page(next ?? first, size - lines.length, ms);
      lines.push(...page.paths.map((states) => lineThrough(desk, states)));
      next = page.next;
      return next === null || lines.length === size;
    });
    return { lines, next };
  },

  /**
   * Where a path stands among the shortest solutions: its number, and their graph around it.
   * @param {Desk} desk
   * @param {string[]} states
   * @param {number} timeMs
   * @returns {Generator<unknown, { number?: string, count: Count, graph: import("../types.js").Graph | null }>}
   */
  *locate(desk, states, timeMs) {
    /** @type {Count} */
    const count = yield* jobs.count(desk, "shortest", timeMs);
    const shortest = solutions(desk, "shortest");
    return { count, number: numberOf(shortest, states), graph: graphOf(shortest, states) };
  },

  /** @type {(desk: Desk, text: string) => import("../../generated/hopcross_wasm.js").Replay} */
  checkAnswer: (desk, text) => checkAnswer(desk.puzzle, text),

  /** @type {(desk: Desk, text: string) => [string, string] | null} */
  findBothRows: (_, text) => findBothRows(text),

  /** @type {(desk: Desk, text: string) => string | undefined} */
  findOneRow: (_, text) => findOneRow(text),

  /**
   * @param {Desk} desk
   * @returns {Generator<undefined, string>}
   */
  farthest: (desk) => desk.finish(new Farthest(desk.puzzle, desk.pool)),

  /**
   * The fewest moves of each small puzzle; null if it is unsolvable.
   * @param {Desk} _
   * @param {CleanPuzzle[]} puzzles
   * @returns {Generator<undefined, (number | null)[]>}
   */
  *fewestMoves(_, puzzles) {
    const fewest = [];
    for (const puzzle of puzzles) {
      if (fewest.push(solveNow(puzzle).moves) % 16 === 0) yield;
    }
    return fewest;
  },
};
