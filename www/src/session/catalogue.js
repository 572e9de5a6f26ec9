import { faultOf } from "../engine/connection.js";
import { Latest } from "./latest.js";
import { Playhead } from "./playhead.js";

/** @import { Count, Graph, Line, SolutionSet } from "../types.js" */
/** @import { Table } from "./session.js" */

export const PAGE_SIZE = 4n;
export const BUDGET_MS = 10_000;

/** @typedef {{ set: SolutionSet, number: bigint }} Choice */
/** @typedef {{ code: "no-such-solution", number: bigint } | { code: "solution-out-of-reach", number: bigint }} Miss */

/**
 * How many of a graph's states are drawn; a huge graph comes as an excerpt.
 * @param {Graph} graph
 */
export const statesDrawn = ({ layers }) => layers.reduce((sum, layer) => sum + layer.length, 0);

/** All the solutions: their counts, a page of them, their graph, and the one that is playing. */
export class Catalogue {
  /** @type {SolutionSet} the set being listed */
  set = "shortest";
  /** @type {Partial<Record<SolutionSet, Count & { running: boolean }>>} */
  counts = {};
  /** @type {{ first: bigint, lines: Line[], hasMore: boolean } | undefined} */
  page;
  /** @type {Graph | undefined} */
  graph;
  /** @type {Choice | undefined} unknown until the solutions are counted */
  chosen;
  /** @type {Miss | undefined} */
  miss;
  /** The solutions are being counted and numbered for the first time. */
  indexing = false;
  /** A page is being looked for. */
  busy = false;
  /** @type {{ choice?: Choice, step?: number }} what a link asked for, until it can be shown */
  #wanted;
  #autoplay;
  #paging = new Latest();
  #locating = new Latest();
  #counting = new Latest();
  #table;

  /**
   * @param {Table} table
   * @param {{ choice?: Choice, step?: number, autoplay: boolean }} opening
   */
  constructor(table, { choice, step, autoplay }) {
    this.#table = table;
    // A step means nothing on "any one best path", so it implies solution 1.
    this.#wanted = { choice: choice ?? (step ? { set: "shortest", number: 1n } : undefined), step };
    this.#autoplay = autoplay && step === undefined;
    /** @type {Line} */
    this.line = { states: [table.start], moves: [] };
    this.playhead = new Playhead(table.scene.moveMs, table);
  }

  /** What a link to this moment must hold. */
  get bookmark() {
    const { playhead } = this;
    // A link with no step plays by itself, as this is doing.
    const isUntouched = this.#autoplay && (playhead.unprompted || playhead.length === 0);
    return {
      choice: this.#wanted.choice ?? this.chosen,
      step: this.#wanted.step ?? (isUntouched ? undefined : playhead.step),
    };
  }

  /**
   * Shows the solver's best path at once; counting can only follow a proof.
   * @param {Line} line
   * @param {boolean} proven
   */
  receive(line, proven) {
    const first = this.line.moves.length === 0;
    this.#show(line);
    if (first && this.#autoplay) this.playhead.autoplay();
    if (proven) this.#table.attempt(() => this.#index());
    else this.#goToWantedStep();
  }

  async #index() {
    this.indexing = true;
    try {
      await this.#openWanted();
    } finally {
      this.indexing = false;
      this.#table.change();
    }
    if (this.set !== "shortest") await this.#count(this.set);
  }

  async #openWanted() {
    const { choice } = this.#wanted;
    const count = await this.#count("shortest");
    if (count.exact) {
      const found = choice && (await this.#open(choice));
      // Changing to solution 1 is seamless only before anything has moved.
      if (!found && this.playhead.position === 0)
        await this.#open({ set: "shortest", number: 1n }, this.miss);
      await this.#locate();
    }
    this.#goToWantedStep();
    this.#wanted = {};
  }

  #goToWantedStep() {
    const { step } = this.#wanted;
    if (step === undefined) return;
    this.#wanted.step = undefined;
    if (step > this.line.moves.length)
      this.#table.notify({ code: "bad-parameter", name: "step", value: `${step}` });
    this.playhead.seek(step);
  }

  /** @param {SolutionSet} set */
  async #count(set) {
    /** @type {(count: Count, running?: boolean) => void} */
    const onNews = (count, running = true) => {
      this.counts[set] = { ...count, running };
      this.#table.change();
    };
    onNews(this.counts[set] ?? { count: "0", exact: false, done: false });
    const count = await this.#table.connection.run("count", [set, BUDGET_MS], {
      signal: this.#counting.next(),
      onNews,
    });
    onNews(count, false);
    return count;
  }

  /** Gives a count that ran out of time as long again. */
  keepCounting() {
    this.#table.attempt(() => (this.set === "shortest" ? this.#index() : this.#count(this.set)));
  }

  /** Stops counting and looking, and keeps what was found. */
  cancel() {
    this.#counting.abort();
    this.#paging.abort();
    this.busy = false;
    for (const count of Object.values(this.counts)) count.running = false;
    this.#table.change();
  }

  /** @param {SolutionSet} set */
  list(set) {
    this.cancel();
    this.#table.attempt(async () => {
      await this.#choose({ set, number: 1n });
      if (!this.counts[set]?.done) await this.#count(set);
    });
  }

  /**
   * Plays a solution of the listed set.
   * @param {bigint} number
   */
  choose(number) {
    this.#table.attempt(() => this.#choose({ set: this.set, number }));
  }

  /** @param {Choice} choice */
  async #choose(choice) {
    if (!(await this.#open(choice))) return;
    this.playhead.seek(0);
    this.playhead.play();
    await this.#locate();
  }

  /**
   * Plays the shortest solution through these states, from a step on.
   * @param {string[]} states
   * @param {number} step
   */
  follow(states, step) {
    const signal = this.#paging.next();
    this.#table.attempt(async () => {
      this.#show(await this.#table.connection.run("lineThrough", [states], { signal }));
      this.chosen = undefined;
      this.playhead.seek(step);
      this.playhead.play();
      await this.#locate(true);
    });
  }

  /** @param {bigint} number any number on the page */
  turnTo(number) {
    this.#table.attempt(() => this.#fetch({ set: this.set, number }));
  }

  /**
   * Makes a solution the chosen one, if there is such a solution.
   * @param {Choice} choice
   * @param {Miss} [miss] an earlier miss that should stay on show
   */
  async #open(choice, miss) {
    const line = await this.#fetch(choice);
    this.miss ??= miss;
    if (!line) return false;
    this.chosen = choice;
    this.#show(line);
    return true;
  }

  /**
   * Turns to the page that holds a solution, and gives its line.
   * @param {Choice} choice
   * @returns {Promise<Line | undefined>}
   */
  async #fetch({ set, number }) {
    const offset = (number - 1n) % PAGE_SIZE;
    const first = number - offset;
    const signal = this.#paging.next();
    let page = set === this.set && this.page?.first === first ? this.page : undefined;
    if (!page?.lines[Number(offset)]) {
      this.busy = true;
      this.#table.change();
      const { lines, next } = await this.#table.connection
        .run("page", [set, `${first}`, Number(PAGE_SIZE), BUDGET_MS], { signal })
        .catch((error) => {
          if (faultOf(error)?.code !== "out-of-memory") throw error;
          return { lines: [], next: `${first}` };
        });
      page = { first, lines, hasMore: next !== null };
    }
    this.busy = false;
    const line = page.lines[Number(offset)];
    this.miss = line
      ? undefined
      : { code: page.hasMore ? "solution-out-of-reach" : "no-such-solution", number };
    if (line) Object.assign(this, { set, page });
    return line;
  }

  /**
   * Finds the graph around the line, and the line's number if it has none.
   * @param {boolean} [keepGraph] the line was picked in this graph, which should stay put
   */
  async #locate(keepGraph = false) {
    const signal = this.#locating.next();
    const isWhole = this.graph && this.graph.states === statesDrawn(this.graph);
    if (this.chosen && isWhole) return;
    const { number, graph } = await this.#table.connection.run("locate", [this.line.states, BUDGET_MS], {
      signal,
    });
    if (!keepGraph && graph) this.graph = graph;
    if (this.chosen || !number) return;
    this.chosen = { set: "shortest", number: BigInt(number) };
    await this.#fetch(this.chosen);
  }

  /** @param {Line} line */
  #show(line) {
    this.#locating.abort();
    this.line = line;
    this.playhead.setLength(line.moves.length);
    this.#table.change();
  }
}
