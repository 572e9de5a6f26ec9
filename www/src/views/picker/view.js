import { html } from "lit";
import { FormPanel } from "../../components/form-panel.js";
import { define, REQUIRED } from "../../components/panel.js";

/** @import { Definition } from "../../session/puzzle.js" */

/** The puzzles, by their pictures: in a row where there is room, and otherwise behind the current one. */
class Picker extends FormPanel {
  static properties = { pictureOf: { attribute: false }, isOpen: { state: true } };

  constructor() {
    super();
    /** @type {(puzzle: string) => string} its address */
    this.pictureOf = REQUIRED;
    this.isOpen = false;
    this.addEventListener("keydown", ({ key }) => key === "Escape" && this.#close());
    this.addEventListener("focusout", ({ relatedTarget }) => {
      if (relatedTarget instanceof Node && !this.contains(relatedTarget)) this.isOpen = false;
    });
  }

  /** Back may have changed the puzzle. */
  onEdit() {
    this.#close();
    this.requestUpdate();
  }

  #close() {
    if (this.isOpen) this.querySelector("button")?.focus();
    this.isOpen = false;
  }

  /** @param {Definition} definition */
  #picture({ name }) {
    // The pictures wait, so that they do not delay the first answer.
    const isWanted = this.session.parts || this.session.fault || this.isOpen;
    return html`<i .style=${isWanted ? `background-image:url("${this.pictureOf(name)}")` : ""}></i>`;
  }

  render() {
    const { editor, language, isOpen } = this;
    const toggle = () => {
      this.isOpen = !isOpen;
    };
    return html`<button class="current fold" aria-expanded=${isOpen} @click=${toggle}>
        ${this.#picture(editor.definition)}<span class="unseen">${this.pageText.puzzle}:</span> <b>${editor.definition.titles[language]}</b>
      </button>
      <div class="puzzles" role="group" aria-label=${this.pageText.puzzle}>${editor.puzzles.map((one) => this.#option(one))}</div>`;
  }

  /** @param {Definition} definition */
  #option(definition) {
    const [title, subtitle] = [definition.titles[this.language], definition.subtitles[this.language]];
    const choose = () => {
      this.editor.switchTo(definition);
      this.#close();
    };
    return html`<button aria-pressed=${definition === this.editor.definition} title=${subtitle} @click=${choose}>
      ${this.#picture(definition)}<span>${title}<small class="soft" aria-hidden="true">${subtitle}</small></span>
    </button>`;
  }
}

define("hop-picker", Picker);
