import { html } from "lit";
import { choices, singleTap } from "../../components/controls.js";
import { iconButton } from "../../components/icons.js";
import { define, Panel } from "../../components/panel.js";
import "./copy-box.js";
import css from "./dialog.css?inline";
import "./embed-tab.js";
import "./pictures-tab.js";
import { shareStrings } from "./strings/index.js";

/** @typedef {keyof import("./strings/en.js").Strings["tabs"]} Tab */

/** Everything behind the Share button. */
class ShareDialog extends Panel {
  static properties = { link: {}, tab: { state: true } };
  static css = css;

  constructor() {
    super();
    this.link = "";
    /** @type {Tab} */
    this.tab = "link";
  }

  /** What is being shared holds still behind the dialog. */
  connectedCallback() {
    super.connectedCallback();
    this.session.visible = false;
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    this.session.visible = true;
  }

  get #dialog() {
    return /** @type {HTMLDialogElement} */ (this.querySelector("dialog"));
  }

  render() {
    const { session, tab } = this;
    const t = shareStrings.in(this.language);
    const content = {
      link: html`<hop-copy .session=${session} name=${t.link} .text=${this.link}></hop-copy><p class="soft">${t.linkNote}</p>`,
      embed: html`<hop-embed-tab .session=${session}></hop-embed-tab>`,
      pictures: html`<hop-pictures-tab .session=${session}></hop-pictures-tab>`,
    };
    const choose = (/** @type {Tab} */ chosen) => Object.assign(this, { tab: chosen });
    // A press on the backdrop goes to the dialog itself.
    const onPress = singleTap((event) => event.target === this.#dialog && this.#dialog.close());
    return html`<dialog class="card ${tab}" aria-label=${t.title} @mousedown=${onPress}>
      <div class="top row">
        ${choices(t.title, /** @type {[Tab, string][]} */ (Object.entries(t.tabs)), tab, choose)}
        ${iconButton("close", t.close, () => this.#dialog.close())}
      </div>
      <div class="content">${content[tab]}</div>
    </dialog>`;
  }

  firstUpdated() {
    this.#dialog.showModal();
    // Back changes what there is to share.
    addEventListener("popstate", () => this.#dialog.close(), { signal: this.whileConnected });
  }
}

define("hop-share", ShareDialog);
