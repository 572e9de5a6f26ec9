import { html } from "lit";
import { iconButton } from "../../components/icons.js";
import { showModal } from "../../components/modal.js";
import { define } from "../../components/panel.js";
import { starsFor } from "../../session/saved-stars.js";
import { LevelPanel } from "./panel.js";

/** The puzzle's levels, with their stars. Any of them can be played. */
class LevelDialog extends LevelPanel {
  get #dialog() {
    return /** @type {HTMLDialogElement} */ (this.querySelector("dialog"));
  }

  render() {
    const { levels, strings, language } = this;
    const playing = this.session.hidesAnswer ? this.current : -1;
    const suggested = playing < 0 ? levels.findIndex((level) => !starsFor(level.key)) : playing;
    /** @type {(level: typeof levels[number], index: number) => unknown} */
    const item = (level, index) => {
      const play = () => {
        this.#dialog.close();
        this.editor.setChallenge(level.fields);
      };
      return html`<li><button class=${index === suggested ? "suggested" : ""} ?autofocus=${index === suggested} aria-current=${index === playing} @click=${play}>
        <span class="unseen">${strings.level(index + 1)}</span><b aria-hidden="true">${index + 1}</b>
        <span>${level.names[language]}</span>${this.savedStars(level)}
      </button></li>`;
    };
    return html`<dialog class="card" aria-label=${this.pageText.levels}>
      <div class="top row">
        <h2>${this.editor.definition.titles[language]}</h2>
        ${iconButton("close", strings.close, () => this.#dialog.close())}
      </div>
      <ol>${levels.map(item)}</ol>
      <p class="soft">${strings.howToEarn}</p>
    </dialog>`;
  }

  firstUpdated() {
    showModal(this.#dialog, this.whileConnected);
  }
}

define("hop-levels", LevelDialog);
