import { html } from "lit";
import { guard } from "lit/directives/guard.js";
import { spriteCanvas } from "../../../canvas/on-canvas.js";
import { PALETTES } from "../../../canvas/palette.js";
import { rove } from "../../../components/controls.js";
import { FormPart } from "../../../components/form-panel.js";
import { iconButton } from "../../../components/icons.js";
import { define } from "../../../components/panel.js";
import { faultOf } from "../../../worker/connection.js";
import { runOnce } from "../../../worker/shared.js";
import { spriteOf } from "../scene/thumbnail.js";
import { ANY_FROGS } from "./any-frogs.js";
import css from "./form.css?inline";
import { changesOf, cycled, exchanged, lengthened, MAX_CUPS, shortened } from "./rows.js";

/** @import { Rows } from "./rows.js" */

const SPRITE_PIXELS = 128;

const CLEAN_ROW = new RegExp(`^[WBRGYP*]{1,${MAX_CUPS}}$`);

/**
 * The text of both fields as cups to tap, whether or not it makes a puzzle.
 * @extends {FormPart<import("../words/en.js").Words>}
 */
class Cups extends FormPart {
  static css = css;
  /** @type {number | undefined} the goal cup tapped first */
  #lifted;
  /** @type {Partial<Record<keyof Rows, { text: string, row?: string }>>} what the core made of each field */
  #readings = {};

  /**
   * A field's cups; nothing while it is being read, or if it is not a row.
   * @param {keyof Rows} name
   */
  #cupsOf(name) {
    const text = this.editor.fields[name];
    if (CLEAN_ROW.test(text)) return text;
    if (this.#readings[name]?.text !== text) {
      /** @type {{ text: string, row?: string }} */
      const reading = { text };
      this.#readings[name] = reading;
      runOnce(ANY_FROGS, "tidyText", [text]).then((row) => {
        reading.row = row;
        this.requestUpdate();
      }, faultOf);
    }
    return this.#readings[name]?.row;
  }

  onEdit() {
    this.#lifted = undefined;
    super.onEdit();
  }

  render() {
    const t = this.words.form;
    const [start, goal] = [this.#cupsOf("start"), this.#cupsOf("goal")];
    const unread = html`<span class="unread soft">${t.noCups}</span>`;
    return html`<p class="soft" id="start-cups">${t.startCups}</p>
      <div class="cups" role="group" aria-labelledby="start-cups">${start ? this.#start({ start, goal: goal ?? "" }) : unread}</div>
      <p class="soft" id="goal-cups">${t.goalCups}</p>
      <div class="cups" role="group" aria-labelledby="goal-cups">${goal ? this.#row(goal, (cup) => this.#tapGoal(goal, cup), this.#lifted) : unread}</div>`;
  }

  /** @param {Rows} rows */
  #start(rows) {
    const t = this.words.form;
    const change = (/** @type {Rows} */ changed) => this.editor.replace(changesOf(rows, changed));
    return html`${this.#row(rows.start, (cup) => change(cycled(rows, cup)))}
      <span class="row">
        ${iconButton("minus", t.removeCup, () => change(shortened(rows)), rows.start.length <= 2)}
        ${iconButton("plus", t.addCup, () => change(lengthened(rows)), rows.start.length >= MAX_CUPS)}
      </span>`;
  }

  /** @type {(row: string, onTap: (cup: number) => void, lifted?: number) => unknown} */
  #row(row, onTap, lifted) {
    const { theme } = this;
    const cups = [...row].map(
      (symbol, cup) =>
        html`<button
          class="cup"
          aria-label=${this.words.target({ role: "cup", detail: { cup: cup + 1, symbol } })}
          .ariaPressed=${cup === lifted ? "true" : null}
          tabindex=${cup ? -1 : 0}
          @click=${() => onTap(cup)}
        >${guard([symbol, theme], () => spriteCanvas(spriteOf(symbol, PALETTES[theme]), SPRITE_PIXELS))}</button>`,
    );
    return html`<span @keydown=${rove}>${cups}</span>`;
  }

  /** @type {(goal: string, cup: number) => void} */
  #tapGoal(goal, cup) {
    const lifted = this.#lifted;
    if (lifted !== undefined) this.editor.replace({ goal: exchanged(goal, lifted, cup) });
    this.#lifted = lifted === undefined ? cup : undefined;
    this.requestUpdate();
  }
}

define("hop-frog-cups", Cups);
