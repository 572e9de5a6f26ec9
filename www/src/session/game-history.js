import { joinLines, sliceLine } from "./line.js";

/** @import { Line } from "../types.js" */

/** Enough for the longest solutions, and still a link that browsers open. */
export const MAX_MOVES = 5000;

/** @typedef {"used" | "before-restart"} HintUse the second ends with a new first move */
/**
 * @typedef {object} Version
 * @property {Line} line
 * @property {number} step where it was left
 * @property {number} base the moves up to here were put in place, not made
 * @property {boolean} isOwn it holds moves that only the player could make again
 * @property {"player" | "solver"} [lastMover] unknown for a line that was put in place
 */

/**
 * The player's line of moves, and those that it replaced. Undo takes back one move at a time down
 * to where a line was put in place, and then brings back the line before.
 */
export class GameHistory {
  /** @type {Version[]} */
  #versions;
  #index = 0;
  /** @type {HintUse | undefined} */
  hintUse;

  /** @param {Line} line of no moves */
  constructor(line) {
    this.#versions = [{ line, step: 0, base: 0, isOwn: false }];
  }

  get current() {
    return this.#versions[this.#index];
  }

  /** Whether a hint has had a part in the line. */
  get isHinted() {
    return Boolean(this.hintUse);
  }

  noteHint() {
    this.hintUse = "used";
  }

  noteRestart() {
    this.hintUse &&= "before-restart";
  }

  /**
   * Replaces all that follows a step.
   * @param {number} step
   * @param {Line} rest starts at that step's state
   * @param {"player" | "solver"} mover
   */
  extend(step, rest, mover) {
    const { line, base, isOwn } = this.current;
    if (step === 0 && this.hintUse === "before-restart") this.hintUse = undefined;
    this.#put(this.#index, {
      line: sliceLine(joinLines(sliceLine(line, 0, step), rest), 0, MAX_MOVES),
      step,
      base: Math.min(base, step),
      isOwn: isOwn || mover === "player",
      lastMover: mover,
    });
  }

  /**
   * Puts another line in place of the one that is at step `from`.
   * @param {number} from
   * @param {Pick<Version, "line" | "base" | "isOwn">} version
   */
  replace(from, version) {
    this.current.step = from;
    const isWorthKeeping = this.current.isOwn && this.current.line.moves.length > 0;
    this.#put(this.#index + Number(isWorthKeeping), { ...version, step: version.base });
  }

  /** @type {(index: number, version: Version) => void} */
  #put(index, version) {
    this.#versions.splice(index, Infinity, version);
    this.#index = index;
  }

  /**
   * Whether Undo at this step brings back an earlier line.
   * @param {number} step
   */
  undoesReplacement(step) {
    return this.#index > 0 && step <= this.current.base;
  }

  /** @type {(step: number, way: -1 | 1) => boolean} */
  canGo(step, way) {
    if (way < 0) return step > 0 || this.#index > 0;
    return step < this.current.line.moves.length || this.#index < this.#versions.length - 1;
  }

  /** @type {(step: number, way: -1 | 1) => number} Undo or Redo; gives the step to show */
  go(step, way) {
    if (!this.canGo(step, way)) return step;
    if (way < 0 ? !this.undoesReplacement(step) : step < this.current.line.moves.length) return step + way;
    this.current.step = step;
    this.#index += way;
    return this.current.step;
  }
}
