import { Latest } from "./latest.js";

/** @import { Line } from "../types.js" */
/** @import { Table } from "./parts.js" */

/**
 * What is known about the way from one state to the goal. The way is `line` from step `at` on.
 * @typedef {{ status: "solved" | "bounded" | "unsolvable", lowerBound: number, moves?: number, line: Line, at: number }} Outlook
 */

const BUDGET_MS = 3000;

/** Knows how far the states of a game are from the goal, and asks the solver only about new ones. */
export class Coach {
  /** @type {Map<string, Outlook>} */
  #outlooks = new Map();
  /** A solver is at work on the latest request. */
  studying = false;
  #latest = new Latest();
  #table;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
  }

  /** @param {string} state */
  outlook(state) {
    return this.#outlooks.get(state);
  }

  /**
   * The best known way from a state to the goal.
   * @param {string} state
   * @returns {Line | undefined}
   */
  way(state) {
    const outlook = this.outlook(state);
    if (outlook?.moves === undefined) return undefined;
    return { states: outlook.line.states.slice(outlook.at), moves: outlook.line.moves.slice(outlook.at) };
  }

  /**
   * Every tail of a shortest path is a shortest path, so one answer covers all its states.
   * @param {string} from
   * @param {import("../types.js").Answer} answer
   * @param {Line} [line]
   */
  learn(from, { status, lowerBound, moves }, line = { states: [], moves: [] }) {
    if (moves === null) {
      if (this.outlook(from)?.moves === undefined)
        this.#outlooks.set(from, { status, lowerBound: lowerBound ?? 0, line, at: 0 });
      return;
    }
    line.states.forEach((state, at) => {
      const known = this.outlook(state);
      const bound = Math.max((lowerBound ?? 0) - at, known?.lowerBound ?? 0);
      const best =
        known?.moves !== undefined && known.moves <= moves - at ? known : { moves: moves - at, line, at };
      this.#outlooks.set(state, {
        ...best,
        lowerBound: bound,
        status: bound === best.moves ? "solved" : "bounded",
      });
    });
  }

  /**
   * Works out each state's outlook in turn, dropping any earlier request.
   * @param {string[]} states
   */
  async study(states) {
    const signal = this.#latest.next();
    this.studying = true;
    for (const state of states) {
      const known = this.outlook(state);
      if (known && (known.status !== "bounded" || known.moves !== undefined)) continue;
      /** @param {import("../engine/jobs.js").Solved} news */
      const onNews = ({ answer, line }) => {
        this.learn(state, answer, line);
        this.#table.change();
      };
      onNews(await this.#table.connection.run("solve", [state, BUDGET_MS, false], { signal, onNews }));
    }
    this.studying = false;
  }
}
