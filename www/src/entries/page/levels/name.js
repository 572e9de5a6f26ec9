import { html } from "lit";
import { define } from "../../../components/panel.js";
import { LevelPanel } from "./panel.js";

/** What a challenge is called while its answer is hidden. */
class ChallengeName extends LevelPanel {
  render() {
    const { current } = this;
    const level = this.levels[current];
    if (!level) return this.t.challenge.name;
    return html`${this.strings.level(current + 1)} <small>${level.names[this.language]} ${this.savedStars(level)}</small>`;
  }
}

define("hop-challenge-name", ChallengeName);
