import { html } from "lit";
import { faultOf, runOnce } from "../../../engine/connection.js";
import { FormPanel } from "../../../page/form-panel.js";
import { Latest } from "../../../session/latest.js";
import { fieldOf, singleTap } from "../../../ui/shared/controls.js";
import { define } from "../../../ui/shared/panel.js";
import { range } from "../../drawing/maths.js";
import { frogs } from "../index.js";
import { arrangements, randomRows } from "./rows.js";
import { formStrings } from "./strings.js";

const SIZES = range(62).map((index) => index + 3);
const MAX_ARRANGEMENTS = 1_000_000;

/** Ways to come by a new puzzle. */
class FrogTools extends FormPanel {
  static properties = { reach: { attribute: false } };
  #cups = 9;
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
    const t = formStrings[this.language];
    const problem = this.#problem;
    return html`${this.reach}
      <div class="row">
        <button @click=${() => this.editor.replace(randomRows(this.#cups))}>${t.random}</button>
        <label class="row soft">
          ${t.cups}
          <select @change=${this.#onSize}>${SIZES.map((cups) => html`<option .selected=${cups === this.#cups}>${cups}</option>`)}</select>
        </label>
      </div>
      <div class="row">
        <button @click=${singleTap(() => (this.#searching ? this.#stop() : this.#findHardest()))}>${this.#searching ? this.t.answer.cancel : t.hardest}</button>
        ${this.#searching ? html`<progress aria-label=${t.hardest}></progress>` : undefined}
      </div>
      ${problem && html`<p class="problem" role="alert">${problem === "too-big" ? t.tooBig(MAX_ARRANGEMENTS) : this.t.fault(problem)}</p>`}`;
  }

  /** @param {Event} event */
  #onSize(event) {
    this.#cups = Number(fieldOf(event).value);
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
    const puzzle = frogs.puzzleFrom({ ...fields, goal: fields.start });
    const signal = this.#latest.next();
    this.#searching = true;
    this.#problem = undefined;
    this.requestUpdate();
    try {
      const { start } = await runOnce(puzzle, "ends", [], signal);
      if (arrangements(start) > MAX_ARRANGEMENTS) this.#problem = "too-big";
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
