import { html } from "lit";
import { define, Panel, REQUIRED } from "../../components/panel.js";
import { linkTo, writeLink } from "../../session/link.js";
import "./copy-box.js";
import { sharingOf } from "../../session/share/sharing.js";
import { Download } from "./download.js";
import { isLocal } from "./is-local.js";
import { puzzleFile } from "./puzzle-file.js";
import { shareStrings } from "./strings/index.js";

/** The two links that can be sent to a friend. */
class LinkTab extends Panel {
  static properties = {
    page: { attribute: false },
    parameters: { attribute: false },
    isChallengeFirst: { attribute: false },
  };
  static follows = ["change", "share"];
  download = new Download(this);

  constructor() {
    super();
    this.page = "";
    /** @type {Record<string, string>} of this moment */
    this.parameters = REQUIRED;
    this.isChallengeFirst = false;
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
    const title = this.parts.context.definition.titles[this.language];
    /** @type {(name: "link" | "challenge", parameters: Record<string, string>, message: ShareData) => unknown} */
    const box = (name, parameters, message) =>
      html`<hop-copy .session=${this.session} name=${t[name]} .text=${linkTo(page, sharing.published(parameters))} .message=${message}></hop-copy>
        <p class="soft">${t[`${name}Note`]}</p>`;
    const boxes = [
      box("link", sharing.exactly(this.parameters), { title }),
      box("challenge", this.#challengeParameters, { title, text: t.invitation(title) }),
    ];
    return html`${this.isChallengeFirst ? boxes.reverse() : boxes}
      ${isLocal(page) ? html`<p class="note">${t.localLinks}</p>` : undefined}`;
  }
}

define("hop-link-tab", LinkTab);
