import { html } from "lit";
import { poseAt } from "../../canvas/pose.js";
import { menu } from "../../components/controls.js";
import { define, Panel } from "../../components/panel.js";
import { wordStep } from "../../i18n/wording.js";
import { SPEEDS } from "../../session/link.js";
import "../../components/stage.js";
import { transportRow } from "../../components/transport.js";

/** A longer solution has its speed menu from the start. */
const SHORT_MOVES = 20;

/** The chosen solution, animated, with its playback controls. */
class Player extends Panel {
  static properties = { extra: { attribute: false }, onTap: { attribute: false }, isUsed: { state: true } };
  static follows = ["change", "frame"];

  constructor() {
    super();
    /** @type {unknown} shown after the playback controls */
    this.extra = undefined;
    /** @type {(() => void) | undefined} on the scene */
    this.onTap = undefined;
    this.isUsed = false;
    // The speed menu takes room from the slider, so it waits until the finger has lifted.
    for (const type of ["click", "change", "keyup"])
      this.addEventListener(type, ({ target }) => {
        this.isUsed ||= Boolean(/** @type {Element} */ (target).closest(".transport"));
      });
  }

  render() {
    const { line, playhead } = this.parts.browser;
    /** @param {string} speed */
    const setSpeed = (speed) => {
      playhead.speed = Number(speed);
      this.session.change();
    };
    const speedMenu = menu(
      this.t.transport.speed,
      SPEEDS.solutions.map((speed) => [`${speed}`, `${speed}×`]),
      `${playhead.speed}`,
      setSpeed,
    );
    const offersSpeed = this.isUsed || playhead.speed !== 1 || playhead.length > SHORT_MOVES;
    return html`<hop-stage class=${this.onTap ? "tappable" : ""} @click=${this.onTap} .session=${this.session} .pose=${poseAt(line, playhead.shown)}></hop-stage>
      <p class="caption" aria-live=${playhead.unprompted ? "off" : "polite"}>${wordStep(line, playhead.step, this.setting)}</p>
      ${transportRow(this, playhead, [offersSpeed ? speedMenu : undefined, this.extra])}`;
  }
}

define("hop-player", Player);
