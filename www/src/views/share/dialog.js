import { html } from "lit";
import { choices } from "../../components/controls.js";
import { iconButton } from "../../components/icons.js";
import { showModal } from "../../components/modal.js";
import { define, Panel, REQUIRED } from "../../components/panel.js";
import { sharingOf } from "../../session/share/sharing.js";
import css from "./dialog.css?inline";
import "./link-tab.js";
import "./picture-tab.js";
import { shareStrings } from "./strings/index.js";

/** @typedef {keyof import("./strings/en.js").Strings["tabs"]} Tab */

/** Everything behind the Share button. */
class ShareDialog extends Panel {
  static properties = {
    page: { attribute: false },
    parameters: { attribute: false },
    isChallengeOnly: { attribute: false },
    tab: { state: true },
  };
  static css = css;

  constructor() {
    super();
    /** The one that links open; empty if there is none. */
    this.page = "";
    /** @type {Record<string, string>} of a link to this moment */
    this.parameters = REQUIRED;
    this.isChallengeOnly = false;
    /** @type {Tab} */
    this.tab = "link";
  }

  connectedCallback() {
    super.connectedCallback();
    sharingOf(this.session).open();
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    sharingOf(this.session).close();
  }

  get #dialog() {
    return /** @type {HTMLDialogElement} */ (this.querySelector("dialog"));
  }

  render() {
    const { session, tab, parameters } = this;
    const t = shareStrings.in(this.language);
    const content =
      tab === "link"
        ? html`<hop-link-tab .session=${session} .page=${this.page} .parameters=${parameters} .isChallengeOnly=${this.isChallengeOnly}></hop-link-tab>`
        : html`<hop-picture-tab .session=${session} .tab=${tab}></hop-picture-tab>`;
    /** @param {Tab} chosen */
    const choose = (chosen) => {
      if (chosen === "files") sharingOf(session).chooseForFiles();
      this.tab = chosen;
    };
    // Every file holds a solution.
    const tabs = /** @type {[Tab, string][]} */ (Object.entries(t.tabs)).filter(
      ([name]) => name !== "files" || sharingOf(session).offersPictures,
    );
    const hasCode = session.view === "code" || (session.view === "search" && this.parts.heuristic);
    return html`<dialog class="card ${tab}" aria-label=${t.title}>
      <div class="top row">
        ${choices(t.title, tabs, tab, choose)}
        ${iconButton("close", t.close, () => this.#dialog.close())}
      </div>
      ${hasCode ? html`<p class="note">${t.noCode}</p>` : undefined}
      <div class="content">${content}</div>
    </dialog>`;
  }

  firstUpdated() {
    showModal(this.#dialog, this.whileConnected);
  }
}

define("hop-share", ShareDialog);
