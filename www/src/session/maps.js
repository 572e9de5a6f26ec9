import { faultOf } from "../worker/connection.js";

/** @import { MapData, Space } from "../types.js" */

/** One puzzle's two maps. Each is laid out when it is first asked for, and then kept. */
export class Maps {
  /** @type {Space | undefined} of every state that can be reached */
  space;
  /** @type {MapData | null | undefined} of the shortest solutions; null if they are too many, or none is proven */
  paths;
  /** @type {{ space?: Promise<Space>, paths?: Promise<MapData | null> }} */
  #asked = {};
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

  /** @type {(name: "space" | "paths", error: unknown) => never} so that it can be asked for again */
  #forget(name, error) {
    this.#asked[name] = undefined;
    throw error;
  }
}
