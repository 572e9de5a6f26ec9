import { html } from "lit";
import { define, Panel } from "../../components/panel.js";
import { shareStrings } from "./strings/index.js";

/** Text with a button that copies it. */
class CopyBox extends Panel {
  static properties = { name: {}, note: {}, text: {} };
  /** @type {{ text: string, outcome: "copied" | "copyByHand" } | undefined} */
  #last;

  constructor() {
    super();
    this.name = "";
    this.note = "";
    this.text = "";
  }

  render() {
    const t = shareStrings.in(this.language);
    return html`<div class="row">
        <p><b>${this.name}</b> <span class="soft">${this.note}</span></p>
        <span class="outcome" aria-live="polite">${this.#last?.text === this.text ? t[this.#last.outcome] : ""}</span>
        <button class="primary" aria-label="${t.copy}: ${this.name}" aria-disabled=${!this.text} @click=${this.#copy}>${t.copy}</button>
      </div>
      <textarea readonly rows="3" aria-label=${this.name} .value=${this.text}></textarea>`;
  }

  async #copy() {
    const { text } = this;
    if (!text) return;
    try {
      await navigator.clipboard.writeText(text);
      this.#last = { text, outcome: "copied" };
    } catch {
      // Pages served over plain HTTP have no clipboard.
      this.querySelector("textarea")?.select();
      this.#last = { text, outcome: "copyByHand" };
    }
    this.requestUpdate();
  }
}

define("hop-copy", CopyBox);
