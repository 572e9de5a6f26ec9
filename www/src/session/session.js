import { Connection, faultOf } from "../engine/connection.js";
import { kindOf, kinds } from "../puzzles/index.js";
import { Catalogue } from "./catalogue.js";
import { Coach } from "./coach.js";
import { Game, MAX_MOVES } from "./game.js";
import { Latest } from "./latest.js";
import { SEARCH_START } from "./link.js";
import { Solving } from "./solving.js";

/** @import { Scene, Theme } from "../puzzles/scene.js" */
/** @import { CleanPuzzle, Fault, Lang, Line, View } from "../types.js" */
/** @import { Notice, Place, SearchPlace } from "./link.js" */

/**
 * One valid puzzle, as the parts of a session see it.
 * @typedef {object} Table
 * @property {CleanPuzzle} puzzle
 * @property {string} start
 * @property {string} goal
 * @property {Scene} scene
 * @property {Connection} connection
 * @property {(work: () => Promise<unknown>) => Promise<void>} attempt runs work, then reports a change or its fault
 * @property {(notice: Notice) => void} notify
 * @property {() => void} change
 * @property {() => void} frame
 * @property {() => void} moved
 * @property {() => boolean} isVisible
 */
/** @typedef {{ language: Lang, theme: Theme, compact: boolean }} Look */
/** @typedef {{ table: Table, solving: Solving, coach: Coach, catalogue: Catalogue, game: Game }} Parts */

/**
 * What one page or widget is showing. It knows no particular puzzle, and no DOM.
 *
 * Events: "change"; "frame", when only a playhead moved; "answer", when the solver's answer
 * improved; "move", when the player made one; "fault".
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
  /** @type {Place | undefined} */
  #asked;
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
    this.#wake();
    if (visible) this.#change();
  }

  /** @returns {Place | undefined} */
  get place() {
    if (!this.parts) return undefined;
    const { table, catalogue, game } = this.parts;
    const { view } = this;
    const { choice, step } = catalogue.bookmark;
    return {
      kind: table.puzzle.kind,
      fields: kindOf(table.puzzle).fieldsOf(table.puzzle),
      view,
      choice,
      ...this.search,
      step: { solutions: step, play: game.step, search: this.search.step }[view],
      // Undone moves need the play view's step to mark them.
      moves: view === "play" ? game.line.moves : game.line.moves.slice(0, game.step),
    };
  }

  /**
   * Shows a place. If its puzzle is not valid, sets `fault` and leaves the last one on show.
   * @param {Place} place
   * @param {object} [options]
   * @param {Notice[]} [options.notices]
   * @param {boolean} [options.keepIfSame] spares a game when an edit, such as an added space, leaves the puzzle as it was
   * @param {boolean} [options.tentative] fails silently
   * @param {Place} [options.standIn] shown, with the fault, if the place is not valid
   */
  async open(place, { notices = [], keepIfSame = false, tentative = false, standIn } = {}) {
    const signal = this.#opening.next();
    this.#asked = place;
    try {
      await this.#enter(place, { notices, keepIfSame, signal });
    } catch (error) {
      const fault = faultOf(error);
      if (!fault || tentative) return;
      if (standIn && fault.code !== "unavailable")
        await this.#enter(standIn, { notices, fault, signal }).catch(faultOf);
      if (!signal.aborted) this.#fail(error);
    }
  }

  /**
   * @param {Place} place
   * @param {{ notices: Notice[], keepIfSame?: boolean, fault?: Fault, signal: AbortSignal }} options
   */
  async #enter(place, { notices, keepIfSame, fault, signal }) {
    const given = kinds[place.kind].puzzleFrom(place.fields);
    const connection = new Connection(given);
    try {
      const ends = await connection.run("ends", [], { signal });
      const puzzle = kindOf(given).clean(given, ends);
      const moves = place.moves?.slice(0, MAX_MOVES);
      const played = moves && (await connection.run("replay", [moves], { signal }));
      const isSame = JSON.stringify(puzzle) === JSON.stringify(this.puzzle);
      const kept = isSame && this.fault?.code !== "unavailable" ? this.parts : undefined;
      if (!kept) this.connection?.close();
      this.fault = fault;
      this.notices = notices;
      if (!(kept && keepIfSame))
        this.#arrange(place, kept ?? this.#prepare({ puzzle, connection, ...ends }), played);
      this.#change();
    } finally {
      if (connection !== this.connection) connection.close();
    }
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
    };
    const solving = new Solving(table, () => {
      this.#shareAnswer();
      this.#emit("answer");
    });
    solving.start();
    return { table, solving, coach: new Coach(table) };
  }

  /**
   * @param {Place} place
   * @param {Omit<Parts, "catalogue" | "game">} shared
   * @param {Line} [played] the place's moves, as far as they are legal
   */
  #arrange(place, { table, solving, coach }, played) {
    const {
      view,
      algorithm = SEARCH_START.algorithm,
      estimate = SEARCH_START.estimate,
      picture = SEARCH_START.picture,
    } = place;
    /** @param {View} owner */
    const stepIn = (owner) => (view === owner ? place.step : undefined);
    let { choice } = place;
    if (choice?.set === "loop-free" && !kindOf(table.puzzle).offersLoopFree(table.puzzle)) {
      table.notify({ code: "bad-parameter", name: "set", value: choice.set });
      choice = undefined;
    }
    const catalogue = new Catalogue(table, {
      choice,
      step: stepIn("solutions"),
      autoplay: this.autoplay && view === "solutions",
    });
    const before = this.parts;
    const game = new Game(table, coach);
    this.parts = { table, solving, coach, catalogue, game };
    this.view = view;
    this.search = { algorithm, estimate, picture, step: stepIn("search") ?? 0 };
    if (before) {
      before.catalogue.cancel();
      this.#pause(before);
      catalogue.playhead.speed = before.catalogue.playhead.speed;
    }
    if (played) {
      game.load(played, stepIn("play"));
      if (played.moves.length !== place.moves?.length)
        table.notify({ code: "illegal-move", step: played.moves.length + 1 });
    }
    this.#shareAnswer();
  }

  #shareAnswer() {
    const { table, solving, coach, catalogue } = /** @type {Parts} */ (this.parts);
    if (solving.answer) coach.learn(table.start, solving.answer, solving.line);
    if (solving.line) catalogue.receive(solving.line, solving.answer?.status === "solved");
  }

  /** @param {View} view */
  show(view) {
    if (this.parts && view !== this.view) this.#pause(this.parts);
    this.view = view;
    this.#change();
  }

  /** @param {Partial<SearchPlace>} changes */
  setSearch(changes) {
    this.search = { ...this.search, ...changes };
    this.#change();
  }

  /**
   * Hands the player a game that has gone through these states.
   * @param {string[]} states from the start
   */
  async playFrom(states) {
    if (!this.parts) return;
    const { table, game } = this.parts;
    await table.attempt(async () => {
      game.load(await table.connection.run("lineThrough", [states.slice(0, MAX_MOVES + 1)]));
      this.show("play");
    });
  }

  /** @param {Partial<Look>} changes */
  setLook(changes) {
    this.look = { ...this.look, ...changes };
    this.#change();
  }

  /** Resolves once the solution on show will not change by itself any more. */
  async settled() {
    const isBusy = () => !this.fault && (this.parts?.solving.running || this.parts?.catalogue.indexing);
    while (isBusy()) await new Promise((resolve) => this.addEventListener("change", resolve, { once: true }));
  }

  /** Opens the same place again, after the worker failed. */
  retry() {
    const place = this.place ?? this.#asked;
    if (place) this.open(place);
  }

  dismissNotices() {
    this.notices = [];
    this.#change();
  }

  /** Ends all work. The session can be opened again. */
  close() {
    this.#opening.abort();
    this.connection?.close();
    this.parts = undefined;
    this.#change();
  }

  /** @param {Parts} parts */
  #pause({ catalogue, game }) {
    for (const { playhead } of [catalogue, game]) playhead.seek(playhead.step);
  }

  #wake() {
    if (!this.parts) return;
    const { catalogue, game } = this.parts;
    for (const playhead of [catalogue.playhead, game.playhead, game.refusalHead]) playhead.wake();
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

  /** @param {"change" | "frame" | "answer" | "move" | "fault"} type */
  #emit(type) {
    this.dispatchEvent(new Event(type));
  }
}
