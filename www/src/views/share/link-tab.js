import { html } from "lit";
import { define, Panel, REQUIRED } from "../../components/panel.js";
import { titleOf } from "../../diagram/figures/common.js";
import { linkTo, writeLink } from "../../session/link.js";
import "./copy-box.js";
import { sharingOf } from "../../session/share/sharing.js";
import { Download } from "./download.js";
import { isLocal } from "./is-local.js";
import { puzzleFile } from "./puzzle-file.js";
import { shareStrings } from "./strings/index.js";

/** The links that can be sent to a friend. */
class LinkTab extends Panel {
  static properties = {
    page: { attribute: false },
    parameters: { attribute: false },
    isChallengeOnly: { attribute: false },
  };
  static follows = ["change", "share"];
  download = new Download(this);

  constructor() {
    super();
    this.page = "";
    /** @type {Record<string, string>} of this moment */
    this.parameters = REQUIRED;
    /** After a win, a link to this moment would send the answer. */
    this.isChallengeOnly = false;
  }

  /** The puzzle alone: moves, a step or a solution's number would say something of the answer. */
  get #challengeParameters() {
    const { definition, fields } = this.parts.context;
    const { notation } = this.session;
    const { lang } = this.parameters;
    return {
      ...writeLink({
        definition,
        fields,
        source: this.session.link?.source,
        view: "play",
        challenge: true,
        notation,
      }),
      ...(lang && { lang }),
    };
  }

  render() {
    const t = shareStrings.in(this.language);
    const { page } = this;
    const sharing = sharingOf(this.session);
    const file = html`${puzzleFile(this)}${sharing.needsFile ? this.download.outcome() : undefined}`;
    const links = page && sharing.hasPublicPuzzle ? this.#links() : undefined;
    // One template, so that the field for the file's address keeps the focus.
    return html`${file}${page ? links : html`<p class="note">${t.noLink}</p>`}`;
  }

  #links() {
    const [t, { page }, sharing] = [shareStrings.in(this.language), this, sharingOf(this.session)];
    const title = titleOf(this.setting);
    const [moment, challenge] = [sharing.exactly(this.parameters), this.#challengeParameters].map(
      (parameters) => linkTo(page, sharing.published(parameters)),
    );
    /** @type {(name: "link" | "challenge", link: string, message: ShareData) => unknown} */
    const box = (name, link, message) =>
      html`<hop-copy .session=${this.session} name=${t[name]} .text=${link} .message=${message}></hop-copy>
        <p class="soft">${t[`${name}Note`]}</p>`;
    return html`${this.isChallengeOnly || moment === challenge ? undefined : box("link", moment, { title })}
      ${box("challenge", challenge, { title, text: t.invitation(title) })}
      ${isLocal(page) ? html`<p class="note">${t.localLinks}</p>` : undefined}`;
  }
}

define("hop-link-tab", LinkTab);
