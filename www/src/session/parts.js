import { kindOf } from "../puzzles/index.js";
import { Catalogue } from "./catalogue.js";
import { Coach } from "./coach.js";
import { Game } from "./game.js";
import { MAX_MOVES } from "./game-history.js";
import { Solving } from "./solving.js";

/** @import { Connection } from "../engine/connection.js" */
/** @import { Scene } from "../puzzles/scene.js" */
/** @import { CleanPuzzle, Line, View } from "../types.js" */
/** @import { Notice, Place } from "./link.js" */
/** @import { Visit } from "./opening.js" */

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
 * @property {(view: View) => boolean} shows whether that view is open and visible
 */

/** All that a session holds for one puzzle: its answer, its solutions and the player's game. */
export class Parts {
  /**
   * @param {Table} table
   * @param {() => void} onAnswer
   */
  constructor(table, onAnswer) {
    this.table = table;
    this.coach = new Coach(table);
    this.catalogue = new Catalogue(table, {}, false);
    this.game = new Game(table, this.coach);
    this.solving = new Solving(table, () => {
      this.#shareAnswer();
      onAnswer();
    });
    this.solving.start();
  }

  /** @returns {Omit<Visit, "search">} */
  get visit() {
    const { history, step } = this.game;
    history.current.step = step;
    return { bookmark: this.catalogue.bookmark, history };
  }

  /** @type {(visit: Visit, autoplay: boolean) => void} */
  begin({ bookmark, history }, autoplay) {
    const { table } = this;
    const isListed =
      bookmark.choice?.set !== "loop-free" || kindOf(table.puzzle).offersLoopFree(table.puzzle);
    if (!isListed) table.notify({ code: "bad-parameter", name: "set", value: "loop-free" });
    this.catalogue.cancel();
    this.pause();
    this.catalogue = new Catalogue(table, isListed ? bookmark : { ...bookmark, choice: undefined }, autoplay);
    if (history !== this.game.history) this.game = new Game(table, this.coach, history);
    this.#shareAnswer();
  }

  /**
   * @param {Place} place
   * @param {Line} [played] its moves as far as they are legal, unless the game already holds them
   */
  openGame({ view, moves = [], step: stated }, played) {
    const { table, game } = this;
    const { length } = played?.moves ?? moves;
    const step = (view === "play" ? stated : undefined) ?? length;
    if (length === MAX_MOVES && length < moves.length) table.notify({ code: "game-too-long", limit: length });
    else if (length < moves.length) table.notify({ code: "illegal-move", step: length + 1 });
    else if (step > length) table.notify({ code: "step-past-end", step });
    if (played) game.load(played, { step, isOwn: true });
    else if (view === "play") game.showStep(Math.min(step, length));
  }

  pause() {
    for (const { playhead } of [this.catalogue, this.game]) playhead.seek(playhead.step);
  }

  /** Call when a playhead may have come into view. */
  wake() {
    for (const playhead of [this.catalogue.playhead, this.game.playhead, this.game.refusalHead])
      playhead.wake();
  }

  #shareAnswer() {
    const { answer, line } = this.solving;
    if (answer) this.coach.learn(this.table.start, answer, line);
    if (line) this.catalogue.receive(line, answer?.status === "solved");
  }
}
