// The live widget in Share, and what the snippets take from it: its size, and where the author left its slider.
import { COLUMNS, heightStyle } from "./snippets.js";

/** @import { Panel } from "../../components/panel.js" */
/** @import { FigureView } from "../figure/view.js" */

export class Preview {
  widget = document.createElement("hop-cross");
  /** @type {{ title: string, wide: number, narrow: number } | undefined} of its figure, once that is drawn */
  measured;
  /** @type {number | undefined} the step at which the author has stopped its figure */
  stop;
  /** It was asked for something that cannot be drawn. */
  isInvalid = false;
  /** A new height would move the slider from under the pointer. */
  #isHeld = false;
  #host;

  /**
   * @param {Panel} host
   * @param {Record<string, string>} attributes
   * @param {Preview} [before]
   */
  constructor(host, attributes, before) {
    this.#host = host;
    const { widget } = this;
    for (const [name, value] of Object.entries(attributes)) widget.setAttribute(name, value);
    // The dialog holds still while the same figure is drawn again.
    if (before && before.widget.getAttribute("figure") === attributes.figure)
      widget.style.height = before.widget.style.height;
    const root = /** @type {ShadowRoot} */ (widget.shadowRoot);
    root.addEventListener("image", () => this.#follow());
    root.addEventListener("input", () => {
      this.stop = this.view?.position;
    });
    for (const type of ["pointerdown", "pointerup", "pointercancel", "change"])
      root.addEventListener(type, ({ target }) => {
        this.#isHeld = type === "pointerdown" && target instanceof HTMLInputElement;
        this.#follow();
      });
    root.addEventListener("fault", (event) => {
      this.isInvalid = /** @type {CustomEvent} */ (event).detail.code !== "unavailable";
      host.requestUpdate();
    });
  }

  /** @returns {FigureView | null | undefined} */
  get view() {
    return this.widget.shadowRoot?.querySelector("hop-figure");
  }

  #follow() {
    const { view } = this;
    if (!view || this.#isHeld) return;
    view.endsAtSlider = true;
    const before = JSON.stringify([this.measured, this.stop]);
    this.#measure(view);
    this.stop = this.#stopOf(view);
    const playhead = view.figure?.playhead?.();
    // A snippet cannot stop half-way through a move.
    if (this.stop !== undefined && playhead && playhead.position !== this.stop) playhead.seek(this.stop);
    // An animation draws many images, all of one size.
    if (!playhead?.playing || JSON.stringify([this.measured, this.stop]) !== before)
      this.#host.requestUpdate();
  }

  /** @param {FigureView} view */
  #measure(view) {
    const [wide, narrow] = [COLUMNS.wide, COLUMNS.narrow].map((width) => view.heightFor(width));
    if (!view.image || !wide || !narrow) return;
    this.measured = { title: view.image.title, wide, narrow };
    this.widget.style.height = heightStyle(this.measured);
  }

  /** @param {FigureView} view */
  #stopOf({ figure, position }) {
    if (!figure?.playhead) return position === figure?.steps ? undefined : position;
    const { playing, unprompted, step, length } = figure.playhead();
    // A solution that has played to its end was not stopped there.
    const hasPlayedOut = step === length && this.stop === undefined;
    return playing || unprompted || hasPlayedOut ? undefined : step;
  }
}
