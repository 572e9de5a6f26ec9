import { html } from "lit";
import { faultOf } from "../../engine/connection.js";
import { fieldOf } from "../shared/controls.js";
import { define, Panel } from "../shared/panel.js";
import { judgeClaim, readClaim } from "./claim.js";

/** @import { Session } from "../../session/session.js" */
/** @import { Fault } from "../../types.js" */

/** @type {WeakMap<Session, string>} so that a visit to another view does not lose what was pasted */
const drafts = new WeakMap();

/** "Check my answer": a box for a number of moves, or for a solution, which the game then replays. */
class Checker extends Panel {
  /** @type {{ game: unknown, claim?: number, problem?: Fault | "checkEmpty" | "fixFirst" } | undefined} of the last check */
  #outcome;

  render() {
    const t = this.t.play;
    const { game, table, solving } = this.parts;
    const { claim, problem } = this.#outcome?.game === game ? this.#outcome : {};
    const verdict = claim === undefined ? undefined : judgeClaim(claim, solving.answer);
    const [start, goal] = [table.start, table.goal].map((state) =>
      this.kind.stateNotation(table.puzzle, state),
    );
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
      ${problem && html`<p class="problem" role="alert">${typeof problem === "string" ? t[problem] : this.t.fault(problem)}</p>`}`;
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
    const news = this.querySelector("[role=alert]") ?? this.parentElement?.querySelector(".board");
    news?.scrollIntoView({ block: "nearest" });
  }
}

define("hop-checker", Checker);
