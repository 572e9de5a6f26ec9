// The examples of one puzzle, each a file that the reader may change, and which of them is open.
import { draftOf, lastOpened, saveDraft, saveOpened } from "./drafts.js";

/** @import { Example, Programs } from "../../session/puzzle.js" */

/** @typedef {"program" | "heuristic"} Mode */
/** @typedef {{ name: string, mode: Mode, example: Example }} CodeFile */

/** @type {Mode[]} */
const MODES = ["program", "heuristic"];

export class Files {
  /** @type {CodeFile} */
  open;
  /** @type {CodeFile[]} */
  #all;
  /** @type {Partial<Record<Mode, CodeFile>>} */
  #lastOf = {};
  /** @type {Set<CodeFile>} */
  #restored = new Set();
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

  /** @param {Mode} mode that the reader changes to */
  toOpenIn(mode) {
    if (mode === this.open.mode) return this.open;
    return this.#lastOf[mode] ?? this.of(mode).find((file) => this.isEdited(file)) ?? this.of(mode)[0];
  }

  /** @param {CodeFile} file */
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

  /** A phone has no Ctrl+Z, so the reader's code is kept as a draft of its own. */
  restoreExample() {
    saveDraft(this.#backupName, this.source);
    this.source = this.open.example.source;
    this.#restored.add(this.open);
  }

  /** On a later visit, it is offered only until the example is changed again. */
  get canUndoRestore() {
    return draftOf(this.#backupName) !== undefined && (!this.isEdited() || this.#restored.has(this.open));
  }

  /** Any changes since take its place, so that nothing is lost. */
  undoRestore() {
    const [replaced, since] = [draftOf(this.#backupName), draftOf(this.open.name)];
    this.source = replaced ?? this.source;
    saveDraft(this.#backupName, since);
  }

  get #backupName() {
    return `${this.open.name}/replaced`;
  }
}
