import { html } from "lit";
import { guard } from "lit/directives/guard.js";
import { live } from "lit/directives/live.js";
import { fieldOf, singleTap } from "../../../components/controls.js";
import { FormPart } from "../../../components/form-panel.js";
import { icon, iconButton } from "../../../components/icons.js";
import { define } from "../../../components/panel.js";
import { exampleOf, puzzleFrom } from "../../../session/fields.js";
import { faultOf } from "../../../worker/connection.js";
import { runOnce } from "../../../worker/shared.js";
import { lookOf } from "../cast.js";
import { portraitOf } from "../scene/thumbnail.js";
import { draftOf, fieldsOfDraft, newRule, removePassenger, restoreWeights } from "./draft.js";
import css from "./editor.css?inline";
import { ruleSentence } from "./rule-sentence.js";

/** @import { Fields } from "../../../session/puzzle.js" */
/** @import { Puzzle } from "../definition.js" */
/** @import { Draft, Passenger } from "./draft.js" */

/** @typedef {{ key: string, isKnown: boolean, puzzle?: Puzzle }} Cast the fields' story and passengers, as the core reads them */

const MAX_PASSENGERS = 16;
const MAX_RULES = 64;
/** A fault quotes this much of a name. */
const QUOTED_LETTERS = 25;

/**
 * The passengers and the rules, to be changed into a puzzle of one's own.
 * @extends {FormPart<import("../words/en.js").Words>}
 */
class FerryEditor extends FormPart {
  static properties = { rulesField: { attribute: false } };
  static css = css;
  /** @type {{ draft: Draft, fields: Fields } | undefined} kept for as long as the fields are those that it wrote */
  #written;
  /** @type {Cast | undefined} */
  #cast;
  /** @type {{ name: string, rules: number, fields: Fields } | undefined} the last passenger to go, and the fields after that */
  #removal;

  constructor() {
    super();
    /** @type {unknown} the rules as text, for when that cannot be read */
    this.rulesField = undefined;
  }

  /** The puzzle on show will not do, since it is another while any field is invalid. */
  shouldUpdate() {
    if (!super.shouldUpdate()) return false;
    const { fields, definition } = this.editor;
    const { story, passengers } = fields;
    const key = JSON.stringify([story, passengers]);
    if (this.#written?.fields === fields) return true;
    if (this.#cast?.key !== key) {
      /** @type {Cast} */
      const cast = { key, isKnown: false };
      this.#cast = cast;
      runOnce(puzzleFrom(definition, exampleOf(definition, { story, passengers })), "describe", [])
        .catch((error) => void faultOf(error))
        .then((described) => {
          Object.assign(cast, { isKnown: true, puzzle: described?.puzzle });
          this.requestUpdate();
        });
    }
    return this.#cast.isKnown;
  }

  get #draft() {
    const { fields } = this.editor;
    return this.#written?.fields === fields
      ? this.#written.draft
      : draftOf(fields, this.#cast?.puzzle, this.words.form.storyName);
  }

  /** @type {(draft: Draft, others?: Fields, typing?: InputEvent) => void} call after changing the draft */
  #write(draft, others, typing) {
    const changes = { ...fieldsOfDraft(draft), ...others };
    if (typing) this.editor.type(changes, typing.isComposing);
    else this.editor.replace(changes);
    this.#written = { draft, fields: this.editor.fields };
    this.requestUpdate();
  }

  #removalNote() {
    const { editor } = this;
    const t = this.words.form;
    if (this.#removal?.fields !== editor.fields || !this.#removal.rules) return undefined;
    return html`<div class="note row">
      <p role="alert">${t.removed(this.#removal.name, this.#removal.rules)}</p>
      <button @click=${singleTap(() => editor.undo())}>${t.undo}</button>
    </div>`;
  }

  /** @param {string[]} fields */
  #faultIn(...fields) {
    const { fault } = this.session;
    return fault && "field" in fault && fields.includes(fault.field) && !this.editor.composing
      ? fault
      : undefined;
  }

  /** @param {string[]} fields the form says it too, but may be out of sight */
  #message(...fields) {
    const fault = this.#faultIn(...fields);
    return fault && html`<p class="fault">${this.session.wordFault(fault)}</p>`;
  }

  render() {
    const t = this.words.form;
    const draft = this.#draft;
    const { passengers, rules } = draft;
    const setWeights = (/** @type {Event} */ event) => {
      draft.hasWeights = fieldOf(event).checked;
      // Weights that are switched off are in no field.
      const memo = /** @type {{ weighed?: Draft }} */ (this.editor.memo);
      if (draft.hasWeights) restoreWeights(draft, memo.weighed, this.editor.fields.boat);
      else memo.weighed = draft;
      this.#write(draft);
    };
    /** @type {(load: string, event: InputEvent) => void} */
    const typeLoad = (load, event) => this.#write(Object.assign(draft, { load }), {}, event);
    const addRule = () => {
      rules?.push(newRule(draft));
      this.#write(draft);
    };
    const editor = { draft, t, fault: this.#faultIn("rules"), onChange: () => this.#write(draft) };
    const sentences = rules?.map((rule, index) => ruleSentence(rule, index, editor));
    return html`<section>
        <h2>${draft.hasWeights ? t.weighedPassengers : t.passengers}</h2>
        <ol class="passengers">${passengers.map((passenger, index) => this.#passenger(draft, passenger, index))}</ol>
        ${this.#removalNote()} ${this.#message("passengers", "rowers", "weights", "load")}
        <div class="row">
          <button ?disabled=${passengers.length >= MAX_PASSENGERS} @click=${singleTap(() => this.#add(draft))}>${icon("plus")}${t.add}</button>
          <label class="switch"><input type="checkbox" .checked=${live(draft.hasWeights)} @change=${setWeights} />${t.hasWeights}</label>
          ${draft.hasWeights ? html`<label class="row">${t.load}${this.#box(t.load, draft.load, Boolean(this.#faultIn("load")), typeLoad, "number")}</label>` : undefined}
        </div>
      </section>
      <section>
        <h2>${t.rules}</h2>
        ${sentences ?? this.rulesField} ${this.#message("rules")}
        <button ?disabled=${!rules || rules.length >= MAX_RULES || passengers.length < 2} @click=${singleTap(addRule)}>${icon("plus")}${t.addRule}</button>
      </section>`;
  }

  /** @type {(label: string, value: string, isWrong: boolean, onText: (text: string, event: InputEvent) => void, kind: "name" | "number") => unknown} */
  #box(label, value, isWrong, onText, kind) {
    const onInput = (/** @type {InputEvent} */ event) => onText(fieldOf(event).value, event);
    return html`<input
      type="text"
      class=${kind}
      inputmode=${kind === "number" ? "numeric" : "text"}
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
      aria-label=${label}
      aria-describedby="fault"
      aria-invalid=${isWrong}
      .value=${live(value)}
      @input=${onInput}
      @compositionend=${onInput}
    />`;
  }

  /** @type {(draft: Draft, passenger: Passenger, index: number) => unknown} */
  #passenger(draft, passenger, index) {
    const t = this.words.form;
    const { name, rows, weight } = passenger;
    const look = lookOf(name.trim(), index);
    const fault = this.#faultIn("passengers");
    const quoted = [...name.trim()].slice(0, QUOTED_LETTERS).join("");
    const isWrong = Boolean(fault && "name" in fault && fault.name === quoted);
    /** @type {(key: "name" | "weight") => (text: string, event: InputEvent) => void} */
    const typeInto = (key) => (text, event) => {
      passenger[key] = text;
      this.#write(draft, {}, event);
    };
    const setRows = (/** @type {Event} */ event) => {
      passenger.rows = fieldOf(event).checked;
      this.#write(draft);
    };
    const remove = () => {
      const rules = removePassenger(draft, passenger);
      this.#write(draft, { from: "" });
      this.#removal = { name, rules, fields: this.editor.fields };
    };
    const isBadWeight =
      Boolean(this.#faultIn("weights")) && !/^\d{1,5}$/.test(weight.normalize("NFKC").trim());
    return html`<li class="row">
      ${guard([look.role, look.variant], () => portraitOf(look))}
      ${this.#box(t.name(index + 1), name, isWrong, typeInto("name"), "name")}
      ${draft.hasWeights ? this.#box(t.weight(name), weight, isBadWeight, typeInto("weight"), "number") : undefined}
      <label class="switch"><input type="checkbox" aria-label=${t.canRow(name)} .checked=${live(rows)} @change=${setRows} />${t.rows}</label>
      ${iconButton("close", t.remove(name), singleTap(remove), draft.passengers.length === 1)}
    </li>`;
  }

  /** @param {Draft} draft */
  async #add(draft) {
    const { passengers } = draft;
    const { newName } = this.words.form;
    let number = passengers.length + 1;
    while (passengers.some(({ name }) => name === newName(number))) number += 1;
    // A lone farmer is no sign that everyone rows.
    const rows = passengers.length > 1 && passengers.every((one) => one.rows);
    passengers.push({ name: newName(number), rows, weight: "1" });
    this.#write(draft, { from: "" });
    await this.updateComplete;
    /** @type {HTMLInputElement | null} */ (this.querySelector(".passengers li:last-child .name"))?.select();
  }
}

define("hop-ferry-editor", FerryEditor);
