import { faultOf } from "../../worker/connection.js";
import { judgeClaim } from "./claim.js";

/** @import { Identified, Replay, SearchLog } from "../../../generated/hopcross_wasm.js" */
/** @import { Count, Line } from "../../types.js" */
/** @import { Parts } from "../parts.js" */

const COUNT_MS = 3000;

/** What is known of one text, pasted or printed: as an answer, or as the log of a search. Each method is given the parts of its puzzle. */
export class Check {
  /** @type {Replay | undefined} */
  replay;
  /** The index of the solution on show. */
  shown = 0;
  /** @type {Line | undefined} of that solution */
  path;
  /** @type {{ number: bigint, count: bigint } | undefined} which of the shortest solutions that is */
  rank;
  /** @type {Count | undefined} of the shortest solutions, if there are several to compare with them */
  count;
  /** @type {{ answer: unknown, verdict?: Awaited<ReturnType<typeof judgeClaim>> } | undefined} of a claim */
  judgement;
  /** @type {(Omit<Identified, "replay"> & Partial<Identified>) | undefined} the puzzle that its steps, or the input before its number, are about, unless they are right or that cannot be told */
  subject;
  /** @type {SearchLog | undefined} while it is shown as a search */
  log;

  /** @param {string} text */
  constructor(text) {
    this.text = text;
  }

  get isSolution() {
    return ["correct", "doubtful"].includes(this.replay?.conclusion ?? "");
  }

  /** What there is to say of the solution on show. A doubt is about the whole text, so it goes with each. */
  get verdict() {
    const { conclusion, solutions = [], doubts = [] } = this.replay ?? {};
    const solution = solutions.at(this.shown);
    const number = solutions.length > 1 ? this.shown + 1 : undefined;
    const [moves, cost] = [solution?.moves.length ?? 0, solution?.cost ?? 0];
    if (conclusion === "doubtful") return { conclusion, moves, cost, number, flaw: doubts[0] };
    return { conclusion: solution?.conclusion ?? conclusion, moves, cost, number, flaw: solution?.flaw };
  }

  /**
   * As an answer, unless it is plainly a log.
   * @param {Parts} parts
   * @param {AbortSignal} signal
   * @param {string} [source] of the program that printed it
   */
  async read(parts, signal, source = "") {
    const { connection } = parts.context;
    try {
      await this.readAs(parts, signal);
    } catch (error) {
      if (faultOf(error)?.code !== "too-much-text") throw error;
      await this.watch(parts, signal);
      if (!this.log?.taken) throw error;
      return;
    }
    if (this.isSolution || this.replay?.claim !== null) return;
    [this.subject] = await connection.run("identify", [this.text, source], { signal });
    const { conclusion, flaw } = this.verdict;
    if (conclusion !== "wrong" || !flaw || this.subject?.isExpected === false) return;
    const log = await connection.run("readLog", [this.text], { signal });
    // The step that is no part of a path is one that a search could take.
    const isReached = (log.unreached?.step ?? Infinity) > flaw.step && this.replay.solutions.length === 1;
    if (log.taken > flaw.step && (flaw.problem.code === "search-order" || isReached)) this.log = log;
  }

  /** @type {(parts: Parts, signal: AbortSignal, reading?: number) => Promise<void>} as an answer, in the reading that the user chose */
  async readAs(parts, signal, reading) {
    const replay = await parts.context.connection.run("checkAnswer", [this.text, reading], { signal });
    Object.assign(this, { replay, log: undefined, count: undefined });
    this.#show(parts, replay.shown, replay.path);
    await this.judgeClaim(parts);
    if (replay.solutions.length > 1)
      this.#later(parts, async () => {
        this.count = await parts.context.connection.run("count", ["shortest", COUNT_MS]);
      });
  }

  /** @type {(parts: Parts, signal: AbortSignal) => Promise<void>} as a log */
  async watch(parts, signal) {
    this.log = await parts.context.connection.run("readLog", [this.text], { signal });
  }

  /** @type {(parts: Parts, index: number) => void} another of the text's solutions */
  choose(parts, index) {
    const moves = this.replay?.solutions[index].moves ?? [];
    this.#later(parts, async () =>
      this.#show(parts, index, await parts.context.connection.run("replay", [moves])),
    );
  }

  /** @type {(parts: Parts, shown: number, path: Line) => void} */
  #show(parts, shown, path) {
    Object.assign(this, { shown, path, rank: undefined });
    if (!path.atGoal.at(-1)) return;
    this.#later(parts, async () => {
      const { number, count } = await parts.context.connection.run("locate", [path.moves, COUNT_MS]);
      if (number && path === this.path) this.rank = { number: BigInt(number), count: BigInt(count.count) };
    });
  }

  /** @type {(parts: Parts, work: () => Promise<void>) => void} the verdict does not wait for it */
  #later({ context }, work) {
    work().then(context.change, faultOf);
  }

  /**
   * A claimed number of moves is judged again whenever the solver has proven more.
   * @param {Parts} parts
   */
  async judgeClaim({ solving, context }) {
    const claim = this.replay?.claim;
    while (typeof claim === "number" && (!this.judgement || this.judgement.answer !== solving.answer)) {
      const judgement = { ...this.judgement, answer: solving.answer };
      this.judgement = judgement;
      judgement.verdict = await judgeClaim(context.connection, claim, solving.answer).catch(
        (error) => void faultOf(error),
      );
      context.change();
    }
  }
}
