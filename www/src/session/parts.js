import { loadLanguage } from "../i18n/translations.js";
import { faultOf, JobError } from "../worker/connection.js";
import { Distances } from "./distances.js";
import { fieldsOf } from "./fields.js";
import { Game } from "./game.js";
import { MAX_MOVES } from "./game-history.js";
import { SEARCH_START } from "./link.js";
import { Maps } from "./maps.js";
import { findRemedy } from "./remedy.js";
import { Recorder } from "./search/recorder.js";
import { Search } from "./search/search.js";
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
 * @property {boolean} hasCosts some move costs other than 1
 * @property {boolean} costsDiffer
 * @property {import("../../generated/hopcross_wasm.js").Description["table"]} [table] of a puzzle whose states, moves and estimates are a user's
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
 * @property {import("./session.js").Session["emit"]} emit
 * @property {import("./session.js").Device} device
 * @property {() => boolean} hidesAnswer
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
  const unavailable = () => {
    signal.throwIfAborted();
    throw new JobError({ code: "unavailable", isDownload: true });
  };
  await Promise.all([definition.load(), definition.words.load(), loadLanguage(language)]).catch(unavailable);
  const { start, given, ...facts } = await described;
  const { kind } = await definition.load(facts.table).catch(unavailable);
  const fields = fieldsOf(definition, given);
  // For the scene and the words. It is not enumerable, so JSON and messages to the worker leave it out.
  Object.defineProperty(facts.puzzle, "table", { value: facts.table });
  return { ...facts, definition, kind, fields, startLine: start, start: start.states[0], connection };
}

/** @typedef {{ solving: Solving, browser: SolutionBrowser, distances: Distances }} Findings all that could tell the answer */

/** @type {(context: PuzzleContext, onAnswer: () => void) => Findings} */
const newFindings = (context, onAnswer) => ({
  solving: new Solving(context, onAnswer),
  browser: new SolutionBrowser(context, {}, false),
  distances: new Distances(context),
});

/** All that a session holds for one puzzle: its answer, its solutions, the player's game and the teaching searches. */
export class Parts {
  /** @type {import("../worker/heuristic-jobs.js").OwnHeuristic | undefined} the last that the reader tried */
  heuristic;
  /** @type {number | undefined} the least value of the puzzle's `remedy` field that makes it solvable */
  remedy;
  /** @type {AbortController | undefined} */
  #seekingRemedy;
  #found;
  /** What views are given while a challenge hides the answer. Nothing ever fills it. */
  #blank;

  /**
   * @param {PuzzleContext} context
   * @param {Visit} [last] to this puzzle, whose results still hold
   */
  constructor(context, last) {
    this.context = context;
    this.heuristic = last?.heuristic;
    this.#blank = newFindings(context, () => {});
    this.#found = newFindings(context, () => {
      this.#shareAnswer();
      context.emit("answer", this.#found.solving.answer);
    });
    this.game = new Game(context, this.#found.distances);
    this.maps = new Maps(context);
    this.recorder = new Recorder(context);
    this.search = new Search(this, SEARCH_START);
    this.#found.solving.resume(last?.progress);
  }

  get #shown() {
    return this.context.hidesAnswer() ? this.#blank : this.#found;
  }

  get solving() {
    return this.#shown.solving;
  }

  get browser() {
    return this.#shown.browser;
  }

  get distances() {
    return this.#shown.distances;
  }

  /** After a win, the map to draw the player's route on: the space, unless the goal is beyond that and the shortest solutions have one. */
  get routeMap() {
    const { space, paths } = this.maps;
    if (!this.game.won || !space) return undefined;
    return space.goals.length || !this.browser.paths || paths === null ? space : paths;
  }

  /** Whether the solution on show may still change by itself. */
  get isBusy() {
    return this.#found.solving.running || this.#found.browser.state === "numbering";
  }

  get bookmark() {
    return this.#found.browser.bookmark;
  }

  /** @returns {Visit} */
  get visit() {
    const { game, bookmark, search, heuristic } = this;
    game.history.current.step = game.step;
    return {
      bookmark,
      search: search.state,
      history: game.history,
      progress: this.#found.solving.progress,
      heuristic,
    };
  }

  /** @type {(visit: Visit, autoplay: boolean) => void} */
  begin({ bookmark, history, search }, autoplay) {
    const { context } = this;
    const found = this.#found;
    const isListed = bookmark.choice?.set !== "loop-free" || context.kind.offersLoopFree(context.puzzle);
    if (!isListed) context.notify({ code: "bad-parameter", name: "set", value: "loop-free" });
    this.search.close();
    this.search = new Search(this, search);
    found.browser.cancel();
    this.pause();
    found.browser = new SolutionBrowser(
      context,
      isListed ? bookmark : { ...bookmark, choice: undefined },
      autoplay,
    );
    if (history !== this.game.history) this.game = new Game(context, found.distances, history);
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

  /**
   * Fetches what the open view needs, and ends what only another does. Cheap to call again.
   * @param {View} view
   * @param {boolean} isFigure a figure is on show in its place, and fetches its own
   * @param {boolean} isCompact a widget has no room for the player's route
   */
  refresh(view, isFigure, isCompact) {
    if (view === "play") this.game.refresh();
    this.search.refresh(view === "search" && !isFigure);
    if (isFigure) return;
    const { browser, maps } = this;
    const showsRoute = view === "play" && this.game.won && !isCompact;
    if (showsRoute) maps.want("fetchSpace");
    const needsPaths = showsRoute
      ? maps.space?.goals.length === 0
      : view === "solutions" && !browser.paths?.listed;
    if (needsPaths && browser.paths) maps.want("fetchPaths");
    if (view !== "solutions" || this.#seekingRemedy || this.solving.answer?.status !== "unsolvable") return;
    this.#seekingRemedy = new AbortController();
    findRemedy(this.context, this.#seekingRemedy.signal).then((value) => {
      this.remedy = value;
      this.context.change();
    }, faultOf);
  }

  pause() {
    for (const { playhead } of [this.#found.browser, this.game]) playhead.seek(playhead.step);
  }

  /** Call when a playhead may have come into view. */
  wake() {
    for (const playhead of [this.#found.browser.playhead, this.game.playhead, this.game.refusalHead])
      playhead.wake();
  }

  close() {
    this.#seekingRemedy?.abort();
    this.search.close();
    this.context.connection.close();
  }

  #shareAnswer() {
    const { solving, distances, browser } = this.#found;
    const { answer, line, bounds } = solving;
    distances.learn(this.context.start, bounds, line);
    if (line) browser.receive(line, answer?.status === "solved");
  }
}
