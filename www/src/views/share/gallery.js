import { html } from "lit";
import { freshContext } from "../../canvas/context.js";
import { INKS } from "../../canvas/inks.js";
import { define, Panel, REQUIRED } from "../../components/panel.js";
import { FIGURES, isSearchFigure } from "../../session/figure-link.js";
import { faultOf } from "../../worker/connection.js";
import { drawScene, fillBox } from "../figure/common.js";
import { FIGURE_MAKERS } from "../figure/index.js";
import { requestFor } from "./embed-choices.js";
import { shareStrings } from "./strings/index.js";

/** @import { FigureName } from "../../session/figure-link.js" */
/** @import { Figure } from "../figure/figure.js" */
/** @import { Choices } from "./embed-choices.js" */

/** A miniature is the figure at this size, made smaller. */
const FULL_SIZE = { width: 570, height: 380 };
const MINIATURE_WIDTH = 96;
/** Enough for a tree's shape, and quick for any puzzle. */
const MINIATURE_STEPS = 160;

/** @type {(context: CanvasRenderingContext2D, panel: Panel) => void} the scene, between a sketch of the widget's bar and of its controls */
function drawWhole(context, panel) {
  const { ink, line, accent } = INKS[panel.theme];
  fillBox(context, { x: 20, y: 24, width: 190, height: 24 }, ink, 12);
  fillBox(context, { x: 310, y: 14, width: 240, height: 44 }, line, 14);
  fillBox(context, { x: 310, y: 14, width: 90, height: 44 }, accent, 14);
  drawScene(context, panel, { x: 20, y: 72, width: 530, height: 226 }, { state: panel.parts.context.start });
  fillBox(context, { x: 20, y: 312, width: 56, height: 56 }, accent, 14);
  fillBox(context, { x: 96, y: 332, width: 454, height: 16 }, line, 8);
}

/** The figures of the puzzle on show, to choose from. */
class Gallery extends Panel {
  static properties = { choices: { attribute: false }, onChoose: { attribute: false } };
  /** @type {Map<FigureName, Figure>} */
  #figures = new Map();
  /** @type {unknown} the graph or solution that the miniatures last showed */
  #drawnFrom;

  constructor() {
    super();
    /** @type {Choices} */
    this.choices = REQUIRED;
    /** @type {(figure: Choices["figure"]) => void} */
    this.onChoose = REQUIRED;
  }

  render() {
    const t = shareStrings.in(this.language);
    /** @type {(name: Choices["figure"]) => unknown} */
    const item = (name) =>
      html`<button aria-pressed=${name === this.choices.figure} @click=${() => this.onChoose(name)}><canvas data-figure=${name} aria-hidden="true"></canvas>${t.figures[name]}</button>`;
    return html`<div role="group" aria-label=${t.gallery}>
      ${FIGURES.map(item)}${item("whole")}
    </div>`;
  }

  async firstUpdated() {
    drawWhole(this.#contextFor("whole"), this);
    const signal = /** @type {AbortSignal} */ (this.whileConnected);
    for (const name of FIGURES) {
      const request = {
        ...requestFor(this, this.choices, name),
        ...(isSearchFigure(name) && { step: MINIATURE_STEPS }),
      };
      try {
        this.#figures.set(name, await FIGURE_MAKERS[name](this, request, signal));
        await this.#draw(name);
      } catch (error) {
        // The preview says what is wrong, if this figure is chosen.
        faultOf(error);
      }
    }
  }

  updated() {
    const { graph, line } = this.parts.browser;
    if ((graph ?? line) === this.#drawnFrom) return;
    this.#drawnFrom = graph ?? line;
    for (const name of /** @type {const} */ (["solution", "paths"])) this.#draw(name);
  }

  /** @param {FigureName} name */
  async #draw(name) {
    const figure = this.#figures.get(name);
    // Half-way through a move, so that it does not look like the figure of a state.
    const image = await figure?.imageAt(figure.playhead && 0.5);
    image?.draw(this.#contextFor(name), FULL_SIZE);
  }

  /** @param {Choices["figure"]} name */
  #contextFor(name) {
    const canvas = /** @type {HTMLCanvasElement} */ (this.querySelector(`[data-figure=${name}]`));
    const density = (2 * MINIATURE_WIDTH * devicePixelRatio) / FULL_SIZE.width;
    return freshContext(canvas, FULL_SIZE, density);
  }
}

define("hop-gallery", Gallery);
