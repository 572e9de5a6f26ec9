import { html } from "lit";
import { problemRow } from "../../components/controls.js";
import { LANGUAGE_TAGS, strings } from "../../i18n/index.js";
import { linkTo, writeLink } from "../../session/link.js";
import "../../views/app.js";
import baseCss from "../../components/base.css?inline";
import { guardDoubleTaps } from "../../components/double-tap.js";
import { icon } from "../../components/icons.js";
import { define, Panel, REQUIRED } from "../../components/panel.js";
import css from "./frame.css?inline";

/** What is inside the widget's shadow root: the app, and the link to the full page. */
export class Frame extends Panel {
  static properties = {
    views: { attribute: false },
    page: { attribute: false },
    asked: { attribute: false },
  };
  static css = baseCss + css;
  static follows = ["change", "progress"];

  constructor() {
    super();
    /** @type {import("../../types.js").View[]} */
    this.views = [];
    /** @type {string | URL | undefined} */
    this.page = undefined;
    /** @type {import("../../session/link.js").LinkState} what the attributes say, valid or not */
    this.asked = REQUIRED;
    guardDoubleTaps(this);
  }

  shouldUpdate() {
    return true;
  }

  willUpdate() {
    this.dataset.theme = this.theme;
    this.lang = LANGUAGE_TAGS[this.language];
  }

  render() {
    const { session, page } = this;
    if (!strings.has(this.language)) {
      const { message, retry } = this.loadFailure;
      return session.fault && problemRow(message, { label: retry, act: () => session.retry() });
    }
    const link = page && linkTo(page, { ...writeLink(session.link ?? this.asked), lang: this.language });
    return html`<hop-app class="compact" .session=${session} .views=${this.views}></hop-app>
      ${link && html`<a class="full-page" href=${link} target="_blank" rel="noopener">${this.t.fullPage}${icon("open")}</a>`}`;
  }
}

define("hop-frame", Frame);
