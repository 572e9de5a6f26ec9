import { html } from "lit";

/**
 * A row of buttons of which one is on.
 * @template T
 * @param {string} label
 * @param {[value: T, text: unknown][]} options
 * @param {T} current
 * @param {(value: T) => void} onChoose
 */
export const choices = (label, options, current, onChoose) =>
  html`<div class="choices" role="group" aria-label=${label}>${options.map(
    ([value, text]) =>
      html`<button aria-pressed=${value === current} @click=${() => onChoose(value)}>${text}</button>`,
  )}</div>`;

/**
 * The same choice as a menu.
 * @template {string} T
 * @param {string} label
 * @param {[value: T, text: string][]} options
 * @param {T} current
 * @param {(value: T) => void} onChoose
 */
export const menu = (label, options, current, onChoose) =>
  html`<select aria-label=${label} title=${label} @change=${(/** @type {Event} */ event) => onChoose(/** @type {T} */ (fieldOf(event).value))}>
    ${options.map(([value, text]) => html`<option value=${value} .selected=${value === current}>${text}</option>`)}
  </select>`;

/**
 * Arrow keys for a grid of buttons that is one stop for Tab.
 * @param {KeyboardEvent} event caught at the grid
 * @param {number} columns
 */
export function rove(event, columns = 1) {
  const change = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
  if (!change || isShortcut(event)) return;
  event.preventDefault();
  event.stopPropagation();
  const buttons = [.../** @type {HTMLElement} */ (event.currentTarget).querySelectorAll("button")];
  const index = buttons.indexOf(/** @type {HTMLButtonElement} */ (event.target));
  buttons.at((index + change) % buttons.length)?.focus();
}

/** @param {Event} event */
export const fieldOf = (event) => /** @type {HTMLInputElement} */ (event.target);

/**
 * Whether a key press is meant for the browser.
 * @param {KeyboardEvent} event
 */
export const isShortcut = ({ altKey, ctrlKey, metaKey }) => altKey || ctrlKey || metaKey;

/** @param {KeyboardEvent} event */
export const isForTyping = (event) =>
  /** @type {Element} */ (event.composedPath()[0]).matches(
    "textarea, input:not([type=range], [type=checkbox])",
  );

/**
 * -1 for the keys that undo, and 1 for those that redo.
 * @param {KeyboardEvent} event
 */
export function undoWayOf({ key, ctrlKey, metaKey, shiftKey }) {
  // Autofill sends key events with no key.
  const letter = (ctrlKey || metaKey) && key?.toLowerCase();
  if (letter === "z") return shiftKey ? 1 : -1;
  return letter === "y" ? 1 : undefined;
}

/** @type {(message: string, retry?: { label: string, act: () => void }) => unknown} */
export const problemRow = (message, retry) =>
  html`<div class="problem row">
    <p role="alert">${message}</p>
    ${retry && html`<button @click=${retry.act}>${retry.label}</button>`}
  </div>`;

/**
 * For a button that must not act twice, or whose first tap turns it into another, such as Cancel.
 * @type {(act: (event: MouseEvent) => unknown) => (event: MouseEvent) => unknown}
 */
export const singleTap = (act) => (event) => event.detail > 1 || act(event);
