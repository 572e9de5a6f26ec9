import { html } from "lit";
import { guard } from "lit/directives/guard.js";
import { FormPanel } from "../../../page/form-panel.js";
import { rove } from "../../../ui/shared/controls.js";
import { iconButton } from "../../../ui/shared/icons.js";
import { define } from "../../../ui/shared/panel.js";
import { sprite } from "../scene/thumbnail.js";
import { words } from "../words.js";
import css from "./form.css?inline";
import { cycled, exchanged, lengthened, shortened } from "./rows.js";
import { formStrings } from "./strings.js";

/** @import { Rows } from "./rows.js" */

const SPRITE_PIXELS = 128;

/** Both rows as cups to tap. */
class Cups extends FormPanel {
  static css = css;
  /** @type {number | undefined} the goal cup tapped first */
  #lifted;
  /** @type {Rows | undefined} what tapping last made; it may pass through a row with no empty cup */
  #tapped;

  /** @returns {Rows | undefined} */
  get #rows() {
    const { fields } = this.editor;
    const { puzzle } = this.session;
    if (this.#tapped?.start === fields.start && this.#tapped.goal === fields.goal) return this.#tapped;
    return puzzle?.kind === "frogs" ? puzzle : undefined;
  }

  onEdit() {
    this.#lifted = undefined;
    super.onEdit();
  }

  render() {
    const rows = this.#rows;
    if (!rows) return undefined;
    const t = formStrings[this.language];
    return html`<p class="soft" id="start-cups">${t.startCups}</p>
      <div class="cups" role="group" aria-labelledby="start-cups">
        ${this.#row(rows.start, (cup) => this.#set(cycled(rows, cup)))}
        <span class="row">
          ${iconButton("minus", t.removeCup, () => this.#set(shortened(rows)), rows.start.length <= 2)}
          ${iconButton("plus", t.addCup, () => this.#set(lengthened(rows)))}
        </span>
      </div>
      <p class="soft" id="goal-cups">${t.goalCups}</p>
      <div class="cups" role="group" aria-labelledby="goal-cups">${this.#row(rows.goal, (cup) => this.#tapGoal(rows, cup), this.#lifted)}</div>`;
  }

  /** @type {(row: string, onTap: (cup: number) => void, lifted?: number) => unknown} */
  #row(row, onTap, lifted) {
    const { theme } = this;
    /** @param {string} symbol */
    const picture = (symbol) => {
      const canvas = Object.assign(document.createElement("canvas"), {
        width: SPRITE_PIXELS,
        height: SPRITE_PIXELS,
      });
      canvas.getContext("2d")?.drawImage(sprite(symbol, theme, SPRITE_PIXELS), 0, 0);
      return canvas;
    };
    const cups = [...row].map(
      (symbol, cup) =>
        html`<button
          class="cup"
          aria-label=${words[this.language].target({ role: "cup", detail: { cup: cup + 1, symbol } })}
          .ariaPressed=${cup === lifted ? "true" : null}
          tabindex=${cup ? -1 : 0}
          @click=${() => onTap(cup)}
        >${guard([symbol, theme], () => picture(symbol))}</button>`,
    );
    return html`<span @keydown=${rove}>${cups}</span>`;
  }

  /** @param {Rows} rows */
  #set({ start, goal }) {
    this.#tapped = { start, goal };
    this.editor.edit(this.#tapped);
  }

  /** @type {(rows: Rows, cup: number) => void} */
  #tapGoal({ start, goal }, cup) {
    if (this.#lifted !== undefined) return this.#set({ start, goal: exchanged(goal, this.#lifted, cup) });
    this.#lifted = cup;
    this.requestUpdate();
  }
}

define("hop-frog-cups", Cups);
