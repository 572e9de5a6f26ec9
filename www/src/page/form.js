import { html } from "lit";
import { live } from "lit/directives/live.js";
import { clamp } from "../puzzles/drawing/maths.js";
import { frogsForm } from "../puzzles/frogs/form/index.js";
import { kinds } from "../puzzles/index.js";
import { readWhole } from "../puzzles/numbers.js";
import { riverForm } from "../puzzles/river/form/index.js";
import { fieldOf, undoWayOf } from "../ui/shared/controls.js";
import { iconButton } from "../ui/shared/icons.js";
import { define } from "../ui/shared/panel.js";
import { FormPanel } from "./form-panel.js";

/** @import { Fields } from "../session/link.js" */

/**
 * @typedef {object} InputOptions
 * @property {boolean} [numeric]
 * @property {string} [placeholder]
 * @property {(text: string, before: Fields) => void} [onWholeText] is given pasted text with its line
 *   breaks, which a field drops, and typed text once it is finished
 */

/** How many characters are shown on either side of a typo. */
const TYPO_CONTEXT = 6;

const forms = { river: riverForm, frogs: frogsForm };

/** The puzzle's fields, its presets, and the "more" fold. */
export class PuzzleFormPanel extends FormPanel {
  #isUnfolded = false;
  /** @type {string | undefined} between a paste and its input event */
  #pasted;

  constructor() {
    super();
    this.addEventListener("keydown", (event) => {
      if (undoWayOf(event) !== -1 || !this.editor.canUndo) return;
      event.preventDefault();
      this.editor.undo();
    });
  }

  /** The worker failing is not the input's fault, and half a word is not yet input. */
  get #fault() {
    const { fault } = this.session;
    return fault?.code === "unavailable" || this.editor.composing ? undefined : fault;
  }

  render() {
    const { editor, language, session, pageText } = this;
    const { presets, inputs, more, reminder } = forms[editor.kind];
    const { puzzle } = session;
    const fault = this.#fault;
    const shown = puzzle?.kind === editor.kind && !fault ? this.kind.fieldsOf(puzzle) : undefined;
    const whole = (/** @type {Fields} */ fields) => ({ ...kinds[editor.kind].example, ...fields });
    const preset = presets.find(({ fields }) => JSON.stringify(whole(fields)) === JSON.stringify(shown));
    const note = preset?.note?.[language];
    const choose = (/** @type {Event} */ event) =>
      editor.replace(whole(presets[Number(fieldOf(event).value)].fields));
    return html`<div class="inputs">
        <div class="fields ${editor.kind}">${inputs(this)}</div>
        <div class="remark">
          <p class="fault" id="fault" aria-live="polite">${fault && this.t.fault(fault)}</p>
          ${fault && this.#typo(fault)}
          ${fault || puzzle?.kind !== editor.kind ? undefined : html`<p class="soft">${this.words.rules(puzzle)}</p>`}
          ${this.#isUnfolded ? undefined : reminder?.(this)}
          ${note && html`<details class="soft"><summary>${note.title}</summary><p class="note">${note.text}</p></details>`}
        </div>
        <div class="extras row">
          <select aria-label=${pageText.examples} @change=${choose}>
            <option hidden .selected=${live(!preset)}>${pageText.examples}…</option>
            ${presets.map((one, index) => html`<option value=${index} .selected=${live(one === preset)}>${one.name[language]}</option>`)}
          </select>
          ${editor.canUndo ? iconButton("undo", pageText.undoEdit, () => editor.undo()) : undefined}
          <button class="fold" aria-expanded=${this.#isUnfolded} @click=${this.#toggle}>${pageText.more}</button>
        </div>
      </div>
      ${this.#isUnfolded ? html`<div class="more card">${more(this)}</div>` : undefined}`;
  }

  /**
   * A field may be too narrow to show its typo. This shows it, and selects it when pressed.
   * @param {import("../types.js").Fault} fault
   */
  #typo(fault) {
    const { fields, kind } = this.editor;
    const typo = forms[kind].locate?.(fault, fields);
    if (!typo) return undefined;
    const { name, start, end } = typo;
    const text = fields[name];
    const [before, after] = [[...text.slice(0, start)], [...text.slice(end)]];
    const select = () => {
      const field = /** @type {HTMLInputElement} */ (this.querySelector(`#${name}`));
      field.setSelectionRange(start, end);
      field.focus();
      field.scrollLeft = (field.scrollWidth * start) / text.length - field.clientWidth / 2;
    };
    const more = (/** @type {string[]} */ side) => (side.length > TYPO_CONTEXT ? "…" : "");
    return html`<button class="typo" title=${this.pageText.showTypo} aria-label=${this.pageText.showTypo} @click=${select}>
      <code>${more(before)}${before.slice(-TYPO_CONTEXT).join("")}<mark>${text.slice(start, end)}</mark>${after.slice(0, TYPO_CONTEXT).join("")}${more(after)}</code>
    </button>`;
  }

  #toggle() {
    this.#isUnfolded = !this.#isUnfolded;
    this.requestUpdate();
  }

  /**
   * @param {string} name
   * @param {InputOptions} [options]
   */
  #input(name, { numeric = false, placeholder = "", onWholeText } = {}) {
    const { editor } = this;
    const fault = this.#fault;
    /** @param {InputEvent} event */
    const onInput = (event) => {
      const before = editor.fields;
      // A phone's keyboard pastes by typing it all at once.
      const isBulk = event.inputType === "insertText" && (event.data?.length ?? 0) > 1;
      const pasted = isBulk ? event.data : event.inputType === "insertFromPaste" && this.#pasted;
      editor.type({ [name]: fieldOf(event).value }, event.isComposing);
      if (pasted) onWholeText?.(pasted, before);
    };
    return html`<input
      type="text"
      id=${name}
      name=${name}
      placeholder=${placeholder}
      inputmode=${numeric ? "numeric" : "text"}
      autocomplete="off"
      autocorrect="off"
      autocapitalize="characters"
      spellcheck="false"
      aria-describedby="fault"
      aria-invalid=${Boolean(fault && forms[editor.kind].blame(fault).includes(name))}
      .value=${live(editor.fields[name])}
      @input=${onInput}
      @compositionend=${onInput}
      @change=${(/** @type {Event} */ event) => onWholeText?.(fieldOf(event).value, editor.fields)}
      @paste=${(/** @type {ClipboardEvent} */ event) => {
        this.#pasted = event.clipboardData?.getData("text/plain");
      }}
    />`;
  }

  /**
   * @param {string} name
   * @param {string} label
   * @param {InputOptions} options
   */
  textField(name, label, options) {
    return html`<div class="field wide"><label for=${name}>${label}</label>${this.#input(name, options)}</div>`;
  }

  /** @type {(name: string, label: string, limits: [min: number, max: number]) => unknown} */
  numberField(name, label, [min, max]) {
    const { editor, pageText } = this;
    const value = () => readWhole(editor.fields[name]);
    /** @param {number} change */
    const nudge = (change) => () => editor.replace({ [name]: `${clamp((value() || 0) + change, min, max)}` });
    return html`<div class="field">
      <label for=${name}>${label}</label>
      <div class="stepper">
        ${iconButton("minus", pageText.fewer(label), nudge(-1), value() <= min)}
        ${this.#input(name, { numeric: true })}
        ${iconButton("plus", pageText.oneMore(label), nudge(1), value() >= max)}
      </div>
    </div>`;
  }
}

define("hop-form", PuzzleFormPanel);
