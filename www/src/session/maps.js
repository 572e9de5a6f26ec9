import { faultOf } from "../worker/connection.js";

/** @import { MapData, Space } from "../types.js" */

/** One puzzle's two maps. Each is laid out when it is first asked for, and then kept. */
export class Maps {
  /** @type {Space | undefined} of every state that can be reached */
  space;
  /** @type {MapData | null | undefined} of the shortest solutions; null if they are too many */
  paths;
  /** One that a view wanted could not be made. The answer still holds, so this is not the session's fault. */
  failed = false;
  /** @type {{ space?: Promise<Space>, paths?: Promise<MapData | null> }} */
  #asked = {};
  /** @type {Set<string>} */
  #wanted = new Set();
  #context;

  /** @param {import("./parts.js").PuzzleContext} context */
  constructor(context) {
    this.#context = context;
  }

  fetchSpace() {
    const { connection, kind, puzzle } = this.#context;
    this.#asked.space ??= connection.run("spaceMap", [kind.search.cells?.(puzzle) ?? []]).then(
      (space) => (this.space = space),
      (error) => this.#forget("space", error),
    );
    return this.#asked.space;
  }

  /** Call only once the shortest solutions are counted. */
  fetchPaths() {
    this.#asked.paths ??= this.#context.connection
      .run("pathsMap", [])
      .catch((error) => (faultOf(error)?.code === "out-of-memory" ? null : this.#forget("paths", error)))
      .then((paths) => (this.paths = paths));
    return this.#asked.paths;
  }

  /** @param {"fetchSpace" | "fetchPaths"} fetch for a view, which hears of the change. Cheap to call again */
  async want(fetch) {
    if (this.#wanted.has(fetch)) return;
    this.#wanted.add(fetch);
    try {
      await this[fetch]();
    } catch (error) {
      if (!faultOf(error)) return;
      this.failed = true;
    }
    this.#context.change();
  }

  retry() {
    this.failed = false;
    this.#wanted.clear();
    this.#context.change();
  }

  /** @type {(name: "space" | "paths", error: unknown) => never} so that it can be asked for again */
  #forget(name, error) {
    this.#asked[name] = undefined;
    throw error;
  }
}
