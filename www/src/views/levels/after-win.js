import { html } from "lit";
import { singleTap } from "../../components/controls.js";
import { icon } from "../../components/icons.js";
import { define, REQUIRED } from "../../components/panel.js";
import { starsFor } from "../../session/saved-stars.js";
import { LevelPanel } from "./panel.js";

/** What a winner may do next: pass the puzzle on, or go to the next level or, where there is none, to the list. */
class AfterWin extends LevelPanel {
  static properties = { onList: { attribute: false }, onChallenge: { attribute: false } };

  constructor() {
    super();
    /** @type {() => void} */
    this.onList = REQUIRED;
    /** @type {(() => void) | undefined} none where there is no link to send */
    this.onChallenge = undefined;
  }

  render() {
    const { current, strings } = this;
    // Opening the solution ends the challenge, but the level has been won.
    const isPassed = current >= 0 && (this.session.isChallenge || starsFor(this.levels[current].key) > 0);
    const next = isPassed ? this.levels[current + 1] : undefined;
    const go = singleTap(() => (next ? this.editor.setChallenge(next.fields) : this.onList()));
    const challenge =
      this.onChallenge &&
      html`<button aria-haspopup="dialog" @click=${singleTap(this.onChallenge)}>${strings.challengeFriend}</button>`;
    return html`${challenge}<button class="primary" @click=${go}>${next ? strings.next : strings.choose}${icon("right")}</button>`;
  }
}

define("hop-after-win", AfterWin);
