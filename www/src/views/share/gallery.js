import { html } from "lit";
import { INKS } from "../../canvas/inks.js";
import { penFor } from "../../canvas/on-canvas.js";
import { define, Panel } from "../../components/panel.js";
import { drawScene } from "../../diagram/figures/common.js";
import { imageOf } from "../../diagram/figures/index.js";
import { figuresOf } from "../../session/share/choices.js";
import { sharingOf } from "../../session/share/sharing.js";
import { faultOf } from "../../worker/connection.js";
import { shareStrings } from "./strings/index.js";

/** @import { Choices } from "../../session/share/choices.js" */

/** A miniature is the figure at this size, made smaller. */
const FULL_SIZE = { width: 570, height: 380 };
const MINIATURE_WIDTH = 96;

/** @type {(pen: import("../../canvas/pen.js").Pen, setting: import("../../session/setting.js").Setting) => void} the scene, between a sketch of the widget's bar and of its controls */
function drawWhole(pen, setting) {
  const { ink, line, accent } = INKS[setting.theme];
  pen.card({ x: 20, y: 24, width: 190, height: 24 }, 12, ink);
  pen.card({ x: 310, y: 14, width: 240, height: 44 }, 14, line);
  pen.card({ x: 310, y: 14, width: 90, height: 44 }, 14, accent);
  drawScene(pen, setting, { x: 20, y: 72, width: 530, height: 226 }, { state: setting.start });
  pen.card({ x: 20, y: 312, width: 56, height: 56 }, 14, accent);
  pen.card({ x: 96, y: 332, width: 454, height: 16 }, 8, line);
}

/** The figures of the puzzle on show, to choose from. */
class Gallery extends Panel {
  static properties = { offersWhole: { attribute: false } };
  static follows = ["change", "share"];
  /** @type {Map<string, unknown>} for each miniature, the paths or solution that the session had when it was drawn */
  #drawnAt = new Map();

  constructor() {
    super();
    this.offersWhole = true;
  }

  render() {
    const t = shareStrings.in(this.language);
    const sharing = sharingOf(this.session);
    /** @type {(figure: Choices["figure"]) => unknown} */
    const item = (figure) =>
      html`<button aria-pressed=${figure === sharing.choices.figure} @click=${() => sharing.set({ figure })}><canvas data-figure=${figure} aria-hidden="true"></canvas>${t.figures[figure]}</button>`;
    return html`<div role="group" aria-label=${t.gallery}>${figuresOf(this.parts.context).map(item)}${this.offersWhole ? item("whole") : undefined}</div>`;
  }

  /** @param {import("lit").PropertyValues} changed */
  updated(changed) {
    const { setting } = this;
    if (changed.has("offersWhole") && this.offersWhole) drawWhole(this.#penFor("whole"), setting);
    const { paths, line } = this.parts.browser;
    for (const [figure, source] of sharingOf(this.session).miniatures) {
      if (this.#drawnAt.get(figure) === (paths ?? line)) continue;
      this.#drawnAt.set(figure, paths ?? line);
      // Half-way through a move, so that it does not look like the figure of a state.
      Promise.resolve(source.dataAt(figure === "solution" ? 0.5 : undefined)).then(
        (data) => imageOf(data, setting).draw(this.#penFor(figure), FULL_SIZE),
        faultOf,
      );
    }
  }

  /** @param {Choices["figure"]} figure */
  #penFor(figure) {
    const canvas = /** @type {HTMLCanvasElement} */ (this.querySelector(`[data-figure=${figure}]`));
    return penFor(canvas, FULL_SIZE, (2 * MINIATURE_WIDTH * devicePixelRatio) / FULL_SIZE.width);
  }
}

define("hop-gallery", Gallery);
