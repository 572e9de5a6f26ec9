/**
 * Opens a dialog that a press on its backdrop closes.
 * @param {HTMLDialogElement} dialog
 * @param {AbortSignal | undefined} signal
 */
export function showModal(dialog, signal) {
  dialog.showModal();
  // A press on the backdrop goes to the dialog itself.
  dialog.addEventListener(
    "mousedown",
    (event) => {
      if (event.target !== dialog) return;
      // The press would take the focus from the button that gets it back.
      event.preventDefault();
      dialog.close();
    },
    { signal },
  );
}
