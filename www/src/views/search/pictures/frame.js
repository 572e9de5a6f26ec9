import { html } from "lit";
import { withText } from "../../../canvas/thumbnails-with-text.js";
import { iconSwitch } from "../../../components/icons.js";
import { define, Panel, REQUIRED } from "../../../components/panel.js";
import { thumbnail } from "../../../components/thumbnail.js";
import { prefersStillness } from "../../../session/playhead.js";
import { searchStrings } from "../strings/index.js";
import { searchTree, stateGraph } from "./content.js";
import css from "./frame.css?inline";
import { Painter } from "./paint.js";
import { settingOf } from "./setting.js";
import "../../../components/plane.js";

/** @import { Picture } from "../../../canvas/picture.js" */
/** @import { Run } from "../run.js" */
/** @import { Preview } from "../scene.js" */
/** @import { Card, Drawing, Setting } from "./drawing.js" */
/** @import { Content } from "./content.js" */

/** @type {Content} */
const NOTHING = { legend: [], note: "" };

/** The search tree or the state graph, with its legend and what it leaves out. */
class PictureFrame extends Panel {
  static properties = {
    run: { attribute: false },
    revision: { attribute: false },
    onPreview: { attribute: false },
    tapped: { state: true },
  };
  static css = css;
  /** @type {unknown[]} what the content was made from */
  #sources = [];
  #content = NOTHING;
  /** @type {Painter | undefined} */
  #painter;
  /** @type {Picture<Card> | undefined} */
  #picture;
  #byTouch = false;
  /** @type {number | undefined} a preview ends with its step */
  #step;

  constructor() {
    super();
    /** @type {Run} */
    this.run = REQUIRED;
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

  /** @returns {Setting} */
  get #setting() {
    const { scene, start } = this.parts.context;
    return settingOf(this, this.#showsText ? withText(scene, this.notation.state, start) : scene);
  }

  shouldUpdate() {
    return this.run.connection === this.session.connection;
  }

  willUpdate() {
    const { run, theme, language, notation } = this;
    const { moment, opening, graph } = run;
    const { picture } = this.session.search;
    const sources = [run, moment, opening, graph, picture, theme, language, this.#showsText, notation.name];
    if (sources.every((source, index) => source === this.#sources[index])) return;
    this.#sources = sources;
    if (this.tapped) this.#preview(undefined);
    if (moment?.counters.steps !== this.#step) this.#plane?.dropCursor();
    this.#step = moment?.counters.steps;

    const before = this.#content;
    const makeContent = picture === "graph" ? stateGraph : searchTree;
    this.#content = (moment && makeContent(run, moment, this.#setting)) ?? NOTHING;
    const { drawing, subject, readable } = this.#content;
    if (!drawing) return;
    const glides = subject === before.subject && !prefersStillness();
    const painter = new Painter(drawing, this.#setting, glides ? this.#painter : undefined);
    this.#painter = painter;
    this.#picture = {
      bounds: drawing.bounds,
      readable,
      spots: drawing.cards.filter(({ state }) => state),
      describe: (card) => this.#describe(card),
      draw: (context, visible, scale) => {
        if (painter.paint(context, visible, scale)) this.#plane?.repaint();
      },
    };
  }

  get #plane() {
    return /** @type {import("../../../components/plane.js").Plane | null} */ (
      this.querySelector("hop-plane")
    );
  }

  /** @param {Card} card */
  #describe({ state = "", look, caption }) {
    const { marks } = this.#strings;
    const status = look === "pruned" ? undefined : marks[look];
    return [this.words.state(this.parts.context.puzzle, state), caption, status].filter(Boolean).join(" ");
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
    const strings = this.#strings;
    const { drawing, charts, legend, note } = this.#content;
    return html`<ul class="legend soft">${legend.map((mark) => html`<li><span class="swatch mark-${mark}"></span>${strings.marks[mark]}</li>`)}</ul>
      <div class="canvas">
        ${charts && html`<div class="charts">${charts}</div>`}
        ${drawing && this.#planeFor(drawing)}
        ${drawing || charts ? undefined : html`<p class="soft working">${strings.working}</p>`}
        ${this.tapped && this.#offer(this.tapped)}
      </div>
      <p class="soft footnote">${note}</p>`;
  }

  /** @param {Drawing} drawing */
  #planeFor({ current, cards }) {
    const hasThumbnails = cards.some(({ state, label }) => state && !label);
    return html`<hop-plane
      .session=${this.session}
      .picture=${this.#picture}
      .subject=${this.#content.subject}
      .follow=${current}
      .label=${this.#strings.tabs[this.session.search.picture]}
      .tool=${hasThumbnails ? this.#textSwitch() : undefined}
      .onPick=${(/** @type {Card} */ card) => this.#pick(card)}
      .onPreview=${(/** @type {Card | undefined} */ card) => this.#preview(card)}
      @pointerdown=${(/** @type {PointerEvent} */ event) => {
        this.#byTouch = event.pointerType !== "mouse";
      }}
    ></hop-plane>`;
  }

  #textSwitch() {
    return iconSwitch("text", this.t.plane.text, this.#showsText, (showsText) =>
      this.session.setLook({ showsText }),
    );
  }

  /** @param {Card} card */
  #offer(card) {
    const strings = this.#strings;
    return html`<div class="offer card row">
      ${thumbnail(this.session, card.state ?? "")}
      ${card.way?.() ? html`<button class="primary" @click=${() => this.#pick(card)}>${strings.playFromHere}</button>` : html`<span class="soft">${strings.noWay}</span>`}
    </div>`;
  }
}

define("hop-search-picture", PictureFrame);
