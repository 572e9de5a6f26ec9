// The field for beginning at another state, in the forms of the puzzles that have one.
import { html } from "lit";
import { clipped } from "../i18n/format.js";

/** @import { FormHost } from "./puzzle-form.js" */

/** @param {FormHost} form */
export const fromField = (form) =>
  html`<div class="from">${form.textField("from", form.pageText.from, { placeholder: form.pageText.fromPlaceholder })}</div>`;

/** @param {FormHost} form */
export const fromReminder = ({ editor, pageText }) =>
  editor.fields.from.trim() &&
  html`<p class="note reminder">
    ${pageText.startsFrom(clipped(editor.fields.from))}
    <button class="quiet" @click=${() => editor.replace({ from: "" })}>${pageText.fromBeginning}</button>
  </p>`;
