import { html } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { clamp, range } from "../canvas/maths.js";
import { costOf } from "../i18n/costs.js";
import { wordStep, writeStep } from "../i18n/wording.js";
import { choices } from "./controls.js";
import css from "./moves.css?inline";
import { define, REQUIRED, SizedPanel } from "./panel.js";
import { revealScene } from "./reveal-scene.js";
import { watchStepKeys } from "./step-keys.js";
import { thumbnail } from "./thumbnail.js";

/** @import { Line } from "../types.js" */

const ROW_PIXELS = 42;
/** A line can have thousands of moves, so only the rows near the scroll position exist. */
const WINDOW_ROWS = 48;
const MAX_THUMBNAIL_PIXELS = 100;
/** @type {Record<string, number>} */
const KEY_STEPS = { ArrowUp: -1, ArrowDown: 1, Home: -Infinity, End: Infinity };

/** A line of moves, in words and on request in notation, that keeps the current one in view. */
class MoveList extends SizedPanel {
  static properties = {
    line: { attribute: false },
    step: { attribute: false },
    onChoose: { attribute: false },
  };
  static css = css;
  #firstRow = 0;
  #hadFocus = false;
  #sizeScrolledFor = this.size;

  constructor() {
    super();
    /** @type {Line} */
    this.line = REQUIRED;
    this.step = 0;
    /** @type {(step: number) => void} */
    this.onChoose = REQUIRED;
  }

  connectedCallback() {
    super.connectedCallback();
    watchStepKeys(this, /** @type {Element} */ (this.parentElement), (way) => this.#stepBy(way));
  }

  get #scroller() {
    return /** @type {HTMLElement} */ (this.querySelector(".scroller"));
  }

  /** @param {import("lit").PropertyValues} changed */
  willUpdate(changed) {
    this.#hadFocus = Boolean(this.querySelector("ol:focus-within"));
    if (changed.has("step") || changed.has("line")) this.#centreOn(this.step);
  }

  render() {
    const t = this.t.moves;
    const rows = this.line.states.length;
    const steps = range(Math.min(WINDOW_ROWS, rows - this.#firstRow)).map((index) => this.#firstRow + index);
    const tabStop = steps.includes(this.step) ? this.step : steps[0];
    return html`<div class="heading row">
        <h2>${t.name}${this.setting.hasCosts && rows > 1 ? html` <span class="soft total">${this.t.cost(costOf(this.line))}</span>` : undefined}</h2>
        <button class="quiet soft fold" aria-expanded=${this.showsNotation} @click=${this.#toggleNotation}>${t.notation}</button>
      </div>
      ${this.showsNotation ? this.#notationKey() : undefined}
      <div class="scroller" @scroll=${this.#onScroll}>
        <ol .style=${`height:${rows * ROW_PIXELS}px;padding-top:${this.#firstRow * ROW_PIXELS}px`} @keydown=${this.#onKey}>
          ${repeat(steps, String, (step) => this.#row(step, step === tabStop))}
        </ol>
      </div>`;
  }

  #notationKey() {
    const { session, notation } = this;
    const t = this.t.moves;
    const names = /** @type {[typeof notation.name, string][]} */ (Object.entries(t.notations));
    return html`<div class="note">
      ${this.kind.book && choices(t.notation, names, notation.name, (name) => session.setNotation(name))}
      ${this.words.notations[notation.name]}
    </div>`;
  }

  /** @type {(step: number, isTabStop: boolean) => unknown} */
  #row(step, isTabStop) {
    const { line } = this;
    const { width, height } = this.parts.context.scene.thumbnail;
    return html`<li>
      <button
        class="entry"
        .style=${`height:${ROW_PIXELS}px`}
        aria-current=${step === this.step}
        tabindex=${isTabStop ? 0 : -1}
        @click=${(/** @type {MouseEvent} */ event) => this.#onClick(step, event)}
      >
        <span class="number soft">${step}</span>
        <span class="move">
          <span>${wordStep(line, step, this.setting)}</span>
          ${this.showsNotation ? html`<code>${writeStep(line, step, this.setting)}</code>` : undefined}
        </span>
        ${width <= MAX_THUMBNAIL_PIXELS && height <= ROW_PIXELS + 2 ? thumbnail(this.setting, line.states[step]) : undefined}
      </button>
    </li>`;
  }

  /** @param {import("lit").PropertyValues} changed */
  updated(changed) {
    if (!changed.has("step") && !changed.has("line") && this.size === this.#sizeScrolledFor) return;
    this.#sizeScrolledFor = this.size;
    const current = /** @type {HTMLElement | null} */ (this.querySelector('[aria-current="true"]'));
    if (this.#hadFocus) current?.focus({ preventScroll: true });
    // Measuring now would lay the page out while other panels are still changing it.
    requestAnimationFrame(() => this.#scrollToStep());
  }

  /** Not by scrollIntoView, which would scroll the page too. */
  #scrollToStep() {
    const scroller = this.#scroller;
    const top = this.step * ROW_PIXELS;
    const margin = Math.min(ROW_PIXELS, (scroller.clientHeight - ROW_PIXELS) / 2);
    scroller.scrollTop = Math.max(
      top + ROW_PIXELS + margin - scroller.clientHeight,
      Math.min(top - margin, scroller.scrollTop),
    );
  }

  /** @param {number} row */
  #centreOn(row) {
    this.#firstRow = clamp(row - WINDOW_ROWS / 2, 0, this.line.states.length - WINDOW_ROWS);
  }

  #onScroll() {
    const { scrollTop, clientHeight } = this.#scroller;
    this.#centreOn(Math.round((scrollTop + clientHeight / 2) / ROW_PIXELS));
    this.requestUpdate();
  }

  /** @type {(step: number, event: MouseEvent) => void} a key's click has no `detail`, and its focus must stay in view */
  #onClick(step, { detail }) {
    this.onChoose(step);
    if (detail) revealScene(this);
  }

  #toggleNotation() {
    this.session.setLook({ showsNotation: !this.showsNotation });
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const change = KEY_STEPS[event.key];
    if (!change) return;
    event.preventDefault();
    event.stopPropagation();
    this.#stepBy(change);
  }

  /** @param {number} change */
  #stepBy(change) {
    this.onChoose(clamp(this.step + change, 0, this.line.moves.length));
    return true;
  }
}

define("hop-moves", MoveList);
