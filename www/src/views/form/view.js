import { html } from "lit";
import { live } from "lit/directives/live.js";
import { clamp } from "../../canvas/maths.js";
import { fieldOf, undoWayOf } from "../../components/controls.js";
import { FormPanel } from "../../components/form-panel.js";
import { iconButton } from "../../components/icons.js";
import { adoptCss, define, REQUIRED } from "../../components/panel.js";
import { exampleOf, readWhole, sameFields } from "../../session/fields.js";
import { formOf, withFold, withForm } from "./forms.js";

/** @import { TextOptions } from "../../components/puzzle-form.js" */
/** @import { Fields } from "../../session/puzzle.js" */

/** How many characters are shown on either side of a typo. */
const TYPO_CONTEXT = 6;

/** The puzzle's fields, its presets, and the "more" fold. */
export class PuzzleFormPanel extends FormPanel {
  static properties = { onDone: { attribute: false } };
  /** @type {Fields | undefined} the form's text, if it came from the examples */
  #chosen;
  #isUnfolded = false;
  /** @type {string | undefined} between a paste and its input event */
  #pasted;

  constructor() {
    super();
    /** @type {() => void} */
    this.onDone = REQUIRED;
    this.addEventListener("keydown", (event) => this.#onKey(event));
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const { key, isComposing } = event;
    const done = /** @type {HTMLElement | null} */ (this.querySelector(".done"));
    const isDone = key === "Escape" || (key === "Enter" && fieldOf(event).matches(".fields [type=text]"));
    if (undoWayOf(event) === -1 && this.editor.canUndo) this.editor.undo();
    else if (isDone && !isComposing && done?.offsetParent) done.click();
    else return;
    event.preventDefault();
  }

  /** Goes to the text that is most often retyped. A number has buttons, and needs no keyboard. */
  focus() {
    const field = this.querySelector(".fields textarea, .fields .wide input") ?? this.querySelector("button");
    /** @type {HTMLElement | null} */ (field)?.focus();
    if (field instanceof HTMLInputElement) field.select();
  }

  /** Opens the "more" fold. */
  showMore() {
    this.#isUnfolded = true;
    this.requestUpdate();
    /** @type {HTMLElement | null} */ (this.querySelector(".fold"))?.focus();
    this.scrollIntoView();
  }

  /** What is wrong with the form's text. A failed worker is not, nor is a word that an input method has not finished. */
  get fault() {
    const { fault, link } = this.session;
    const isOurs = link?.definition === this.editor.definition && fault?.code !== "unavailable";
    return isOurs && !this.editor.composing ? fault : undefined;
  }

  get #invalidFields() {
    const { definition, fields } = this.editor;
    const fault = this.fault;
    if (!fault) return [];
    return "field" in fault ? [fault.field] : formOf(definition).blame(fault, fields);
  }

  render() {
    return withForm(this.editor.definition)(this, () => this.#form());
  }

  #form() {
    const { editor, session, pageText } = this;
    const { definition } = editor;
    const { css, inputs, more, moreLabel, reminder, random, extra, noteOn } = formOf(definition);
    const words = definition.words.in(this.language);
    const fault = this.fault;
    const shown =
      session.parts?.context.definition === definition && !fault ? session.parts.context : undefined;
    const examples = formOf(definition).presets(words);
    const saved = formOf(definition).saved?.(this, words);
    const presets = [...examples, ...(saved?.presets ?? [])];
    const preset =
      saved?.presets.find(
        ({ fields }) => editor.fields === this.#chosen && sameFields(fields, editor.fields),
      ) ?? examples.find(({ fields }) => sameFields(exampleOf(definition, fields), shown?.fields));
    const options = presets.map(
      (one, index) => html`<option value=${index} .selected=${live(one === preset)}>${one.name}</option>`,
    );
    const note = shown && editor.fields !== this.#chosen ? noteOn?.(shown.fields, words) : undefined;
    const fold = html`<button class="fold" aria-expanded=${this.#isUnfolded} @click=${this.#toggle}>${moreLabel?.(words) ?? pageText.more}</button>`;
    if (this.isConnected) adoptCss(this, css);
    const choose = (/** @type {Event} */ event) => {
      editor.replace(exampleOf(definition, presets[Number(fieldOf(event).value)].fields));
      this.#chosen = editor.fields;
    };
    return html`<div class="inputs">
        <div class="fields ${definition.name}">${inputs(this, words)}</div>
        <div class="remark">
          <p class="fault" id="fault" aria-live="polite">${fault && session.wordFault(fault)}</p>
          ${fault && this.#typo(fault)}
          ${shown && html`<p class="soft">${words.rules(shown.puzzle)}</p>`}
          ${this.#isUnfolded ? undefined : reminder?.(this, words)}
          ${note && html`<details class="soft"><summary>${note.title}</summary><p class="note">${note.text}</p></details>`}
        </div>
        <div class="extras row">
          <select aria-label=${pageText.examples} @change=${choose}>
            <option hidden .selected=${live(!preset)}>${saved?.presets.length ? saved.prompt : pageText.examples}…</option>
            ${options.slice(0, examples.length)}
            ${saved?.presets.length ? html`<optgroup label=${saved.title}>${options.slice(examples.length)}</optgroup>` : undefined}
          </select>
          ${editor.canUndo ? iconButton("undo", pageText.undoEdit, () => editor.undo()) : undefined}
          ${random && html`<button class="random" @click=${() => random(this)}>${pageText.random}</button>`}
          ${extra?.(this, words)}
          ${more && fold}
          <button class="primary done" aria-disabled=${Boolean(fault)} @click=${() => fault || this.onDone()}>${pageText.done}</button>
        </div>
      </div>
      ${this.#isUnfolded && more ? withFold(formOf(definition))(this, () => html`<div class="more card">${more(this, words)}</div>`) : undefined}`;
  }

  /**
   * A field may be too narrow to show its typo. This shows it, and selects it when pressed.
   * @param {import("../../types.js").Fault} fault
   */
  #typo(fault) {
    const { fields, definition } = this.editor;
    const typo = formOf(definition).locate?.(fault, fields);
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
    const ellipsis = (/** @type {string[]} */ side) => (side.length > TYPO_CONTEXT ? "…" : "");
    return html`<button class="typo" title=${this.pageText.showTypo} aria-label=${this.pageText.showTypo} @click=${select}>
      <code>${ellipsis(before)}${before.slice(-TYPO_CONTEXT).join("")}<mark>${text.slice(start, end)}</mark>${after.slice(0, TYPO_CONTEXT).join("")}${ellipsis(after)}</code>
    </button>`;
  }

  /** @type {(text: string, before: Fields, onWholeText?: TextOptions["onWholeText"]) => Promise<void>} */
  async takePaste(text, before, onWholeText) {
    const { editor } = this;
    const typed = editor.fields;
    const reader = /^\s*\{/.test(text)
      ? await import("../../session/pasted-json.js").catch(() => {})
      : undefined;
    if (editor.fields !== typed) return;
    const whole = reader?.readPastedJson(text.trim(), editor);
    if (whole) editor.replaceWhole(whole, before);
    else onWholeText?.(text, before, true);
  }

  #toggle() {
    this.#isUnfolded = !this.#isUnfolded;
    this.requestUpdate();
  }

  /**
   * @param {string} name
   * @param {TextOptions & { numeric?: boolean }} [options]
   */
  #input(name, { numeric = false, placeholder = "", keepsCase = false, onWholeText } = {}) {
    const { editor } = this;
    /** @param {InputEvent} event */
    const onInput = (event) => {
      const before = editor.fields;
      // A phone's keyboard pastes by typing it all at once.
      const isBulk = event.inputType === "insertText" && (event.data?.length ?? 0) > 1;
      const pasted = isBulk ? event.data : event.inputType === "insertFromPaste" && this.#pasted;
      editor.type({ [name]: fieldOf(event).value }, event.isComposing);
      if (pasted) this.takePaste(pasted, before, onWholeText);
    };
    return html`<input
      type="text"
      id=${name}
      name=${name}
      placeholder=${placeholder}
      inputmode=${numeric ? "numeric" : "text"}
      autocomplete="off"
      autocorrect="off"
      autocapitalize=${keepsCase ? "off" : "characters"}
      spellcheck="false"
      aria-describedby="fault"
      aria-invalid=${this.#invalidFields.includes(name)}
      .value=${live(editor.fields[name])}
      @input=${onInput}
      @compositionend=${onInput}
      @change=${(/** @type {Event} */ event) => editor.isTyped && onWholeText?.(fieldOf(event).value, editor.fields, false)}
      @paste=${(/** @type {ClipboardEvent} */ event) => {
        this.#pasted = event.clipboardData?.getData("text/plain");
      }}
    />`;
  }

  /**
   * @param {string} name
   * @param {string} label
   * @param {TextOptions} [options]
   */
  textField(name, label, options) {
    return html`<div class="field wide"><label for=${name}>${label}</label>${this.#input(name, options)}</div>`;
  }

  /** @type {(name: string, label: string) => unknown} */
  numberField(name, label) {
    const { editor, pageText } = this;
    const field = editor.definition.fields[name];
    const [min, max] = field.type === "whole" ? field.limits : [0, Infinity];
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

  /** @type {(name: string, label: string) => unknown} */
  switchField(name, label) {
    const { editor } = this;
    const onChange = (/** @type {Event} */ event) =>
      editor.replace({ [name]: fieldOf(event).checked ? "1" : "" });
    return html`<label class="switch">
      <input type="checkbox" .checked=${live(Boolean(editor.fields[name]))} @change=${onChange} />${label}
    </label>`;
  }
}

define("hop-form", PuzzleFormPanel);
