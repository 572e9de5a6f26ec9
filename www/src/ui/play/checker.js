import { html } from "lit";
import { faultOf } from "../../engine/connection.js";
import { fieldOf } from "../shared/controls.js";
import { define, Panel } from "../shared/panel.js";

/** @import { Session } from "../../session/session.js" */
/** @import { Fault } from "../../types.js" */

/** @type {WeakMap<Session, string>} so that a visit to another view does not lose what was pasted */
const drafts = new WeakMap();

/** "Check my answer": a box for a pasted solution, which the game then replays. */
class Checker extends Panel {
  /** @type {Fault | "empty" | undefined} */
  #problem;

  render() {
    const t = this.t.play;
    const problem = this.#problem;
    return html`<label>
        <h2>${t.check}</h2>
        <span class="soft">${t.checkLabel}</span>
        <textarea
          rows="3"
          spellcheck="false"
          autocapitalize="off"
          placeholder=${this.words.answerExample}
          aria-invalid=${Boolean(problem)}
          .value=${drafts.get(this.session) ?? ""}
          @input=${(/** @type {Event} */ event) => drafts.set(this.session, fieldOf(event).value)}
        ></textarea>
      </label>
      <button class="primary" @click=${this.#check}>${t.checkGo}</button>
      ${problem && html`<p class="problem" role="alert">${problem === "empty" ? t.checkEmpty : this.t.fault(problem)}</p>`}`;
  }

  async #check() {
    const text = drafts.get(this.session) ?? "";
    this.#problem = text.trim() ? await this.parts.game.check(text).then(() => undefined, faultOf) : "empty";
    this.requestUpdate();
    if (!this.#problem) this.parentElement?.querySelector(".board")?.scrollIntoView({ block: "nearest" });
  }
}

define("hop-checker", Checker);
