import { isForTyping, isShortcut } from "./controls.js";

/** @type {Record<string, -1 | 1>} a presenter's remote sends these */
const PAGE_KEYS = { PageUp: -1, PageDown: 1 };
/** @type {Record<string, -1 | 1>} a menu keeps ↑ and ↓ */
const ARROW_KEYS = { ArrowLeft: -1, ArrowRight: 1 };
/** @type {Record<string, -1 | 1>} */
const SLIDER_KEYS = { ArrowDown: -1, ArrowUp: 1 };

/**
 * Keys that take one step in a view. On the page they need no focus in it: the arrows work unless
 * something else has the focus, and the page keys anywhere outside a dialog or a text field.
 * @param {import("./panel.js").Panel} panel they work while it is in the document
 * @param {Element} view
 * @param {(way: -1 | 1) => boolean} step gives whether it has used the key
 */
export function watchStepKeys(panel, view, step) {
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    const path = /** @type {Element[]} */ (event.composedPath());
    const [target] = path;
    const isInView = path.includes(view);
    const isInDialog = !isInView && path.some(({ localName }) => localName === "dialog");
    if (isShortcut(event) || isForTyping(event) || isInDialog) return;
    const way = {
      ...PAGE_KEYS,
      ...((isInView || target.matches("body, .bar button")) && ARROW_KEYS),
      ...(isInView && target.matches("input") && SLIDER_KEYS),
    }[event.key];
    if (way && step(way)) event.preventDefault();
  };
  const region = /** @type {HTMLElement} */ (panel.compact ? view : document.body);
  region.addEventListener("keydown", onKey, { signal: panel.whileConnected });
}
