import { html } from "lit";
import { guard } from "lit/directives/guard.js";
import { figureHeight } from "../../components/figure.js";
import { sessionFault } from "../../components/messages.js";
import { define, Panel } from "../../components/panel.js";
import { imageOf } from "../../diagram/figures/index.js";
import { sharingOf } from "../../session/share/sharing.js";
import { Download } from "./download.js";
import { fileList } from "./files/list.js";
import "./gallery.js";
import { pictureOptions } from "./options.js";
import { puzzleFile } from "./puzzle-file.js";
import { snippetBoxes } from "./snippet-boxes.js";
import { COLUMNS, heightStyle } from "./snippets.js";
import { shareStrings } from "./strings/index.js";

/** Embed and Files: a figure or the whole widget, live, beside the snippets or the files that make it. */
export class PictureTab extends Panel {
  static properties = { tab: {} };
  static follows = ["change", "share"];
  download = new Download(this);
  /** @type {{ figure: string, title: string, wide: number, narrow: number } | undefined} of the figure, once that is drawn */
  measured;
  /** @type {unknown[]} what the last file was made from */
  #filed = [];

  constructor() {
    super();
    /** @type {"embed" | "files"} */
    this.tab = "embed";
  }

  get sharing() {
    return sharingOf(this.session);
  }

  get strings() {
    return shareStrings.for(this.setting);
  }

  connectedCallback() {
    super.connectedCallback();
    const { sharing } = this;
    let last = "";
    const onFigure = () => {
      const { playhead, data } = sharing.figure;
      const standing = `${playhead?.playing} ${sharing.isPreviewCurrent} ${data && sharing.preview.parts && imageOf(data, sharing.preview.setting).title}`;
      // An animation draws many pictures, all of one size and title.
      if (!playhead?.playing || standing !== last) this.requestUpdate();
      last = standing;
    };
    sharing.preview.addEventListener("figure", onFigure, { signal: this.whileConnected });
    sharing.preview.visible = true;
    sharing.showPictures();
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    this.sharing.preview.visible = false;
  }

  willUpdate() {
    const { choices, figure, preview, setting } = this.sharing;
    const filed = [choices, setting, this.parts.browser.line];
    if (filed.some((source, index) => source !== this.#filed[index])) this.download.stop();
    this.#filed = filed;
    if (this.measured?.figure !== choices.figure) this.measured = undefined;
    const { data } = figure;
    // A new height would move the slider from under the pointer.
    if (!this.sharing.isPreviewCurrent || !data || !preview.parts || figure.isHeld) return;
    const own = preview.setting;
    const [wide, narrow] = [COLUMNS.wide, COLUMNS.narrow].map((width) => figureHeight(data, own, width));
    this.measured = { figure: choices.figure, title: imageOf(data, own).title, wide, narrow };
  }

  render() {
    const { session, sharing, tab } = this;
    return html`${sharing.offersPictures ? html`<hop-gallery .session=${session} .offersWhole=${tab === "embed"}></hop-gallery>` : undefined}
      <div class="options row">${pictureOptions(this)}</div>
      <section class="column" aria-label=${this.strings.preview}>${sharing.choices.figure === "whole" ? this.#widget() : this.#figure()}</section>
      <div class="takeaway ${tab}">${tab === "files" ? fileList(this) : puzzleFile(this)}${this.download.outcome()}${tab === "embed" ? snippetBoxes(this) : undefined}</div>`;
  }

  #figure() {
    const { preview, setting } = this.sharing;
    const height = this.measured ? `height:${heightStyle(this.measured)}` : "";
    const fault = sessionFault({ session: preview, compact: true, loadFailure: this.loadFailure });
    return html`<div class="preview card" data-theme=${setting.theme} .style=${height}>
      ${fault ?? html`<hop-figure .session=${preview}></hop-figure>`}
    </div>`;
  }

  /** A real widget. Any change but the theme makes a new one. */
  #widget() {
    const { parameters, setting, offersPictures } = this.sharing;
    const { theme, ...attributes } = parameters.inWidget;
    this.querySelector("hop-cross")?.setAttribute("theme", setting.theme);
    return guard([JSON.stringify(attributes)], () => {
      // In a challenge, its Give up and its hints would cost no star.
      const widget = Object.assign(document.createElement("hop-cross"), { inert: !offersPictures });
      for (const [name, value] of Object.entries({ ...attributes, theme: setting.theme }))
        widget.setAttribute(name, value);
      return widget;
    });
  }
}

define("hop-picture-tab", PictureTab);
