import "../app/app.js";
import { html } from "lit";
import baseCss from "../../components/base.css?inline";
import { problemRow } from "../../components/controls.js";
import { guardDoubleTaps } from "../../components/double-tap.js";
import { icon } from "../../components/icons.js";
import { sessionFault, sessionNotices } from "../../components/messages.js";
import { onDemand } from "../../components/on-demand.js";
import { define, Panel, REQUIRED } from "../../components/panel.js";
import { LANGUAGE_TAGS, strings } from "../../i18n/index.js";
import { linkTo, writeLink } from "../../session/link.js";
import { loadFigures } from "../app/figures.js";
import css from "./frame.css?inline";

const figureView = onDemand(loadFigures);

/** What is inside the widget's shadow root: a figure, or the app and the link to the full page. */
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
    if (this.lang !== LANGUAGE_TAGS[this.language]) this.lang = LANGUAGE_TAGS[this.language];
    this.classList.toggle("alone", Boolean(this.asked.figure));
  }

  render() {
    const { figure } = this.asked;
    const content = this.#content();
    return figure ? html`<div class="figure" data-figure=${figure.name}>${content}</div>` : content;
  }

  #content() {
    if (strings.has(this.language)) return this.asked.figure ? this.#figure() : this.#app();
    const { message, retry } = this.loadFailure;
    return this.session.fault && problemRow(message, { label: retry, act: () => this.session.retry() });
  }

  #figure() {
    const { session } = this;
    if (session.fault) return sessionFault(this);
    const picture = () => session.parts && html`<hop-figure .session=${session}></hop-figure>`;
    return html`${sessionNotices(this)}${session.visible || session.parts ? figureView(this, picture) : undefined}`;
  }

  #app() {
    const { session, page } = this;
    const link = page && linkTo(page, { ...writeLink(session.link ?? this.asked), lang: this.language });
    return html`<hop-app class="compact" .session=${session} .views=${this.views}></hop-app>
      ${link && html`<a class="full-page" href=${link} target="_blank" rel="noopener">${this.t.fullPage}${icon("open")}</a>`}`;
  }
}

define("hop-frame", Frame);
