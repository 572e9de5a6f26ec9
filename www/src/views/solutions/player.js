import { html } from "lit";
import { poseAt } from "../../canvas/pose.js";
import { menu } from "../../components/controls.js";
import { define, Panel } from "../../components/panel.js";
import { wordStep } from "../../i18n/wording.js";
import { SPEEDS } from "../../session/link.js";
import "../../components/stage.js";
import { transportRow } from "../../components/transport.js";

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
    return html`<hop-stage .session=${this.session} .pose=${poseAt(line, playhead.shown)}></hop-stage>
      <p class="caption" aria-live=${playhead.unprompted ? "off" : "polite"}>${wordStep(line, playhead.step, this.setting)}</p>
      ${transportRow(this, playhead, [speedMenu, this.extra])}`;
  }
}

define("hop-player", Player);
