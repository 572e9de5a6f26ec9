import { OLD_BROWSER } from "../../i18n/index.js";
import { languageOf } from "./options.js";

/** `<hop-cross>` in a browser that cannot run it: a sentence, and the same failures as with no solver. */
export class OldBrowserWidget extends HTMLElement {
  #text = this.attachShadow({ mode: "open" }).appendChild(document.createElement("p"));

  connectedCallback() {
    this.#text.textContent = this.#fault.message;
    this.#text.setAttribute("role", "alert");
    setTimeout(() => this.dispatchEvent(new CustomEvent("error", { detail: this.#fault })));
  }

  get #fault() {
    return { code: "unavailable", message: OLD_BROWSER[languageOf(this)] };
  }

  get state() {
    return null;
  }

  move() {
    return Promise.reject(Object.assign(new Error(), this.#fault));
  }

  goTo() {
    return this.move();
  }
}
