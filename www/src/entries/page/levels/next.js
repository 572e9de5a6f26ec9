import { html } from "lit";
import { singleTap } from "../../../components/controls.js";
import { icon } from "../../../components/icons.js";
import { define, REQUIRED } from "../../../components/panel.js";
import { starsOf } from "../../../session/stars.js";
import { LevelPanel } from "./panel.js";
import { recordStars } from "./progress.js";

/** Shown after a win. It saves the stars, and leads to the next level or, where there is none, to the list. */
class NextLevel extends LevelPanel {
  static properties = { onList: { attribute: false } };

  constructor() {
    super();
    /** @type {() => void} */
    this.onList = REQUIRED;
  }

  willUpdate() {
    const [level, stars] = [this.levels[this.current], starsOf(this.session)];
    if (level && stars) recordStars(this.keyOf(level), Object.values(stars).filter(Boolean).length);
  }

  render() {
    const { current, strings } = this;
    const next = this.session.isChallenge && current >= 0 ? this.levels[current + 1] : undefined;
    const go = singleTap(() => (next ? this.open(next) : this.onList()));
    return html`<button class="primary" @click=${go}>${next ? strings.next : strings.choose}${icon("right")}</button>`;
  }
}

define("hop-next-level", NextLevel);
