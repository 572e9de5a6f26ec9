import { html } from "lit";
import { fieldOf } from "../../components/controls.js";
import { icon, iconButton } from "../../components/icons.js";
import { define, Panel } from "../../components/panel.js";
import { SPEEDS } from "../../session/link.js";
import { momentAt } from "../../session/playhead.js";
import "../../components/stage.js";

/** @type {Record<string, "back" | "forward">} */
const STEP_KEYS = { ArrowLeft: "back", ArrowDown: "back", ArrowRight: "forward", ArrowUp: "forward" };

/** The chosen solution, animated, with its playback controls. */
class Player extends Panel {
  static properties = { extra: { attribute: false } };
  static follows = ["change", "frame"];

  constructor() {
    super();
    /** @type {unknown} shown after the playback controls */
    this.extra = undefined;
  }

  render() {
    const { line, playhead } = this.parts.browser;
    const { step, length, playing } = playhead;
    const t = this.t.transport;
    const caption = this.wordStep(line, step);
    return html`<hop-stage .session=${this.session} .moment=${momentAt(line, playhead.shown)}></hop-stage>
      <p class="caption" aria-live=${playhead.unprompted ? "off" : "polite"}>${caption}</p>
      <div class="transport row" role="group" aria-label=${t.name}>
        ${iconButton("back", t.back, () => playhead.back(), playhead.position === 0)}
        <button
          class="square primary"
          aria-label=${playing ? t.pause : t.play}
          aria-disabled=${length === 0}
          @click=${() => (playing ? playhead.pause() : playhead.play())}
        >${icon(playing ? "pause" : "play")}</button>
        ${iconButton("forward", t.forward, () => playhead.forward(), playhead.position === length)}
        <input
          type="range"
          step="any"
          aria-label=${t.position}
          aria-valuetext=${t.stepOf(step, length)}
          max=${length}
          .value=${`${playhead.shown}`}
          @input=${(/** @type {Event} */ event) => playhead.seek(fieldOf(event).valueAsNumber)}
          @keydown=${this.#onSliderKey}
        />
        <span class="counter soft" aria-hidden="true">${step} / ${length}</span>
        <select aria-label=${t.speed} @change=${this.#onSpeed}>
          ${SPEEDS.solutions.map((speed) => html`<option value=${speed} .selected=${speed === playhead.speed}>${speed}×</option>`)}
        </select>
        ${this.extra}
      </div>`;
  }

  /** @param {Event} event */
  #onSpeed(event) {
    this.parts.browser.playhead.speed = Number(fieldOf(event).value);
    this.parts.context.change();
  }

  /**
   * The slider scrubs smoothly under a pointer, but keys should move it by whole steps.
   * @param {KeyboardEvent} event
   */
  #onSliderKey(event) {
    const action = STEP_KEYS[event.key];
    if (!action || event.altKey) return;
    event.preventDefault();
    event.stopPropagation();
    this.parts.browser.playhead[action]();
  }
}

define("hop-player", Player);
