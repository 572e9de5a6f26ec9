import { loadLanguage } from "../i18n/translations.js";
import { JobError } from "../worker/connection.js";
import { Distances } from "./distances.js";
import { fieldsOf } from "./fields.js";
import { Game } from "./game.js";
import { MAX_MOVES } from "./game-history.js";
import { SolutionBrowser } from "./solution-browser.js";
import { Solving } from "./solving.js";

/** @import { Argument } from "../../generated/hopcross_wasm.js" */
/** @import { Connection } from "../worker/connection.js" */
/** @import { Scene } from "../canvas/scene.js" */
/** @import { Lang, Line, Puzzle, View } from "../types.js" */
/** @import { Notice, LinkState } from "./link.js" */
/** @import { Definition, Fields, Kind } from "./puzzle.js" */
/** @import { Visit } from "./opening.js" */

/**
 * One valid puzzle.
 * @typedef {object} Basis
 * @property {Definition} definition
 * @property {Kind} kind
 * @property {Puzzle} puzzle as the core understood it
 * @property {Fields} fields likewise, without what follows from the others
 * @property {string} start
 * @property {Line} startLine the start, as a line of no moves
 * @property {boolean} isReversible whether it can be searched from its goal
 * @property {Argument | null} argument why it is unsolvable, if that needs no search
 * @property {Connection} connection
 */
/** @typedef {Basis & Services} PuzzleContext */
/**
 * What the session does for its parts.
 * @typedef {object} Services
 * @property {Scene} scene
 * @property {(work: () => Promise<unknown>) => Promise<void>} attempt runs work, then reports a change or its fault
 * @property {(notice: Notice) => void} notify
 * @property {() => void} change
 * @property {() => void} frame
 * @property {() => void} moved
 * @property {() => boolean} isVisible
 * @property {(view: View) => boolean} shows whether that view is open and visible
 */

/**
 * Fetches a puzzle's code and words while the core checks it.
 * @type {(definition: Definition, connection: Connection, language: Lang, signal: AbortSignal) => Promise<Basis>}
 */
export async function loadBasis(definition, connection, language, signal) {
  const described = connection.run("describe", [], { signal });
  // A fault in the puzzle is thrown below, once the words for it have come.
  described.catch(() => {});
  const loads = Promise.all([definition.load(), definition.words.load(), loadLanguage(language)]);
  const [{ kind }] = await loads.catch(() => {
    signal.throwIfAborted();
    throw new JobError({ code: "unavailable", isDownload: true });
  });
  const { start, given, ...facts } = await described;
  const fields = fieldsOf(definition, given);
  return { ...facts, definition, kind, fields, startLine: start, start: start.states[0], connection };
}

/** All that a session holds for one puzzle: its answer, its solutions and the player's game. */
export class Parts {
  /** @type {import("../worker/heuristic-jobs.js").OwnHeuristic | undefined} the last that the reader tried */
  heuristic;

  /**
   * @param {PuzzleContext} context
   * @param {() => void} onAnswer
   * @param {Visit} [last] to this puzzle, whose results still hold
   */
  constructor(context, onAnswer, last) {
    this.context = context;
    this.heuristic = last?.heuristic;
    this.distances = new Distances(context);
    this.browser = new SolutionBrowser(context, {}, false);
    this.game = new Game(context, this.distances);
    this.solving = new Solving(context, () => {
      this.#shareAnswer();
      onAnswer();
    });
    this.solving.resume(last?.progress);
  }

  /** @returns {Omit<Visit, "search">} */
  get visit() {
    const { game, browser, solving, heuristic } = this;
    game.history.current.step = game.step;
    return { bookmark: browser.bookmark, history: game.history, progress: solving.progress, heuristic };
  }

  /** @type {(visit: Visit, autoplay: boolean) => void} */
  begin({ bookmark, history }, autoplay) {
    const { context } = this;
    const isListed = bookmark.choice?.set !== "loop-free" || context.kind.offersLoopFree(context.puzzle);
    if (!isListed) context.notify({ code: "bad-parameter", name: "set", value: "loop-free" });
    this.browser.cancel();
    this.pause();
    this.browser = new SolutionBrowser(
      context,
      isListed ? bookmark : { ...bookmark, choice: undefined },
      autoplay,
    );
    if (history !== this.game.history) this.game = new Game(context, this.distances, history);
    this.#shareAnswer();
  }

  /**
   * @param {LinkState} link
   * @param {Line} [played] its moves as far as they are legal, unless the game already holds them
   */
  openGame({ view, moves = [], step: stated, unshared }, played) {
    const { context, game } = this;
    const { length } = played?.moves ?? moves;
    const step = (view === "play" ? stated : undefined) ?? length;
    if (length === MAX_MOVES && length < moves.length)
      context.notify({ code: "game-too-long", limit: length });
    else if (length < moves.length) context.notify({ code: "illegal-move", step: length + 1 });
    else if (step > length) context.notify({ code: "step-past-end", step });
    game.history.hintUse ??= unshared?.hintUse;
    if (played) game.load(played, { step, isOwn: true });
    else if (view === "play") game.showStep(Math.min(step, length));
    if (played && unshared?.isOwnWin) game.history.current.lastMover = "player";
  }

  pause() {
    for (const { playhead } of [this.browser, this.game]) playhead.seek(playhead.step);
  }

  /** Call when a playhead may have come into view. */
  wake() {
    for (const playhead of [this.browser.playhead, this.game.playhead, this.game.refusalHead])
      playhead.wake();
  }

  #shareAnswer() {
    const { answer, line, bounds } = this.solving;
    this.distances.learn(this.context.start, bounds, line);
    if (line) this.browser.receive(line, answer?.status === "solved");
  }
}
