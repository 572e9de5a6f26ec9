import { html } from "lit";
import { live } from "lit/directives/live.js";
import { range } from "../../../canvas/maths.js";
import { fieldOf, singleTap } from "../../../components/controls.js";
import { FormPart } from "../../../components/form-panel.js";
import { define } from "../../../components/panel.js";
import { wordFault } from "../../../i18n/wording.js";
import { puzzleFrom } from "../../../session/fields.js";
import { Latest } from "../../../session/latest.js";
import { faultOf } from "../../../worker/connection.js";
import { runOnce } from "../../../worker/shared.js";
import { randomRows } from "./random.js";
import { arrangements } from "./rows.js";

const SIZES = range(62).map((index) => index + 3);
const MAX_ARRANGEMENTS = 1_000_000;

/**
 * The longest jump, a random puzzle of a chosen size, and the hardest goal.
 * @extends {FormPart<import("../words/en.js").Words>}
 */
class FrogTools extends FormPart {
  static properties = { reach: { attribute: false } };
  #searching = false;
  /** @type {import("../../../types.js").Fault | "too-big" | undefined} */
  #problem;
  #latest = new Latest();

  constructor() {
    super();
    /** @type {unknown} the field for the longest jump */
    this.reach = undefined;
  }

  onEdit() {
    this.#stop();
  }

  render() {
    const words = this.words;
    const t = words.form;
    const problem = this.#problem;
    return html`${this.reach}
      <label class="row">
        ${t.cups}
        <select @change=${this.#onSize}>${SIZES.map((cups) => html`<option .selected=${live(cups === this.session.parts?.context.start.length)}>${cups}</option>`)}</select>
      </label>
      <div class="row">
        <button @click=${singleTap(() => (this.#searching ? this.#stop() : this.#findHardest()))}>${this.#searching ? this.t.answer.cancel : t.hardest}</button>
        ${this.#searching ? html`<progress aria-label=${t.hardest}></progress>` : undefined}
      </div>
      ${problem && html`<p class="problem" role="alert">${problem === "too-big" ? t.tooBig(MAX_ARRANGEMENTS) : wordFault(problem, this.t, words)}</p>`}`;
  }

  /** @param {Event} event */
  #onSize(event) {
    this.editor.replace(randomRows(Number(fieldOf(event).value)));
  }

  #stop() {
    this.#latest.abort();
    this.#searching = false;
    this.#problem = undefined;
    this.requestUpdate();
  }

  async #findHardest() {
    const { fields } = this.editor;
    // Whatever the goal field holds is about to be replaced, so it must not get in the way.
    const puzzle = puzzleFrom(this.editor.definition, { ...fields, goal: fields.start });
    const signal = this.#latest.next();
    this.#searching = true;
    this.#problem = undefined;
    this.requestUpdate();
    try {
      const { start } = await runOnce(puzzle, "describe", [], signal);
      if (arrangements(start.states[0]) > MAX_ARRANGEMENTS) this.#problem = "too-big";
      else this.editor.replace({ goal: await runOnce(puzzle, "farthest", [], signal) });
    } catch (error) {
      if (signal.aborted) return;
      this.#problem = faultOf(error);
    }
    this.#searching = false;
    this.requestUpdate();
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    this.#latest.abort();
  }
}

define("hop-frog-tools", FrogTools);
