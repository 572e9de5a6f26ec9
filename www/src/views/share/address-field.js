import { html } from "lit";
import { live } from "lit/directives/live.js";
import { fieldOf } from "../../components/controls.js";
import { readAddress } from "../../session/share/pasted-address.js";

/**
 * Where the author says where they have uploaded something.
 * @param {{ label: string, note: string, ifPath: string }} words
 * @param {string} text
 * @param {(text: string) => void} set
 */
export function addressField({ label, note, ifPath }, text, set) {
  const { isPath } = readAddress(text);
  return html`<label class="address">
    <input type="text" inputmode="url" autocapitalize="off" spellcheck="false" .value=${live(text)} placeholder=${label} aria-label=${label} aria-invalid=${isPath}
      @input=${(/** @type {Event} */ event) => set(fieldOf(event).value)} />
    ${isPath ? html`<span class="problem" role="alert">${ifPath}</span>` : html`<span class="soft">${note}</span>`}
  </label>`;
}
