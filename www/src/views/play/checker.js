import { html } from "lit";
import { fieldOf } from "../../components/controls.js";
import { define, Panel } from "../../components/panel.js";
import { faultOf } from "../../worker/connection.js";
import { readClaim } from "./claim.js";
import { playStrings } from "./strings/index.js";

/** @import { Session } from "../../session/session.js" */
/** @import { Fault } from "../../types.js" */

/** @type {WeakMap<Session, string>} so that a visit to another view does not lose what was pasted */
const drafts = new WeakMap();

/** "Check my answer": a box for a number of moves, or for a solution, which the game then replays. */
class Checker extends Panel {
  /** @type {{ game: unknown, claim?: number, problem?: Fault | "checkEmpty" | "fixFirst" } | undefined} of the last check */
  #outcome;

  /** @type {{ outcome: unknown, answer: unknown, verdict?: "right" | "wrong" | "open" } | undefined} of a claim */
  #judgement;
  /** @type {Promise<unknown> | undefined} */
  #judging;

  /** A claim is judged again whenever the solver has proven more. */
  willUpdate() {
    const { game, solving, context } = this.parts;
    const [outcome, { answer }, last] = [this.#outcome, solving, this.#judgement];
    if (outcome?.game !== game || outcome.claim === undefined) this.#judgement = undefined;
    else if (last?.outcome !== outcome || last.answer !== answer) {
      const judgement = { outcome, answer, verdict: last?.outcome === outcome ? last.verdict : undefined };
      this.#judgement = judgement;
      this.#judging = context.connection.run("judgeClaim", [outcome.claim, answer]).then((isRight) => {
        judgement.verdict = isRight === undefined ? "open" : isRight ? "right" : "wrong";
        this.requestUpdate();
      }, faultOf);
    }
  }

  render() {
    const t = playStrings.in(this.language);
    const { game, context, solving } = this.parts;
    const { problem } = this.#outcome?.game === game ? this.#outcome : {};
    const verdict = this.#judgement?.verdict;
    const ends = [context.start, solving.line?.states.at(-1)];
    const [start, goal] = ends.map((state) => (state ? this.notation.state(state) : ""));
    return html`<label>
        <h2>${t.check}</h2>
        <span class="soft">${t.checkLabel}</span>
        <textarea
          rows="3"
          spellcheck="false"
          autocapitalize="off"
          placeholder=${`${start}\n…\n${goal}`}
          aria-invalid=${Boolean(problem)}
          .value=${drafts.get(this.session) ?? ""}
          @input=${this.#onInput}
        ></textarea>
      </label>
      <button class="primary" @click=${this.#check}>${t.checkGo}</button>
      ${verdict && html`<p class="${verdict === "wrong" ? "problem" : "note"} ${verdict}" role="alert">${t.claims[verdict]}</p>`}
      ${problem && html`<p class="problem" role="alert">${typeof problem === "string" ? t[problem] : this.session.wordFault(problem)}</p>`}`;
  }

  /** @param {Event} event */
  #onInput(event) {
    drafts.set(this.session, fieldOf(event).value);
    this.#outcome = undefined;
    this.parts.game.dropVerdict();
    this.requestUpdate();
  }

  async #check() {
    const { game } = this.parts;
    const text = drafts.get(this.session) ?? "";
    const obstacle = this.session.fault ? "fixFirst" : text.trim() ? undefined : "checkEmpty";
    const claim = obstacle ? undefined : readClaim(text);
    game.dropVerdict();
    const replay = () => game.check(text).then(() => undefined, faultOf);
    const problem = obstacle ?? (claim === undefined ? await replay() : undefined);
    if (text !== (drafts.get(this.session) ?? "")) return;
    this.#outcome = { game, claim, problem };
    this.requestUpdate();
    await this.updateComplete;
    await this.#judging;
    await this.updateComplete;
    const news = this.querySelector("[role=alert]") ?? this.parentElement?.querySelector(".board");
    news?.scrollIntoView({ block: "nearest" });
  }
}

define("hop-checker", Checker);
