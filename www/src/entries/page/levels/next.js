import { html } from "lit";
import { singleTap } from "../../../components/controls.js";
import { icon } from "../../../components/icons.js";
import { define, REQUIRED } from "../../../components/panel.js";
import { LevelPanel } from "./panel.js";
import { starsFor } from "./progress.js";

/** Shown after a win. It leads to the next level or, where there is none, to the list. */
class NextLevel extends LevelPanel {
  static properties = { onList: { attribute: false } };

  constructor() {
    super();
    /** @type {() => void} */
    this.onList = REQUIRED;
  }

  render() {
    const { current, strings } = this;
    // Opening the solution ends the challenge, but the level has been won.
    const isPassed = current >= 0 && (this.session.isChallenge || starsFor(this.levels[current].key) > 0);
    const next = isPassed ? this.levels[current + 1] : undefined;
    const go = singleTap(() => (next ? this.editor.setChallenge(next.fields) : this.onList()));
    return html`<button class="primary" @click=${go}>${next ? strings.next : strings.choose}${icon("right")}</button>`;
  }
}

define("hop-next-level", NextLevel);
