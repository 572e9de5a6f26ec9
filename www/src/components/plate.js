import { html } from "lit";
import { penFor } from "../canvas/on-canvas.js";
import { define, REQUIRED, SizedPanel } from "./panel.js";

/** An image on a canvas that it fits, with its text alternative. */
class Plate extends SizedPanel {
  static properties = { image: { attribute: false } };
  /** @type {string[]} */
  static follows = [];

  constructor() {
    super();
    /** @type {import("../diagram/drawing.js").Image} */
    this.image = REQUIRED;
  }

  render() {
    const { title, description, details = [] } = this.image;
    return html`<canvas role="img" aria-label=${[title, description].filter(Boolean).join("\n")}></canvas>
      ${details.length ? html`<ul class="unseen">${details.map((line) => html`<li>${line}</li>`)}</ul>` : undefined}`;
  }

  updated() {
    const canvas = /** @type {HTMLCanvasElement} */ (this.querySelector("canvas"));
    if (this.canDraw) this.image.draw(penFor(canvas, this.size), this.size);
  }
}

define("hop-plate", Plate);
