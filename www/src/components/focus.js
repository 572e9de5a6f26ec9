/**
 * A control that removes itself would send the keyboard back to the top of the page.
 * @param {HTMLElement} region
 * @param {() => HTMLElement | null} fallback where the focus should go instead
 * @returns {() => void} to call whenever the region may have changed
 */
export function watchFocus(region, fallback) {
  /** @type {HTMLElement | undefined} */
  let focused;
  // Both wait until every panel has redrawn.
  const restore = () =>
    setTimeout(() => {
      if (!focused || focused.isConnected) return;
      focused = undefined;
      if (document.activeElement === document.body) fallback()?.focus({ preventScroll: true });
    });
  region.addEventListener("focusin", ({ target }) => {
    focused = /** @type {HTMLElement} */ (target);
  });
  region.addEventListener("focusout", ({ target }) =>
    setTimeout(() => {
      if (focused === target && focused?.isConnected && !focused.matches(":focus")) focused = undefined;
    }),
  );
  return restore;
}
