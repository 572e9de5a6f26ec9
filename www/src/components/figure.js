import { html } from "lit";
import { live } from "lit/directives/live.js";
import { imageOf } from "../diagram/figures/index.js";
import { figureStrings } from "../i18n/figure/index.js";
import { clipped } from "../i18n/format.js";
import { searchStrings } from "../i18n/search/index.js";
import { figureOf } from "../session/figure/figure.js";
import { isAnimated } from "../session/figure-link.js";
import { fieldOf, problemRow } from "./controls.js";
import css from "./figure.css?inline";
import { define, Panel } from "./panel.js";
import "./plate.js";
import { playButton, playSlider } from "./transport.js";

/** As in figure.css. */
const CONTROLS_HEIGHT = 44;
const BORDER = 1;

/**
 * The height that suits a figure in a column, with its controls and its frame.
 * @type {(data: import("../diagram/figures/data.js").FigureData, setting: import("../session/setting.js").Setting, width: number) => number}
 */
export function figureHeight(data, setting, width) {
  const controls = isAnimated(data.kind) ? CONTROLS_HEIGHT : 0;
  return imageOf(data, setting).height(width - 2 * BORDER) + 2 * BORDER + controls;
}

/** The session's one picture, with at most a play button and a slider. */
class FigureView extends Panel {
  static css = css;
  static follows = ["figure"];

  connectedCallback() {
    super.connectedCallback();
    const options = { signal: this.whileConnected };
    for (const type of ["pointerdown", "pointerup", "pointercancel", "change"])
      this.addEventListener(
        type,
        ({ target }) =>
          figureOf(this.session).hold(type === "pointerdown" && target instanceof HTMLInputElement),
        options,
      );
  }

  render() {
    const figure = figureOf(this.session);
    const { data, fault } = figure;
    if (fault) {
      const retry = { label: this.loadFailure.retry, act: () => figure.retry() };
      return problemRow(this.#wordFault(fault), fault.code === "unavailable" ? retry : undefined);
    }
    if (!data) return html`<p class="soft working">${searchStrings.in(this.language).working}</p>`;
    const image = imageOf(data, this.setting);
    return html`<hop-plate .session=${this.session} .image=${image}></hop-plate>
      ${isAnimated(data.kind) ? html`<div class="controls row">${this.#controls(image.description)}</div>` : undefined}`;
  }

  /** @param {import("../types.js").Fault} fault */
  #wordFault(fault) {
    const at = this.session.figureRequest?.at;
    const inNotation =
      fault.code === "bad-state" ? { ...fault, example: this.notation.state(fault.example) } : fault;
    const why = this.session.wordFault(inNotation);
    return at && fault.code !== "unavailable"
      ? figureStrings.in(this.language).badState(clipped(at), why)
      : why;
  }

  /** @param {string} description */
  #controls(description) {
    const figure = figureOf(this.session);
    const { playhead, source, step } = figure;
    if (playhead) return [playButton(this, playhead), playSlider(this, playhead)];
    if (!source?.steps) return undefined;
    return html`<input type="range" min="1" max=${source.steps} .value=${live(`${step ?? source.steps}`)}
      aria-label=${searchStrings.in(this.language).position} aria-valuetext=${description}
      @input=${(/** @type {Event} */ event) => figure.seek(fieldOf(event).valueAsNumber)} />`;
  }
}

define("hop-figure", FigureView);
