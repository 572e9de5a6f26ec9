import { html } from "lit";
import { singleTap } from "../../components/controls.js";
import { icon } from "../../components/icons.js";
import { define, Panel } from "../../components/panel.js";
import { shareStrings } from "./strings/index.js";

/** Text with a button that copies it. A link also gets one for the device's share sheet, if there is one. */
class CopyBox extends Panel {
  static properties = {
    name: {},
    note: {},
    text: {},
    heading: { attribute: false },
    message: { attribute: false },
  };
  /** @type {{ text: string, outcome: "copied" | "copyByHand" } | undefined} */
  #last;

  constructor() {
    super();
    this.name = "";
    this.note = "";
    this.text = "";
    /** @type {unknown} shown in place of the name and the note */
    this.heading = undefined;
    /** @type {ShareData | undefined} what is sent with the text, if that is a link */
    this.message = undefined;
  }

  render() {
    const t = shareStrings.in(this.language);
    const canSend = this.message && "share" in navigator;
    const send = html`<button class="primary" aria-label="${t.send}: ${this.name}" @click=${singleTap(() => this.#send())}>${icon("share")}${t.send}</button>`;
    return html`<div class="row">
        ${this.heading ?? html`<p><b>${this.name}</b> <span class="soft">${this.note}</span></p>`}
        <button class=${canSend ? "" : "primary"} aria-label="${t.copy}: ${this.name}" aria-disabled=${!this.text} @click=${this.#copy}>${t.copy}</button>
        ${canSend ? send : undefined}
      </div>
      <textarea readonly rows="3" aria-label=${this.name} .value=${this.text}></textarea>
      <div aria-live="polite">${this.#last?.text === this.text ? html`<span class="outcome">${t[this.#last.outcome]}</span>` : undefined}</div>`;
  }

  async #send() {
    try {
      await navigator.share({ ...this.message, url: this.text });
    } catch (error) {
      // The user closed the sheet, or it is still open. Any other failure means that this app has none.
      if (!["AbortError", "InvalidStateError"].includes(/** @type {Error} */ (error).name)) this.#copy();
    }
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
