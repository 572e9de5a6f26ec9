// "Check my answer": its text, and what is known of it.
import { faultOf } from "../worker/connection.js";
import { judgeClaim } from "./claim.js";
import { Latest } from "./latest.js";

/** @import { Replay } from "../../generated/hopcross_wasm.js" */
/** @import { Count, Fault, Line } from "../types.js" */
/** @import { Session } from "./session.js" */

/**
 * @typedef {object} Outcome
 * @property {import("./parts.js").Parts} parts
 * @property {import("./game.js").Game} game the one that it was made in
 * @property {string} text
 * @property {Fault | "checkEmpty" | "fixFirst"} [problem]
 * @property {Replay} [replay]
 * @property {number} [shown] the index of the solution that the game holds
 * @property {Line} [path] of that solution
 * @property {Count} [count] of the shortest solutions, if there are several to compare with them
 * @property {{ answer: unknown, verdict?: Awaited<ReturnType<typeof judgeClaim>> }} [judgement] of a claim
 */

const COUNT_MS = 3000;

/** @type {(replay: Replay, index: number) => import("./game.js").Verdict} */
function verdictOn({ conclusion, solutions, doubts, rivals }, index) {
  const solution = solutions.at(index);
  if (!solution) return { conclusion, moves: 0, isQuestion: rivals.length > 0 };
  const [moves, number] = [solution.moves.length, solutions.length > 1 ? index + 1 : undefined];
  // A doubt is about the whole text, so it goes with each solution.
  if (conclusion === "doubtful") return { conclusion, moves, number, flaw: doubts[0] };
  return { conclusion: solution.conclusion, moves, number, flaw: solution.flaw };
}

export class AnswerCheck {
  text = "";
  isOpen = false;
  /** A long text takes seconds. */
  isChecking = false;
  /** @type {Outcome | undefined} */
  #outcome;
  #hasNews = false;
  #latest = new Latest();
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    session.addEventListener("change", () => this.outcome && this.#judgeClaim(this.outcome));
  }

  /** Of the last check, unless the text or the game has changed since. */
  get outcome() {
    return this.#outcome?.game === this.#session.parts?.game ? this.#outcome : undefined;
  }

  /** True once for each verdict, so that it can be brought into view. */
  takeNews() {
    const hasNews = this.#hasNews;
    this.#hasNews = false;
    return hasNews;
  }

  toggle() {
    this.isOpen = !this.isOpen;
    this.#session.change();
  }

  /** @param {string} text */
  type(text) {
    this.#latest.abort();
    Object.assign(this, { text, isOpen: true, isChecking: false });
    this.#outcome = undefined;
    this.#session.parts?.game.dropVerdict();
    this.#session.change();
  }

  /** @param {string} text to check in the Play view */
  open(text) {
    this.type(text);
    this.#session.show("play");
    return this.check();
  }

  /** @param {number} [reading] chosen by the user */
  async check(reading) {
    const { parts, fault } = this.#session;
    if (!parts) return;
    const [{ game, context }, { text }, signal] = [parts, this, this.#latest.next()];
    /** @type {Outcome} */
    const outcome = {
      parts,
      game,
      text,
      problem: fault ? "fixFirst" : text.trim() ? undefined : "checkEmpty",
    };
    const read = async () => {
      const replay = await context.connection.run("checkAnswer", [text, reading], { signal });
      Object.assign(outcome, { replay, shown: replay.shown, path: replay.path });
      return replay.claim === null
        ? { line: replay.path, verdict: verdictOn(replay, replay.shown) }
        : undefined;
    };
    game.dropVerdict();
    this.isChecking = true;
    this.#session.change();
    outcome.problem ??= await game.check(read).then(() => undefined, faultOf);
    await this.#judgeClaim(outcome);
    if (signal.aborted) return;
    [this.#outcome, this.isChecking, this.#hasNews] = [outcome, false, true];
    this.#session.change();
    if ((outcome.replay?.solutions.length ?? 0) < 2) return;
    outcome.count = await context.connection
      .run("count", ["shortest", COUNT_MS])
      .catch((error) => void faultOf(error));
    this.#session.change();
  }

  /** @type {(outcome: Outcome, index: number) => Promise<void>} one of the text's solutions */
  replay(outcome, index) {
    const { game, parts, replay } = outcome;
    const read = async () => {
      if (!replay) return undefined;
      const path = await parts.context.connection.run("replay", [replay.solutions[index].moves]);
      Object.assign(outcome, { shown: index, path });
      this.#hasNews = true;
      return { line: path, verdict: verdictOn(replay, index) };
    };
    return parts.context.attempt(() => game.check(read));
  }

  /**
   * A claimed number of moves is judged again whenever the solver has proven more.
   * @param {Outcome} outcome
   */
  async #judgeClaim(outcome) {
    const { solving, context } = outcome.parts;
    const claim = outcome.replay?.claim;
    while (typeof claim === "number" && (!outcome.judgement || outcome.judgement.answer !== solving.answer)) {
      const judgement = { ...outcome.judgement, answer: solving.answer };
      outcome.judgement = judgement;
      judgement.verdict = await judgeClaim(context.connection, claim, solving.answer).catch(
        (error) => void faultOf(error),
      );
      this.#session.change();
    }
  }
}

/** @param {Session} session */
export const answerCheckOf = (session) => (session.added.answerCheck ??= new AnswerCheck(session));
