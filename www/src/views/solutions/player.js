import { html } from "lit";
import { fieldOf } from "../../components/controls.js";
import { define, Panel } from "../../components/panel.js";
import { SPEEDS } from "../../session/link.js";
import { momentAt } from "../../session/playhead.js";
import "../../components/stage.js";
import { transportRow } from "./transport.js";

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
    const speedMenu = html`<select aria-label=${this.t.transport.speed} @change=${this.#onSpeed}>
      ${SPEEDS.solutions.map((speed) => html`<option value=${speed} .selected=${speed === playhead.speed}>${speed}×</option>`)}
    </select>`;
    return html`<hop-stage .session=${this.session} .moment=${momentAt(line, playhead.shown)}></hop-stage>
      <p class="caption" aria-live=${playhead.unprompted ? "off" : "polite"}>${this.wordStep(line, playhead.step)}</p>
      ${transportRow(this, playhead, [speedMenu, this.extra])}`;
  }

  /** @param {Event} event */
  #onSpeed(event) {
    this.parts.browser.playhead.speed = Number(fieldOf(event).value);
    this.parts.context.change();
  }
}

define("hop-player", Player);
