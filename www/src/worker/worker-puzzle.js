/** @import { Puzzle } from "../types.js" */

/** What the worker keeps between jobs for one open puzzle. All of it can be rebuilt. */
export class WorkerPuzzle {
  /** @type {Map<string, { free(): void }>} */
  #kept = new Map();
  /** @type {Map<string, unknown>} what each of those was made from, where that can change */
  #sources = new Map();
  /** How long a job may work before it yields. */
  sliceMs = 0;

  /**
   * @param {Puzzle} puzzle
   * @param {import("./instance.js").Instance} instance
   */
  constructor(puzzle, { core, pool }) {
    this.puzzle = puzzle;
    this.core = core;
    this.pool = pool;
  }

  get cache() {
    return this.keep("cache", () => new this.core.PuzzleCache(this.puzzle, this.pool));
  }

  /**
   * The wasm object kept under `name`, made on first use and freed with the rest.
   * @template {{ free(): void }} T
   * @param {string} name
   * @param {() => T} make
   * @returns {T}
   */
  keep(name, make) {
    if (!this.#kept.has(name)) this.#kept.set(name, make());
    return /** @type {T} */ (this.#kept.get(name));
  }

  /**
   * As `keep`, for an object that takes slices of work to make, and is made again when `source` changes.
   * @template {{ free(): void }} T
   * @param {string} name
   * @param {unknown} source
   * @param {() => Generator<undefined, T>} make
   * @returns {Generator<undefined, T>}
   */
  *keepBuilt(name, source, make) {
    const isKept = () => this.#kept.has(name) && this.#sources.get(name) === source;
    if (!isKept()) {
      this.discard(name);
      const made = yield* make();
      // Another job may have made one in the meantime, and be using it.
      if (isKept()) made.free();
      else {
        this.discard(name);
        this.#kept.set(name, made);
        this.#sources.set(name, source);
      }
    }
    return /** @type {T} */ (this.#kept.get(name));
  }

  /**
   * Advances a wasm object a slice at a time until it gives its result, and frees it.
   * @template T
   * @param {{ advance(ms: number): T | null | undefined, free(): void }} work
   * @returns {Generator<undefined, T>}
   */
  *finish(work) {
    try {
      while (true) {
        const result = work.advance(this.sliceMs);
        if (result) return result;
        yield;
      }
    } finally {
      work.free();
    }
  }

  /** @param {string} name */
  discard(name) {
    this.#kept.get(name)?.free();
    this.#kept.delete(name);
  }

  clear() {
    for (const name of this.#kept.keys()) this.discard(name);
  }
}
