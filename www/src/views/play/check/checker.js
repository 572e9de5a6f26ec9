import { html } from "lit";
import { fieldOf } from "../../../components/controls.js";
import { define, Panel } from "../../../components/panel.js";
import { playStrings } from "../../../i18n/play/index.js";
import { answerCheckOf } from "../../../session/answer-check.js";
import { example, readings, solutions } from "./report.js";
import { stepTable } from "./steps.js";

/** @import { Strings } from "../../../i18n/play/en.js" */

/** "Check my answer": a box for a number of moves, or for solutions, which the game then replays. */
class Checker extends Panel {
  constructor() {
    super();
    // Its text and its table need the keys that would step through the game.
    this.addEventListener("keydown", (event) => event.stopPropagation());
  }

  get #check() {
    return answerCheckOf(this.session);
  }

  render() {
    const t = playStrings.in(this.language);
    const { isOpen } = this.#check;
    return html`<div class="heading row">
        <h2><button class="quiet fold" aria-expanded=${isOpen} @click=${this.#toggle}>${t.check}</button></h2>
        ${isOpen ? html`<span class="soft">${t.checkLabel}</span>` : undefined}
      </div>
      ${isOpen ? this.#form(t) : undefined}`;
  }

  async #toggle() {
    this.#check.toggle();
    await this.updateComplete;
    this.querySelector("textarea")?.focus();
  }

  /** @param {Strings} t */
  #form(t) {
    const { context, solving } = this.parts;
    const { text, outcome, isChecking } = this.#check;
    const problem = outcome?.problem;
    const verdict = outcome?.judgement?.verdict;
    const goal = solving.line?.states.at(-1);
    const tone = verdict === "right" ? "note right" : verdict === "open" ? "note" : "problem";
    return html`<textarea
        rows="3"
        spellcheck="false"
        autocapitalize="off"
        placeholder=${`${this.notation.state(context.start)}\n…\n${goal ? this.notation.state(goal) : ""}`}
        aria-label=${t.check}
        aria-invalid=${Boolean(problem)}
        .value=${text}
        @input=${(/** @type {Event} */ event) => this.#check.type(fieldOf(event).value)}
      ></textarea>
      <button class="primary" aria-busy=${isChecking} @click=${() => this.#check.check()}>${t.checkGo}</button>
      ${isChecking ? html`<p class="soft checking" role="status">${t.checking}</p>` : undefined}
      ${verdict && html`<p class=${tone} role="alert">${t.claims[verdict]}</p>`}
      ${problem && html`<p class="problem" role="alert">${typeof problem === "string" ? t[problem] : this.session.wordFault(problem)}</p>`}
      ${this.#report(t)}`;
  }

  /** @param {Strings} t */
  #report(t) {
    const { outcome } = this.#check;
    const replay = outcome?.replay;
    if (!replay || replay.claim !== null) return undefined;
    const isUnread = replay.conclusion === "unreadable" && replay.rivals.length === 0;
    return html`<div class="report">
      ${isUnread ? example(this, t, replay) : undefined}
      ${solutions(this, t, outcome, (index) => this.#check.replay(outcome, index))}
      ${readings(this, t, replay, (index) => this.#check.check(index))}
      ${replay.reading === null ? undefined : stepTable(t, this.notation, outcome)}
    </div>`;
  }

  updated() {
    if (!this.#check.takeNews()) return;
    const verdict = this.querySelector("[role=alert]") ?? this.parentElement?.querySelector(".board");
    verdict?.scrollIntoView({ block: "nearest" });
  }
}

define("hop-checker", Checker);
