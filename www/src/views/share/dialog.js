import { html } from "lit";
import { choices } from "../../components/controls.js";
import { iconButton } from "../../components/icons.js";
import { showModal } from "../../components/modal.js";
import { define, Panel } from "../../components/panel.js";
import { linkTo, writeLink } from "../../session/link.js";
import "./copy-box.js";
import css from "./dialog.css?inline";
import "./embed-tab.js";
import "./files-tab.js";
import { shareStrings } from "./strings/index.js";

/** @typedef {keyof import("./strings/en.js").Strings["tabs"]} Tab */

/** Everything behind the Share button. */
class ShareDialog extends Panel {
  static properties = { link: {}, tab: { state: true } };
  static css = css;

  constructor() {
    super();
    this.link = "";
    /** @type {Tab | undefined} until the reader chooses one */
    this.tab = undefined;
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

  /** The puzzle alone: moves, a step or a solution's number would say something of the answer. */
  get #challengeLink() {
    const { definition, fields } = this.parts.context;
    const { notation } = this.session;
    const lang = new URL(this.link).searchParams.get("lang");
    return linkTo(this.link, {
      ...writeLink({ definition, fields, view: "play", challenge: true, notation }),
      ...(lang && { lang }),
    });
  }

  render() {
    const { session } = this;
    // A challenge has no figures, and is more often sent to a friend than put in a post.
    const tab = this.tab ?? (session.isChallenge ? "link" : "embed");
    const t = shareStrings.in(this.language);
    const content = {
      link: html`<hop-copy .session=${session} name=${t.link} .text=${this.link}></hop-copy><p class="soft">${t.linkNote}</p>
        <hop-copy .session=${session} name=${t.challenge} .text=${this.#challengeLink}></hop-copy><p class="soft">${t.challengeNote}</p>`,
      embed: html`<hop-embed-tab .session=${session} .link=${this.link}></hop-embed-tab>`,
      files: html`<hop-files-tab .session=${session}></hop-files-tab>`,
    };
    const choose = (/** @type {Tab} */ chosen) => Object.assign(this, { tab: chosen });
    // Every file holds a solution.
    const tabs = /** @type {[Tab, string][]} */ (Object.entries(t.tabs)).filter(
      ([name]) => name !== "files" || !session.hidesAnswer,
    );
    const hasCode = session.view === "code" || (session.view === "search" && this.parts.heuristic);
    return html`<dialog class="card ${tab}" aria-label=${t.title}>
      <div class="top row">
        ${choices(t.title, tabs, tab, choose)}
        ${iconButton("close", t.close, () => this.#dialog.close())}
      </div>
      ${hasCode ? html`<p class="note">${t.noCode}</p>` : undefined}
      <div class="content">${content[tab]}</div>
    </dialog>`;
  }

  firstUpdated() {
    showModal(this.#dialog, this.whileConnected);
  }
}

define("hop-share", ShareDialog);
