import { html } from "lit";
import { iconButton } from "../../components/icons.js";
import { define, Panel } from "../../components/panel.js";
import { momentAt, Playhead } from "../../session/playhead.js";
import "../../components/stage.js";
import { playButton, playSlider } from "../solutions/transport.js";
import { codeStrings } from "./strings/index.js";

/** @import { Example } from "../../../generated/hopcross_wasm.js" */
/** @import { Line } from "../../types.js" */

/** @typedef {{ example?: Example }} Cue what the reader asked to see: an example, or else the puzzle's solution */

/** A shortest solution of the puzzle, or the path of a heuristic's example. */
class CodeScene extends Panel {
  static properties = { cue: { attribute: false } };
  /** @type {{ line: Line, playhead: Playhead } | undefined} */
  #shown;

  constructor() {
    super();
    /** @type {Cue | undefined} */
    this.cue = undefined;
  }

  /** @param {import("lit").PropertyValues} changed */
  willUpdate(changed) {
    const { solving, context } = this.parts;
    const line = this.cue?.example?.path ?? solving.line ?? context.startLine;
    if (line === this.#shown?.line && !changed.has("cue")) return;
    const redraw = () => this.requestUpdate();
    const isVisible = () => this.isConnected && this.#shown?.playhead === playhead;
    /** @type {Playhead} */
    const playhead = new Playhead(context.scene.moveMs, { frame: redraw, change: redraw, isVisible });
    this.#shown = { line, playhead };
    playhead.setLength(line.moves.length);
    // An example is about its first state, so it waits there.
    if (this.cue && !this.cue.example) playhead.autoplay();
  }

  render() {
    if (!this.#shown) return undefined;
    const { line, playhead } = this.#shown;
    const { step, length } = playhead;
    const t = this.t.transport;
    return html`<hop-stage .session=${this.session} .moment=${momentAt(line, playhead.shown)}></hop-stage>
      <p class="caption" aria-live=${playhead.unprompted ? "off" : "polite"}>${this.#caption(line, step)}</p>
      <div class="transport row" role="group" aria-label=${t.name}>
        ${iconButton("back", t.back, () => playhead.back(), playhead.position === 0)}
        ${playButton(this, playhead)}
        ${iconButton("forward", t.forward, () => playhead.forward(), playhead.position === length)}
        ${playSlider(this, playhead)}
        <span class="counter soft" aria-hidden="true">${step} / ${length}</span>
      </div>`;
  }

  /** @type {(line: Line, step: number) => unknown} */
  #caption(line, step) {
    const example = this.cue?.example;
    const state = html`<code>${this.notation.state(line.states[step])}</code>`;
    if (!example) return html`${state} <span>${this.wordStep(line, step)}</span>`;
    const distance = example.distances[step] ?? undefined;
    return html`${state} <span>${codeStrings.in(this.language).standing(example.values[step], distance)}</span>`;
  }
}

define("hop-code-scene", CodeScene);
