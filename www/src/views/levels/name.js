import { html } from "lit";
import { define } from "../../components/panel.js";
import { LevelPanel } from "./panel.js";

/** The name of the level that is being played. */
class ChallengeName extends LevelPanel {
  static properties = { otherwise: { attribute: false } };

  constructor() {
    super();
    /** What is shown for a challenge that is no level. */
    this.otherwise = "";
  }

  render() {
    const { current } = this;
    const level = this.levels[current];
    if (!level) return this.otherwise;
    return html`${this.strings.level(current + 1)} <small>${level.names[this.language]} ${this.savedStars(level)}</small>`;
  }
}

define("hop-challenge-name", ChallengeName);
