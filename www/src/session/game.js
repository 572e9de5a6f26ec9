import { Playhead } from "./playhead.js";

/** @import { Flaw } from "../../generated/hopcross_wasm.js" */
/** @import { Gesture } from "../puzzles/scene.js" */
/** @import { Line, Refusal, Step } from "../types.js" */
/** @import { Coach } from "./coach.js" */
/** @import { Table } from "./session.js" */

/** Enough for the longest river, and still a link that browsers open. */
export const MAX_MOVES = 5000;
const REFUSAL_MS = 700;
/** A replay of many moves speeds up to fit. */
const MAX_REPLAY_MS = 12_000;

/** The player's own game: one chain of moves, with the playhead as the undo cursor. */
export class Game {
  /** @type {string | undefined} a move half made, in the scene's notation */
  selection;
  /** @type {{ move: string, reason: Refusal } | undefined} */
  refused;
  hinting = false;
  /** @type {{ flaw?: Flaw | null, solved: boolean } | undefined} set while the chain is a pasted answer */
  checked;
  /** @type {{ moves: string, number: bigint, count: bigint } | undefined} which shortest solution won */
  #rank;
  /** @type {{ state: string, moves: string[] }} */
  #options = { state: "", moves: [] };
  /** @type {{ step: number, selection?: string }} who was already aboard when this step's move began */
  #launch = { step: -1 };
  #lastSeen = "";
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #table;

  /**
   * @param {Table} table
   * @param {Coach} coach
   */
  constructor(table, coach) {
    this.#table = table;
    this.coach = coach;
    /** @type {Line} */
    this.line = { states: [table.start], moves: [] };
    this.playhead = new Playhead(table.scene.moveMs, table);
    this.refusalHead = new Playhead(REFUSAL_MS, table);
    this.refusalHead.setLength(1);
  }

  get step() {
    return this.playhead.step;
  }

  get state() {
    return this.line.states[this.step];
  }

  get won() {
    return this.state === this.#table.goal;
  }

  get isFull() {
    return this.step >= MAX_MOVES;
  }

  /** Which of the shortest solutions the finished game was. */
  get rank() {
    return this.won && this.#rank?.moves === this.#movesMade().join(" ") ? this.#rank : undefined;
  }

  /** Whether the last move kept to a shortest path; unknown without proof at both ends. */
  get keptShortest() {
    const [before, after] = [this.line.states[this.step - 1], this.state].map((state) =>
      this.coach.outlook(state),
    );
    return before?.status === "solved" && after?.status === "solved"
      ? after.lowerBound < before.lowerBound
      : undefined;
  }

  /** The flaw in a pasted answer, once its replay has got that far. */
  get #flaw() {
    return this.playhead.position === this.line.moves.length ? (this.checked?.flaw ?? undefined) : undefined;
  }

  /** The first move of the best known way, while a hint is asked for. */
  get hint() {
    const outlook = this.hinting ? this.coach.outlook(this.state) : undefined;
    return outlook?.line.moves[outlook.at];
  }

  /** @returns {import("../puzzles/scene.js").Play} */
  get play() {
    const { position } = this.playhead;
    if (position !== this.step) {
      return {
        options: [],
        selection: Math.ceil(position) === this.#launch.step ? this.#launch.selection : undefined,
      };
    }
    const problem = this.#flaw?.problem;
    const refused = this.refused
      ? { ...this.refused, progress: this.refusalHead.shown }
      : problem?.code === "refused"
        ? { ...problem, progress: 1 }
        : undefined;
    const options = this.#options.state === this.state ? this.#options.moves : [];
    return { selection: this.selection, options, hint: this.hint, refused };
  }

  #movesMade() {
    return this.line.moves.slice(0, this.step);
  }

  /** Fetches what the panels need for the current state. Cheap to call again. */
  refresh() {
    const seen = `${this.step} ${this.state} ${this.playhead.playing}`;
    if (seen === this.#lastSeen) return;
    this.#lastSeen = seen;
    const { attempt } = this.#table;
    attempt(() =>
      this.coach.study(this.line.states.slice(Math.max(0, this.step - 1), this.step + 1).reverse()),
    );
    if (!this.playhead.playing) attempt(() => this.#loadOptions());
    if (this.won) attempt(() => this.#findRank());
  }

  async #loadOptions() {
    const { state } = this;
    if (this.#options.state === state) return;
    const legal = await this.#table.connection.run("legalMoves", [state]);
    this.#options = { state, moves: legal.map(({ move }) => move) };
  }

  async #findRank() {
    const moves = this.#movesMade().join(" ");
    const { number, count } = await this.#table.connection.run("locate", [
      this.line.states.slice(0, this.step + 1),
      10_000,
    ]);
    if (number) this.#rank = { moves, number: BigInt(number), count: BigInt(count.count) };
  }

  /**
   * Actions wait their turn, so that quick taps each apply to the state that the last one left.
   * @template T
   * @param {() => Promise<T> | T} action
   */
  #inTurn(action) {
    const done = this.#queue.then(action);
    this.#queue = done.catch(() => {});
    return done;
  }

  /** @param {() => unknown} action */
  #act(action) {
    return this.#table.attempt(() => this.#inTurn(action));
  }

  /** @param {(game: Game) => Gesture | undefined} interpret reads a tap against the settled game */
  tap(interpret) {
    this.#act(async () => {
      this.playhead.seek(this.step);
      await this.#loadOptions();
      const gesture = interpret(this);
      if (!gesture) return;
      if ("move" in gesture) return this.#make(gesture.move);
      this.selection = gesture.selection;
      this.refused = this.checked = undefined;
    });
  }

  /**
   * @param {string} move
   * @returns {Promise<Step>}
   */
  make(move) {
    return this.#inTurn(() => {
      this.selection = undefined;
      return this.#make(move);
    });
  }

  /** @param {string} move */
  async #make(move) {
    this.playhead.seek(this.step);
    const { state, step, selection } = this;
    const result = await this.#table.connection.run("step", [state, move]);
    this.checked = undefined;
    if (!result.ok) {
      this.refused = { move, reason: result.reason };
      this.refusalHead.seek(0);
      this.refusalHead.glideTo(1);
    } else if (!this.isFull) {
      this.#branch(step, await this.#table.connection.run("lineThrough", [[state, result.state]]));
      this.#launch = { step: step + 1, selection };
      this.playhead.glideTo(step + 1);
      this.#table.moved();
    }
    return result;
  }

  /**
   * Replaces all that follows a step.
   * @param {number} step
   * @param {Line} rest starts at that step's state
   */
  #branch(step, rest) {
    this.line = {
      states: [...this.line.states.slice(0, step), ...rest.states].slice(0, MAX_MOVES + 1),
      moves: [...this.line.moves.slice(0, step), ...rest.moves].slice(0, MAX_MOVES),
    };
    this.checked = undefined;
    this.#putDown();
    this.playhead.setLength(this.line.moves.length);
  }

  #putDown() {
    this.selection = this.refused = undefined;
    this.hinting = false;
    this.playhead.speed = 1;
    this.#launch = { step: -1 };
  }

  /**
   * Undo, redo and restart: the moves after the step stay until another is made.
   * @param {(step: number) => number} destination
   */
  travel(destination) {
    return this.#act(() => {
      this.#putDown();
      const step = destination(this.step);
      if (Math.abs(step - this.step) === 1) this.playhead.glideTo(step);
      else this.playhead.seek(step);
    });
  }

  /**
   * @param {Line} line from the puzzle's start
   * @param {number} step
   */
  load(line, step = line.moves.length) {
    this.#branch(0, line);
    this.playhead.seek(step);
  }

  showHint() {
    this.#act(() => {
      this.playhead.seek(this.step);
      this.#putDown();
      this.hinting = true;
    });
  }

  /** The rest of a solution joins the chain, so it can be undone like any other play. */
  solveFromHere() {
    this.#act(() => {
      const way = this.coach.way(this.state);
      if (!way?.moves.length) return;
      this.playhead.seek(this.step);
      this.#branch(this.step, way);
      this.#replayRest();
    });
  }

  /**
   * Replays a pasted answer as far as it is legal. Rejects, changing nothing, if it cannot be read.
   * @param {string} text
   */
  check(text) {
    return this.#inTurn(async () => {
      const { states, moves, flaw, solved } = await this.#table.connection.run("checkAnswer", [text]);
      this.load({ states, moves }, 0);
      this.checked = { flaw, solved };
      this.#replayRest();
    });
  }

  #replayRest() {
    const { playhead } = this;
    playhead.speed = Math.max(1, ((playhead.length - this.step) * this.#table.scene.moveMs) / MAX_REPLAY_MS);
    playhead.play();
  }
}
