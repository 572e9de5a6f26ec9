import { html } from "lit";
import { fieldOf } from "../../components/controls.js";
import { define, Panel, REQUIRED } from "../../components/panel.js";
import { isSearchFigure } from "../../session/figure-link.js";
import { MOST_FRAMES } from "../figure/solution.js";
import "./copy-box.js";
import { Download } from "./download.js";
import { choicesOnShow, parametersFor } from "./embed-choices.js";
import { embedOptions } from "./embed-options.js";
import { imagePng } from "./export/png.js";
import { subjectOf } from "./export/subject.js";
import "./gallery.js";
import { COLUMNS, heightStyle, snippetsFor } from "./snippets.js";
import { shareStrings } from "./strings/index.js";

/** @import { Figure } from "../figure/figure.js" */
/** @import { FigureView } from "../figure/view.js" */
/** @import { FileOffer } from "./download.js" */
/** @import { Choices } from "./embed-choices.js" */

const IS_LOCAL = /^(localhost|127(\.\d+){3}|\[::1\])$/.test(location.hostname);

/** @type {{ link: string, choices: Choices } | undefined} kept while the author goes off to upload a picture */
let remembered;

/** A figure or the whole widget, live, with the snippets and the files that make it. */
class EmbedTab extends Panel {
  static properties = { link: {} };
  #download = new Download(this);
  /** @type {Choices} */
  #choices = REQUIRED;
  /** @type {{ widget: HTMLElement, key: string } | undefined} */
  #preview;
  /** @type {{ title: string, wide: number, narrow: number } | undefined} of the figure in the preview, once it is drawn */
  #measured;

  constructor() {
    super();
    this.link = "";
  }

  willUpdate() {
    const { autoplay = true, theme = "auto" } = remembered?.choices ?? {};
    this.#choices ??=
      remembered?.link === this.link
        ? remembered.choices
        : { ...choicesOnShow(this), autoplay, theme, imageUrl: "" };
    remembered = { link: this.link, choices: this.#choices };
  }

  /** @returns {FigureView | null | undefined} */
  get #figureView() {
    return this.#preview?.widget.shadowRoot?.querySelector("hop-figure");
  }

  render() {
    const { session } = this;
    const t = shareStrings.in(this.language);
    const choices = this.#choices;
    const { onPage, inWidget } = parametersFor(this, choices);
    const widget = this.#widgetWith(inWidget);
    const { title = this.puzzleTitle } = this.#measured ?? {};
    const { imageUrl } = choices;
    const snippets = snippetsFor({
      page: location.href,
      onPage,
      inWidget,
      title,
      imageUrl,
      heights: this.#measured,
    });
    /** @type {(name: keyof typeof snippets) => unknown} */
    const box = (name) =>
      html`<hop-copy .session=${session} name=${t[name]} note=${t[`${name}Note`]} .text=${snippets[name]}></hop-copy>`;
    /** @param {Choices["figure"]} figure */
    const choose = (figure) => this.#set({ figure });
    return html`${session.hidesAnswer ? undefined : html`<hop-gallery .session=${session} .choices=${choices} .onChoose=${choose}></hop-gallery>`}
      <section aria-label=${t.preview}>
        <div class="options row">${embedOptions(this, choices, (changes) => this.#set(changes))}</div>
        ${widget}
      </section>
      <div class="snippets">
        ${choices.figure === "whole" ? undefined : this.#downloads()}
        ${IS_LOCAL ? html`<p class="note">${t.local}</p>` : undefined}
        ${box("tag")}<p class="soft">${t.cors}</p>
        ${box("iframe")} ${box("markdown")}
        <label class="image">
          <input type="url" .value=${imageUrl} placeholder=${t.image} aria-label=${t.image} @input=${(/** @type {Event} */ event) => this.#set({ imageUrl: fieldOf(event).value })} />
          <span class="soft">${t.imageNote}</span>
        </label>
      </div>`;
  }

  /** The files are of the preview, as the author has left its slider. */
  #downloads() {
    const t = shareStrings.in(this.language);
    const { figure: name, algorithm } = this.#choices;
    const { plate: image, figure } = this.#figureView ?? {};
    const isPossible = Boolean(figure && image && !image.isNotice);
    const isTooLong = (figure?.playhead?.().length ?? 0) > MOST_FRAMES;
    const isSearch = isSearchFigure(name);
    const nameParts = isSearch
      ? [algorithm, name]
      : name === "solution"
        ? [subjectOf(this).fileTag || name]
        : [name, image?.state?.replace(/[^\w,]/g, "_")];
    /** @type {(format: string, isPossible: boolean, make: FileOffer["make"]) => unknown} */
    const button = (format, isPossible, make) => {
      const ending = `-${nameParts.filter(Boolean).join("-")}.${format.toLowerCase()}`;
      return this.#download.button({ name: format, ending, make, isPossible }, t.downloadAs(format));
    };
    const drawn = /** @type {Figure} */ (figure);
    const size = { width: COLUMNS.wide, height: image?.height(COLUMNS.wide) ?? 0 };
    const png = async () => imagePng(await drawn.imageAt(this.#figureView?.position), size);
    /** @type {FileOffer["make"]} */
    const gif = async (work) => (await import("./export/gif.js")).gif(drawn, size, work);
    return html`<div class="row downloads">
        <p><b>${t.picture}</b> <span class="soft">${isTooLong ? t.tooLong(MOST_FRAMES) : ""}</span></p>
        ${button("PNG", isPossible, png)}
        ${isSearch || name === "solution" ? button("GIF", isPossible && !isTooLong, gif) : undefined}
      </div>
      ${this.#download.outcome()}`;
  }

  /**
   * The preview. Any change but the theme makes a new widget, so that no measurement of it is stale.
   * @param {Record<string, string>} attributes
   */
  #widgetWith({ theme = "auto", ...attributes }) {
    const key = JSON.stringify(attributes);
    if (this.#preview?.key !== key) {
      const widget = document.createElement("hop-cross");
      for (const [name, value] of Object.entries(attributes)) widget.setAttribute(name, value);
      // The dialog holds still while the same figure is drawn again.
      const before = this.#preview?.widget;
      if (before && before.getAttribute("figure") === attributes.figure)
        widget.style.height = before.style.height;
      widget.shadowRoot?.addEventListener("image", () => this.#measure());
      [this.#preview, this.#measured] = [{ widget, key }, undefined];
    }
    const { widget } = this.#preview;
    widget.setAttribute("theme", theme);
    if (this.#measured) widget.style.height = heightStyle(this.#measured);
    return widget;
  }

  #measure() {
    const view = this.#figureView;
    const [wide, narrow] = [COLUMNS.wide, COLUMNS.narrow].map((width) => view?.heightFor(width));
    const measured =
      view?.plate && wide && narrow ? { title: view.plate.title, wide, narrow } : this.#measured;
    // An animation draws many images, all of one size.
    if (view?.figure?.playhead?.().playing && JSON.stringify(measured) === JSON.stringify(this.#measured))
      return;
    this.#measured = measured;
    this.requestUpdate();
  }

  /** @param {Partial<Choices>} changes */
  #set(changes) {
    if (!("imageUrl" in changes)) this.#download.stop();
    this.#choices = { ...this.#choices, ...changes };
    this.requestUpdate();
  }
}

define("hop-embed-tab", EmbedTab);
