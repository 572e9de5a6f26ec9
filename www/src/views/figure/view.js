import { html } from "lit";
import { freshContext } from "../../canvas/context.js";
import { fieldOf, problemRow } from "../../components/controls.js";
import { define, Panel, REQUIRED, SizedPanel } from "../../components/panel.js";
import { clipped } from "../../i18n/format.js";
import { isSearchFigure } from "../../session/figure-link.js";
import { Latest } from "../../session/latest.js";
import { faultOf } from "../../worker/connection.js";
import { searchStrings } from "../search/strings/index.js";
import { playButton, playSlider } from "../solutions/transport.js";
import { stringsOf } from "./common.js";
import { FIGURE_MAKERS } from "./index.js";
import { lineOnShow } from "./subject.js";
import css from "./view.css?inline";

/** @import { FigureRequest } from "../../session/figure-link.js" */
/** @import { Fault } from "../../types.js" */
/** @import { Figure, FigureImage } from "./figure.js" */

/** As in view.css. */
const CONTROLS_HEIGHT = 44;

/** @param {FigureRequest["name"]} name */
const hasControls = (name) => name === "solution" || isSearchFigure(name);

/** @param {FigureRequest} request */
const needsAnswer = ({ name, at, step }) =>
  name === "solution" || name === "paths" || (!isSearchFigure(name) && !at && Boolean(step));

/** An image on a canvas, with its text alternative. */
class ImageView extends SizedPanel {
  static properties = { image: { attribute: false } };
  /** @type {string[]} */
  static follows = [];

  constructor() {
    super();
    /** @type {FigureImage} */
    this.image = REQUIRED;
  }

  render() {
    const { title, description, details = [] } = this.image;
    return html`<canvas role="img" aria-label=${[title, description].filter(Boolean).join("\n")}></canvas>
      ${details.length ? html`<ul class="unseen">${details.map((line) => html`<li>${line}</li>`)}</ul>` : undefined}`;
  }

  updated() {
    const canvas = /** @type {HTMLCanvasElement} */ (this.querySelector("canvas"));
    if (this.canDraw) this.image.draw(freshContext(canvas, this.size), this.size);
  }
}

/** One picture alone, with at most a play button and a slider. Fires "image" when it shows another, and "fault". */
export class FigureView extends Panel {
  static properties = { request: { attribute: false } };
  static css = css;
  /** @type {string[]} */
  static follows = [];
  /** @type {Figure | undefined} */
  figure;
  /** @type {FigureImage | undefined} */
  image;
  /** For Share's preview: a search is laid out as if it stopped where its slider stands. */
  endsAtSlider = false;
  /** @type {number | undefined} where the reader has put a search's slider */
  #step;
  /** @type {Fault | undefined} */
  #fault;
  /** @type {unknown[]} what the figure was made from */
  #inputs = [];
  /** @type {unknown} the solver's search, if this figure stopped it */
  #pausedSolver;
  #making = new Latest();
  /** @type {"idle" | "fetching" | "outdated"} one image is fetched at a time, and again if anything changed meanwhile */
  #fetch = "idle";

  constructor() {
    super();
    /** @type {FigureRequest} */
    this.request = REQUIRED;
  }

  /** The position on show, for an export. */
  get position() {
    return this.figure?.playhead?.().step ?? this.#step;
  }

  /** The figure whose image is on show. */
  async shownFigure() {
    const { figure } = this;
    return this.endsAtSlider && this.#step ? figure?.until?.(this.#step) : figure;
  }

  /** @param {number} width of the widget, whose border is outside the image */
  heightFor(width) {
    return (
      this.image && this.image.height(width - 2) + 2 + (hasControls(this.request.name) ? CONTROLS_HEIGHT : 0)
    );
  }

  connectedCallback() {
    super.connectedCallback();
    for (const type of ["change", "frame"])
      this.session.addEventListener(type, () => queueMicrotask(() => this.#remakeIfChanged()), {
        signal: this.whileConnected,
      });
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    this.#making.abort();
    this.#inputs = [];
    this.#pauseSolver(false);
  }

  /** @param {import("lit").PropertyValues} changed */
  willUpdate(changed) {
    if (changed.has("request")) this.#remakeIfChanged();
  }

  #remakeIfChanged() {
    const { parts, search } = this.session;
    if (!parts || !this.isConnected) return;
    const inputs = [parts, parts.browser, JSON.stringify(this.request), search.algorithm, search.estimate];
    const isSame = inputs.every((input, index) => input === this.#inputs[index]);
    // The last picture stays until the next is ready, unless it is of another puzzle.
    if (parts !== this.#inputs[0]) this.image = undefined;
    this.#inputs = inputs;
    this.#pauseSolver(!needsAnswer(this.request));
    if (isSame) return this.#refreshImage();
    this.figure = this.#step = this.#fault = undefined;
    this.requestUpdate();
    this.#catchingFaults(() => this.#make(this.#making.next()));
  }

  /** @param {AbortSignal} signal */
  async #make(signal) {
    const { name, step } = this.request;
    const figure = await FIGURE_MAKERS[name](this, this.request, signal);
    signal.throwIfAborted();
    this.figure = figure;
    const { context } = this.parts;
    if (step && step > (figure.steps ?? step)) context.notify({ code: "step-past-end", step });
    // A game opens at its end, but an animation should not.
    const { isGame, playhead } = lineOnShow(this);
    if (isGame && name === "solution" && step === undefined) {
      if (this.session.autoplay) playhead.autoplay();
      else playhead.seek(0);
    }
    context.change();
  }

  /**
   * A hard puzzle would keep a phone busy for an answer that the figure never shows.
   * @param {boolean} shouldPause
   */
  #pauseSolver(shouldPause) {
    const solving = this.session.parts?.solving;
    if (shouldPause && solving?.running && solving.answer) {
      this.#pausedSolver = solving;
      solving.cancel();
    } else if (!shouldPause && solving && solving === this.#pausedSolver) {
      this.#pausedSolver = undefined;
      solving.start();
    }
  }

  async #refreshImage() {
    if (this.#fetch !== "idle") {
      this.#fetch = "outdated";
      return;
    }
    do {
      this.#fetch = "fetching";
      const { figure } = this;
      await this.#catchingFaults(async () => {
        if (!this.session.parts || (!this.session.visible && this.image)) return;
        const step = this.#step;
        const image = await (await this.shownFigure())?.imageAt(step);
        if (image && figure === this.figure) this.image = image;
      });
    } while (this.#fetch !== "fetching");
    this.#fetch = "idle";
  }

  /** @param {() => Promise<void>} work */
  async #catchingFaults(work) {
    try {
      await work();
    } catch (error) {
      const fault = faultOf(error);
      if (fault && !this.#fault)
        this.dispatchEvent(new CustomEvent("fault", { detail: fault, bubbles: true }));
      this.#fault ??= fault;
      if (fault) this.image = undefined;
    }
    this.requestUpdate();
  }

  render() {
    const { session, image } = this;
    const fault = this.#fault;
    const retry = () => {
      this.#inputs = [];
      this.#remakeIfChanged();
    };
    if (fault)
      return problemRow(
        this.#wordFault(fault),
        fault.code === "unavailable" ? { label: this.loadFailure.retry, act: retry } : undefined,
      );
    if (!image) return html`<p class="soft working">${searchStrings.in(this.language).working}</p>`;
    return html`<hop-plate .session=${session} .image=${image}></hop-plate>
      ${hasControls(this.request.name) && !image.isNotice ? html`<div class="controls row">${this.#controls(image)}</div>` : undefined}`;
  }

  /** @param {Fault} fault */
  #wordFault(fault) {
    const { at } = this.request;
    const inNotation =
      fault.code === "bad-state" ? { ...fault, example: this.notation.state(fault.example) } : fault;
    const why = this.session.wordFault(inNotation);
    return at && fault.code !== "unavailable" ? stringsOf(this).badState(clipped(at), why) : why;
  }

  updated() {
    this.dispatchEvent(new Event("image", { bubbles: true }));
  }

  /** @param {FigureImage} image */
  #controls(image) {
    if (!this.figure) return undefined;
    const { playhead, steps } = this.figure;
    if (playhead) return [playButton(this, playhead()), playSlider(this, playhead())];
    /** @param {Event} event */
    const seek = (event) => {
      this.#step = fieldOf(event).valueAsNumber;
      this.#refreshImage();
    };
    return html`<input type="range" min="1" max=${steps} .value=${`${this.#step ?? steps}`}
      aria-label=${searchStrings.in(this.language).position} aria-valuetext=${image.description} @input=${seek} />`;
  }
}

define("hop-plate", ImageView);
define("hop-figure", FigureView);
