import { html } from "lit";
import { ref } from "lit/directives/ref.js";

/**
 * A dialog fills the window wherever full screen is refused, as on an iPhone or in a frame.
 * @param {Element} [dialog]
 */
function open(dialog) {
  // It is in the document once this render is over.
  queueMicrotask(() => {
    if (!(dialog instanceof HTMLDialogElement && dialog.isConnected)) return;
    dialog.showModal();
    dialog.firstElementChild?.requestFullscreen?.().catch(() => {});
  });
}

/**
 * Shows content over all else, until it is no longer rendered.
 * @type {(label: string, content: unknown, onClose: () => void) => unknown}
 */
export function fullScreen(label, content, onClose) {
  const onChange = (/** @type {Event} */ { target }) =>
    /** @type {Element} */ (target).matches(":fullscreen") || onClose();
  return html`<dialog class="full-screen" aria-label=${label} @close=${onClose} ${ref(open)}>
    <div @fullscreenchange=${onChange}>${content}</div>
  </dialog>`;
}
