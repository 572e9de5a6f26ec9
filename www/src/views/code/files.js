// The examples of one puzzle, each a file that the reader may change, and which of them is open.
import { draftOf, lastOpened, saveDraft, saveOpened } from "./drafts.js";

/** @import { Example, Programs } from "../../session/puzzle.js" */

/** @typedef {"program" | "heuristic"} Mode */
/** @typedef {{ name: string, mode: Mode, example: Example }} File */

/** @type {Mode[]} */
export const MODES = ["program", "heuristic"];

export class Files {
  /** @type {File} */
  open;
  /** @type {File[]} */
  #all;
  /** @type {Partial<Record<Mode, File>>} */
  #lastOf = {};
  /** @type {Map<File, string>} what `restore` took away, since a phone has no Ctrl+Z */
  #replaced = new Map();
  #puzzle;

  /**
   * @param {string} puzzle
   * @param {Programs} programs
   */
  constructor(puzzle, programs) {
    this.#puzzle = puzzle;
    this.programs = programs;
    this.#all = MODES.flatMap((mode) =>
      programs[mode].examples.map((example) => ({ name: `${puzzle}/${mode}/${example.id}`, mode, example })),
    );
    this.open = this.#all.find(({ name }) => name === lastOpened(puzzle)) ?? this.#all[0];
  }

  /** @param {Mode} mode */
  of(mode) {
    return this.#all.filter((file) => file.mode === mode);
  }

  /** @param {Mode} mode the file to open on changing to it */
  firstOf(mode) {
    if (mode === this.open.mode) return this.open;
    return this.#lastOf[mode] ?? this.of(mode).find((file) => this.isEdited(file)) ?? this.of(mode)[0];
  }

  /** @param {File} file */
  choose(file) {
    this.#lastOf[this.open.mode] = this.open;
    this.open = file;
    saveOpened(this.#puzzle, file.name);
  }

  isEdited(file = this.open) {
    return draftOf(file.name) !== undefined;
  }

  get source() {
    return draftOf(this.open.name) ?? this.open.example.source;
  }

  set source(text) {
    saveDraft(this.open.name, text === this.open.example.source ? undefined : text);
  }

  get canUndoRestore() {
    return !this.isEdited() && this.#replaced.has(this.open);
  }

  /** Puts the example back or, straight after that, the reader's code. */
  toggleRestored() {
    const next = this.canUndoRestore ? this.#replaced.get(this.open) : undefined;
    this.#replaced.set(this.open, next ?? this.source);
    this.source = next ?? this.open.example.source;
  }
}
