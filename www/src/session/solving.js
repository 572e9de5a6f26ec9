import { Latest } from "./latest.js";

/** @import { Solved } from "../engine/jobs.js" */
/** @import { Answer, Line } from "../types.js" */
/** @import { Table } from "./parts.js" */

const FIRST_BUDGET_MS = 10_000;

/** The search for the puzzle's answer. */
export class Solving {
  /** @type {Answer | undefined} the best so far */
  answer;
  /** @type {Line | undefined} */
  line;
  running = false;
  /** The memory budget allows no further search. */
  exhausted = false;
  budgetMs = FIRST_BUDGET_MS;
  spentMs = 0;
  #latest = new Latest();
  #table;
  #onAnswer;

  /**
   * @param {Table} table
   * @param {() => void} onAnswer called each time the answer improves
   */
  constructor(table, onAnswer) {
    this.#table = table;
    this.#onAnswer = onAnswer;
  }

  start() {
    const { connection, start, attempt } = this.#table;
    const options = {
      signal: this.#latest.next(),
      onNews: (/** @type {Solved} */ news) => this.#learn(news),
    };
    this.running = true;
    this.spentMs = 0;
    attempt(async () => {
      const last = await connection.run("solve", [start, this.budgetMs, true], options);
      this.running = false;
      this.exhausted = last.finished;
      this.#learn(last);
    });
  }

  /** Twice as long each time, so that it gets further even if the worker has to start over. */
  keepSearching() {
    this.budgetMs *= 2;
    this.start();
  }

  cancel() {
    this.#latest.abort();
    this.running = false;
    this.#table.change();
  }

  /** @param {Solved} news */
  #learn({ answer, line, spentMs }) {
    const known = this.answer;
    const shorter = (answer.moves ?? Infinity) < (known?.moves ?? Infinity);
    if (shorter) this.line = line;
    // A new worker starts over, and must not take back what the old one proved.
    const lowerBound = Math.max(answer.lowerBound ?? 0, known?.lowerBound ?? 0);
    const best = shorter || !known ? answer : known;
    this.answer =
      answer.status === "bounded"
        ? { ...best, lowerBound, status: best.moves === lowerBound ? "solved" : "bounded" }
        : { ...answer, path: best.path };
    this.spentMs = spentMs;
    if (this.answer.status !== "bounded") this.cancel();
    if (shorter || this.answer.status !== known?.status) this.#onAnswer();
    this.#table.change();
  }
}
