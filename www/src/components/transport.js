// The controls of an animation.
import { html } from "lit";
import { fieldOf } from "./controls.js";
import { icon, iconButton } from "./icons.js";

/** @import { Panel } from "./panel.js" */
/** @import { Playhead } from "../session/playhead.js" */

/** @typedef {(panel: Panel, playhead: Playhead) => unknown} Control */

/** @type {Record<string, "back" | "forward">} */
const STEP_KEYS = {
  ArrowLeft: "back",
  ArrowDown: "back",
  ArrowRight: "forward",
  ArrowUp: "forward",
  PageUp: "back",
  PageDown: "forward",
};

/** @type {Control} */
export const playButton = ({ t }, playhead) =>
  html`<button
    class="square primary"
    aria-label=${playhead.playing ? t.transport.pause : t.transport.play}
    aria-disabled=${playhead.length === 0}
    @click=${() => (playhead.playing ? playhead.pause() : playhead.play())}
  >${icon(playhead.playing ? "pause" : "play")}</button>`;

/** @type {Control} */
export function playSlider({ t }, playhead) {
  /**
   * The slider scrubs smoothly under a pointer, but keys should move it by whole steps.
   * @param {KeyboardEvent} event
   */
  const onKey = (event) => {
    const action = STEP_KEYS[event.key];
    if (!action || event.altKey) return;
    event.preventDefault();
    event.stopPropagation();
    playhead[action]();
  };
  return html`<input
    type="range"
    step="any"
    aria-label=${t.transport.position}
    aria-valuetext=${t.transport.stepOf(playhead.step, playhead.length)}
    max=${playhead.length}
    .value=${`${playhead.shown}`}
    @input=${(/** @type {Event} */ event) => playhead.seek(fieldOf(event).valueAsNumber)}
    @keydown=${onKey}
  />`;
}

/**
 * All the controls in a row, followed by `extra`.
 * @type {(panel: Panel, playhead: Playhead, extra?: unknown) => unknown}
 */
export function transportRow(panel, playhead, extra) {
  const { step, length, position } = playhead;
  const t = panel.t.transport;
  return html`<div class="transport row" role="group" aria-label=${t.name}>
    ${iconButton("back", t.back, () => playhead.back(), position === 0)}
    ${playButton(panel, playhead)}
    ${iconButton("forward", t.forward, () => playhead.forward(), position === length)}
    ${playSlider(panel, playhead)}
    <span class="counter soft" aria-hidden="true">${step} / ${length}</span>
    ${extra}
  </div>`;
}
