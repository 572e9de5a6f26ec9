import { Connection, faultOf } from "../engine/connection.js";
import { kindOf, kinds } from "../puzzles/index.js";
import { MAX_MOVES } from "./game-history.js";
import { Latest } from "./latest.js";
import { SEARCH_START } from "./link.js";
import { holdsMoves, openingOfEdit, openingOfLink } from "./opening.js";
import { Parts } from "./parts.js";

/** @import { Theme } from "../puzzles/scene.js" */
/** @import { CleanPuzzle, Fault, Lang, View } from "../types.js" */
/** @import { Notice, Place, SearchPlace } from "./link.js" */
/** @import { Visit } from "./opening.js" */
/** @import { Table } from "./parts.js" */

/** @typedef {{ language: Lang, theme: Theme, compact: boolean }} Look */
/**
 * @typedef {object} OpenOptions
 * @property {"link" | "history" | "edit"} [cause] after the last two, a puzzle is as it was left
 * @property {Notice[]} [notices]
 * @property {boolean} [tentative] fails silently
 * @property {Place} [standIn] shown, with the fault, if the place is not valid
 */
/** @typedef {{ place: Place, options: OpenOptions, fault: Fault }} Failure */

/** @param {CleanPuzzle} [puzzle] */
const keyOf = (puzzle) => JSON.stringify(puzzle);

/** @type {(place: Place, view: View) => Place} a step and a speed belong to the view that they came with */
const inView = (place, view) =>
  place.view === view ? place : { ...place, view, step: undefined, speed: undefined };

/**
 * What one page or widget is showing. It knows no particular puzzle, and no DOM.
 *
 * Events: "change"; "frame", when only a playhead moved; "progress", when only a running search
 * did; "answer", when the solver's answer improved; "move", when the player made one; "fault".
 */
export class Session extends EventTarget {
  /** @type {Parts | undefined} for the last valid puzzle; a new one replaces them all */
  parts;
  /** @type {Fault | undefined} why the latest input is not the puzzle on show */
  fault;
  /** @type {Notice[]} what was wrong with the link */
  notices = [];
  /** @type {View} */
  view = "solutions";
  /** @type {SearchPlace} */
  search = SEARCH_START;
  /** Whether a new solution plays by itself. */
  autoplay = true;
  /** @type {Look} */
  look = { language: "en", theme: "light", compact: false };
  #visible = true;
  #isSearchMoving = false;
  /** @type {Failure | undefined} the last request, if it failed */
  #failed;
  /** @type {{ place: Place, options: OpenOptions } | undefined} the last request, until it is on show */
  #unmet;
  /** @type {Map<string, Visit>} how each puzzle was left */
  #visits = new Map();
  #opening = new Latest();

  get puzzle() {
    return this.parts?.table.puzzle;
  }

  get scene() {
    return this.parts?.table.scene;
  }

  get connection() {
    return this.parts?.table.connection;
  }

  /** Nothing is drawn or animated while this is false. */
  get visible() {
    return this.#visible;
  }

  set visible(visible) {
    this.#visible = visible;
    this.parts?.wake();
    this.#change();
  }

  /** Whether the place is changing by itself, many times a second. */
  get isMoving() {
    const { catalogue, game } = this.parts ?? {};
    const moving = { solutions: catalogue?.playhead.playing, play: game?.playhead.playing };
    return this.view === "search" ? this.#isSearchMoving : Boolean(moving[this.view]);
  }

  /** @returns {Place | undefined} what is on show; or what was asked for, if that could not be shown */
  get place() {
    if (this.#failed) return inView(this.#failed.place, this.view);
    if (!this.parts) return undefined;
    const { table, catalogue, game } = this.parts;
    const { view } = this;
    const { choice, step, speed } = catalogue.bookmark;
    return {
      kind: table.puzzle.kind,
      fields: kindOf(table.puzzle).fieldsOf(table.puzzle),
      view,
      choice,
      ...this.search,
      step: { solutions: step, play: game.step, search: this.search.step }[view],
      speed: { solutions: speed, play: undefined, search: this.search.speed }[view],
      // Undone moves need the play view's step to mark them.
      moves: view === "play" ? game.line.moves : game.line.moves.slice(0, game.step),
    };
  }

  /**
   * Shows a place. If its puzzle is not valid, sets `fault` and leaves the last one on show.
   * @param {Place} place
   * @param {OpenOptions} [options]
   */
  async open(place, options = {}) {
    const signal = this.#opening.next();
    this.#unmet = { place, options };
    // At once, so that a view chosen while the worker is busy is not taken back.
    if (options.cause !== "edit") this.show(place.view);
    try {
      await this.#enter(place, options, signal);
    } catch (error) {
      const fault = faultOf(error);
      if (!fault || options.tentative) return;
      const failed = { place, options, fault };
      if (options.standIn && fault.code !== "unavailable")
        await this.#enter(options.standIn, { ...options, cause: "edit" }, signal, failed).catch(faultOf);
      if (signal.aborted) return;
      this.#failed = failed;
      this.#fail(error);
    }
  }

  /**
   * @param {Place} place
   * @param {OpenOptions} options
   * @param {AbortSignal} signal
   * @param {Failure} [failed] what this place stands in for
   */
  async #enter(place, { cause = "link", notices = [] }, signal, failed) {
    const given = kinds[place.kind].puzzleFrom(place.fields);
    const shown = this.fault?.code === "unavailable" ? undefined : this.parts;
    const connection = new Connection(given);
    try {
      // The puzzle on show needs no second look, so Back within it does not wait for the worker.
      const { start, goal } =
        shown && keyOf(given) === keyOf(this.puzzle)
          ? shown.table
          : await connection.run("ends", [], { signal });
      const puzzle = kindOf(given).clean(given, { start, goal });
      const left = () => (cause === "link" ? undefined : this.#visitTo(puzzle));
      const moves = place.moves ?? [];
      const played = holdsMoves(place, left()?.history)
        ? undefined
        : await connection.run("replay", [moves.slice(0, MAX_MOVES)], { signal });
      // A move that is on its way belongs to the game that is being left.
      if (shown && keyOf(puzzle) !== keyOf(this.puzzle)) await shown.game.settled();
      signal.throwIfAborted();
      const kept = keyOf(puzzle) === keyOf(this.puzzle) ? shown : undefined;
      [this.fault, this.#failed, this.notices] = [failed?.fault, failed, notices];
      this.#unmet = failed;
      if (!(kept && cause === "edit")) {
        const visit = cause === "edit" ? openingOfEdit(this.#visit, left()) : openingOfLink(place, left());
        if (cause !== "link" && this.puzzle) this.#visits.set(keyOf(this.puzzle), this.#visit);
        if (!kept) this.connection?.close();
        this.parts = kept ?? this.#prepare({ puzzle, connection, start, goal });
        this.search = visit.search;
        this.parts.begin(visit, this.autoplay && this.view === "solutions");
        if (cause !== "edit") this.parts.openGame(place, played);
      }
      this.#change();
    } finally {
      if (connection !== this.connection) connection.close();
    }
  }

  /** @returns {Visit} the one under way */
  get #visit() {
    return { bookmark: {}, ...this.parts?.visit, search: this.search };
  }

  /** @param {CleanPuzzle} puzzle */
  #visitTo(puzzle) {
    return keyOf(puzzle) === keyOf(this.puzzle) ? this.#visit : this.#visits.get(keyOf(puzzle));
  }

  /** @param {Pick<Table, "puzzle" | "start" | "goal" | "connection">} basis */
  #prepare(basis) {
    /** @type {Table} */
    const table = {
      ...basis,
      scene: kindOf(basis.puzzle).createScene(basis.puzzle),
      attempt: (work) => work().then(table.change, (error) => this.#fail(error)),
      notify: (notice) => {
        this.notices = [...this.notices, notice];
      },
      change: () => this.#change(),
      frame: () => this.#emit("frame"),
      moved: () => this.#emit("move"),
      isVisible: () => this.#visible && !basis.connection.closed,
      shows: (view) => table.isVisible() && view === this.view,
    };
    return new Parts(table, () => this.#emit("answer"));
  }

  /** @param {View} view */
  show(view) {
    if (view !== this.view) this.parts?.pause();
    this.view = view;
    this.parts?.wake();
    this.#change();
  }

  /** @param {Partial<SearchPlace>} changes */
  setSearch(changes) {
    this.search = { ...this.search, ...changes };
    this.#change();
  }

  /**
   * Notes where the search view has got to. While it moves, the panels are spared a redraw.
   * @type {(step: number, isMoving: boolean) => void}
   */
  followSearch(step, isMoving) {
    if (step === this.search.step && isMoving === this.#isSearchMoving) return;
    this.search = { ...this.search, step };
    this.#isSearchMoving = isMoving;
    this.#emit(isMoving ? "progress" : "change");
  }

  /**
   * Hands the player a game that has gone through these states.
   * @param {string[]} states from the start
   */
  playFrom(states) {
    this.parts?.game.loadStates(states);
    this.show("play");
  }

  /** @param {Partial<Look>} changes */
  setLook(changes) {
    this.look = { ...this.look, ...changes };
    this.#change();
  }

  /** Resolves once the solution on show will not change by itself any more. */
  async settled() {
    const isBusy = () =>
      !this.fault && (this.parts?.solving.running || this.parts?.catalogue.state === "numbering");
    while (isBusy()) await new Promise((resolve) => this.addEventListener("change", resolve, { once: true }));
  }

  /** Opens the same place again, after the worker failed. */
  retry() {
    const place = this.#unmet?.place ?? this.place;
    if (place) this.open(inView(place, this.view), this.#unmet?.options ?? { cause: "history" });
  }

  dismissNotices() {
    this.notices = [];
    this.#change();
  }

  /** Ends all work. The session can be opened again. */
  close() {
    this.#opening.abort();
    this.connection?.close();
    this.parts = this.#failed = this.#unmet = undefined;
    this.#change();
  }

  /** @param {unknown} error */
  #fail(error) {
    const fault = faultOf(error);
    if (!fault) return;
    this.fault = fault;
    this.#emit("fault");
    this.#change();
  }

  #change() {
    if (this.view === "play") this.parts?.game.refresh();
    this.#emit("change");
  }

  /** @param {"change" | "frame" | "progress" | "answer" | "move" | "fault"} type */
  #emit(type) {
    this.dispatchEvent(new Event(type));
  }
}
