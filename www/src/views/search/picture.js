import { html } from "lit";
import { guard } from "lit/directives/guard.js";
import { INKS } from "../../canvas/inks.js";
import { canvasOf } from "../../canvas/on-canvas.js";
import { iconSwitch } from "../../components/icons.js";
import { define, Panel, REQUIRED } from "../../components/panel.js";
import "../../components/plane.js";
import "../../components/plate.js";
import { thumbnail } from "../../components/thumbnail.js";
import { entriesOf, SWATCH } from "../../diagram/legend.js";
import { graphPicture, treePicture } from "../../diagram/search-picture.js";
import { totalsImage } from "../../diagram/totals.js";
import { searchStrings } from "../../i18n/search/index.js";
import css from "./picture.css?inline";

/** @import { Card, Drawing } from "../../diagram/drawing.js" */
/** @import { SearchPicture } from "../../diagram/search-picture.js" */
/** @import { Preview } from "./scene.js" */

/** @type {SearchPicture} */
const NOTHING = { legend: {}, note: "" };

/** The search tree or the state graph, with its legend and what it leaves out. */
class PictureFrame extends Panel {
  static properties = { onPreview: { attribute: false }, tapped: { state: true } };
  static css = css;
  static follows = ["change", "progress"];
  /** @type {unknown[]} what the picture was made from */
  #sources = [];
  #picture = NOTHING;
  #byTouch = false;
  /** @type {number | undefined} a preview ends with its step */
  #step;

  constructor() {
    super();
    /** @type {(preview: Preview | undefined) => void} */
    this.onPreview = REQUIRED;
    /** @type {Card | undefined} a finger cannot hover, so its first tap only previews */
    this.tapped = undefined;
  }

  get #strings() {
    return searchStrings.in(this.language);
  }

  get #showsText() {
    return this.session.look.showsText ?? this.kind.search.showsText;
  }

  get #isGraph() {
    return this.session.search.picture === "graph";
  }

  willUpdate() {
    const { setting } = this;
    const [{ run, method }, { graph }] = [this.parts.search, this.parts.recorder];
    const { moment, opening } = run ?? {};
    const sources = [moment, opening, graph, setting, this.#isGraph, this.#showsText];
    if (sources.every((source, index) => source === this.#sources[index])) return;
    this.#sources = sources;
    if (this.tapped) this.#preview(undefined);
    const plane = /** @type {import("../../components/plane.js").Plane | null} */ (
      this.querySelector("hop-plane")
    );
    if (moment?.counters.steps !== this.#step) plane?.dropCursor();
    this.#step = moment?.counters.steps;
    const make = this.#isGraph ? graphPicture : treePicture;
    this.#picture = (moment && make({ method, moment, opening, graph }, setting, this.#showsText)) ?? NOTHING;
  }

  /** @param {Card} card */
  #describe({ state = "", look, caption }) {
    const status =
      look === "waiting" || look === "done" || look === "unseen" ? this.#strings.marks[look] : "";
    return [this.words.state(this.setting.puzzle, state), caption, status].filter(Boolean).join(" ");
  }

  /** @param {Card | undefined} card */
  #preview(card) {
    this.tapped = undefined;
    this.onPreview(card?.state ? { state: card.state, unreachable: !card.way?.() } : undefined);
  }

  /** @param {Card} card */
  #pick(card) {
    const way = card.way?.();
    if (way && (!this.#byTouch || this.tapped === card)) return this.session.playFrom(way);
    this.#preview(card);
    this.tapped = card;
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    this.onPreview(undefined);
  }

  render() {
    const { session, setting } = this;
    const { drawing, totals, legend, note } = this.#picture;
    return html`<ul class="legend soft">${entriesOf(legend).map((entry) => this.#legendEntry(entry))}</ul>
      <div class="canvas">
        ${totals && html`<hop-plate class="totals" .session=${session} .image=${guard([totals], () => totalsImage(totals, setting))}></hop-plate>`}
        ${drawing && this.#planeFor(drawing)}
        ${drawing || totals ? undefined : html`<p class="soft working">${this.#strings.working}</p>`}
        ${this.tapped && this.#offer(this.tapped)}
      </div>
      <p class="soft footnote">${note}</p>`;
  }

  /** @param {import("../../diagram/legend.js").Entry} entry */
  #legendEntry({ meaning, draw }) {
    const size = { width: SWATCH, height: SWATCH };
    const swatch = () =>
      canvasOf(size, (pen) => pen.at(SWATCH / 2, SWATCH / 2, 1, () => draw(pen, INKS[this.theme])));
    return html`<li>${guard([draw, this.theme], swatch)}${meaning}</li>`;
  }

  /** @param {Drawing} drawing */
  #planeFor(drawing) {
    const { session, parts } = this;
    const hasThumbnails = drawing.cards.some(({ state, label }) => state && !label);
    const textSwitch = iconSwitch("text", this.t.plane.text, this.#showsText, (showsText) =>
      session.setLook({ showsText }),
    );
    return html`<hop-plane
      .session=${session}
      .drawing=${drawing}
      .readable=${this.#picture.readable}
      .subject=${this.#isGraph ? parts.recorder.graph : parts.search.run}
      .follow=${drawing.current}
      .label=${this.#strings.tabs[session.search.picture]}
      .describe=${(/** @type {Card} */ card) => this.#describe(card)}
      .tool=${hasThumbnails ? textSwitch : undefined}
      .onPick=${(/** @type {Card} */ card) => this.#pick(card)}
      .onPreview=${(/** @type {Card | undefined} */ card) => this.#preview(card)}
      @pointerdown=${(/** @type {PointerEvent} */ event) => {
        this.#byTouch = event.pointerType !== "mouse";
      }}
    ></hop-plane>`;
  }

  /** @param {Card} card */
  #offer(card) {
    const strings = this.#strings;
    return html`<div class="offer card row">
      ${thumbnail(this.setting, card.state ?? "")}
      ${card.way?.() ? html`<button class="primary" @click=${() => this.#pick(card)}>${strings.playFromHere}</button>` : html`<span class="soft">${strings.noWay}</span>`}
    </div>`;
  }
}

define("hop-search-picture", PictureFrame);
