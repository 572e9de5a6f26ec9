import { faultOf, runOnceWith } from "../../worker/connection.js";
import { LONG_TABLE } from "../fields.js";
import { puzzleKey } from "./heuristic.js";

/** @import { Puzzle } from "../../types.js" */
/** @import { Result } from "../../worker/connection.js" */
/** @import { Parts } from "../parts.js" */
/** @import { CodeFile, Files } from "./files.js" */

/**
 * What a program is given in one run.
 * @typedef {object} Input
 * @property {string} text
 * @property {Puzzle} [puzzle] that it stands for, if that can be told
 * @property {boolean} isWithin whether it tells all the rules of that puzzle, and keeps to the contest's limits
 * @property {boolean} [isLong] too long for a text box
 */

const LONGEST_ECHO = 200;

/** @param {string} text */
const wordsIn = (text) => text.trim().split(/\s+/);

/** The format of one kind of puzzle's programs, and the input for a single run: the puzzle on show, until the user edits it. */
export class InputBox {
  /** @type {string | undefined} the user's format; with none, each test finds the program's */
  chosen;
  /** @type {Map<CodeFile, string>} */
  #found = new Map();
  /** @type {{ key: string, text: string } | undefined} with the key of the puzzle on show */
  #typed;
  /** @type {{ key: string, inputs?: Result<"inputs">, fetching: Promise<unknown> } | undefined} */
  #fetched;
  #files;
  #isToCopy;

  /**
   * @param {Files} files
   * @param {boolean} isToCopy it is for a program that runs elsewhere, and not for the open file
   */
  constructor(files, isToCopy) {
    this.#files = files;
    this.#isToCopy = isToCopy;
  }

  get names() {
    return Object.keys(this.#files.programs.formats);
  }

  /** The one that the open file was found to read, or that its example reads. */
  get found() {
    return this.#knownFormat ?? this.names[0];
  }

  get #knownFormat() {
    const { open } = this.#files;
    if (this.#isToCopy) return undefined;
    return this.#files.isEdited()
      ? (this.#found.get(open) ?? open.example.format)
      : (open.example.format ?? this.names[0]);
  }

  get format() {
    return this.chosen ?? this.found;
  }

  /** @type {(file: CodeFile, format: string) => void} */
  noteFound(file, format) {
    this.#found.set(file, format);
  }

  /** @type {(parts: Parts, text: string | undefined) => void} with no text, it is the puzzle on show again */
  type(parts, text) {
    this.#typed = text === undefined ? undefined : { key: puzzleKey(parts), text };
  }

  /** @param {Parts} parts */
  typed(parts) {
    return this.#typed?.key === puzzleKey(parts) ? this.#typed.text : undefined;
  }

  /**
   * Fetches them if need be, and the session then changes.
   * @param {Parts} parts
   */
  inputs(parts) {
    const { connection, change } = parts.context;
    if (!this.#files.programs.hasCases) return undefined;
    const key = `${this.format} ${puzzleKey(parts)}`;
    if (key !== this.#fetched?.key) {
      /** @type {{ key: string, inputs?: Result<"inputs">, fetching: Promise<unknown> }} */
      const fetched = {
        key,
        fetching: connection.run("inputs", [this.format, this.#isToCopy]).then((inputs) => {
          fetched.inputs = inputs;
          change();
        }),
      };
      this.#fetched = fetched;
      // The puzzle was left. If it comes back, it has another connection.
      fetched.fetching.catch((error) => faultOf(error) || this.#forget(fetched));
    }
    return this.#fetched?.inputs;
  }

  /** @param {unknown} fetched */
  #forget(fetched) {
    if (this.#fetched === fetched) this.#fetched = undefined;
  }

  /**
   * Before any edit. For a puzzle that the format cannot hold it is a sample, or JSON if the format is only a guess.
   * @type {(parts: Parts) => Input | undefined}
   */
  given(parts) {
    const { puzzle } = parts.context;
    const json = this.#asJson(parts);
    if (this.format === "json") return json;
    const inputs = this.inputs(parts);
    if (inputs?.own) return { ...inputs.own, puzzle };
    return inputs && (this.#isToCopy || this.chosen || this.#knownFormat ? inputs.sample : json);
  }

  /** @type {(parts: Parts) => Input} its text is made only when it is read, since a table may be megabytes long */
  #asJson(parts) {
    const { context } = parts;
    const { asJson } = this.#files.programs;
    return {
      get text() {
        return `${asJson ? JSON.stringify(asJson(context)) : puzzleKey(parts)}\n`;
      },
      puzzle: context.puzzle,
      isWithin: true,
      isLong: puzzleKey(parts).length > LONG_TABLE,
    };
  }

  /** @type {(parts: Parts, signal: AbortSignal) => Promise<Input>} */
  async read(parts, signal) {
    if (!this.#fetched?.inputs) this.#fetched = undefined;
    this.inputs(parts);
    await this.#fetched?.fetching;
    const [typed, given] = [this.typed(parts), this.given(parts)];
    if (typed === undefined && given) return given;
    // A last line needs its line end, as in a file.
    const text = (typed ?? "").replace(/(?<=.)$/, "\n");
    return { text, puzzle: await this.#puzzleOf(text, parts, signal), isWithin: true };
  }

  /**
   * The puzzle of a console's text, which is an input and then a number, such as "*WWBB", "WWBB*" and "2".
   * @type {(text: string, parts: Parts, signal: AbortSignal) => Promise<Puzzle | undefined>} none for the one on show
   */
  async echoedIn(text, parts, signal) {
    const input = text.length < LONGEST_ECHO && /^(.+\n)\s*-?\d+$/s.exec(text.trim())?.[1];
    if (!input || !this.#files.programs.hasCases) return undefined;
    const { connection } = parts.context;
    const words = wordsIn(input);
    for (const format of new Set([this.format, ...this.names])) {
      const { own, sample } = await connection.run("inputs", [format, false], { signal });
      // The puzzle on show may have rules that its input does not tell.
      if (own && `${wordsIn(own.text)}` === `${words}`) return undefined;
      if (wordsIn(sample.text).length !== words.length) continue;
      const puzzle = await connection.run("puzzleOfInput", [format, input], { signal });
      if (puzzle) return JSON.stringify(puzzle) === puzzleKey(parts) ? undefined : puzzle;
    }
    return undefined;
  }

  /** @type {(text: string, parts: Parts, signal: AbortSignal) => Promise<Puzzle | undefined>} */
  async #puzzleOf(text, { context }, signal) {
    if (this.#files.programs.hasCases && !text.trimStart().startsWith("{"))
      return (await context.connection.run("puzzleOfInput", [this.format, text], { signal })) ?? undefined;
    try {
      const puzzle = { ...JSON.parse(text), kind: context.puzzle.kind };
      return (await runOnceWith(context.device.connect)(puzzle, "describe", [], signal)).puzzle;
    } catch {
      signal.throwIfAborted();
      return undefined;
    }
  }
}
