// Dragging, pinching and the wheel. Its library is fetched after the first picture, which does not need it.
import { select } from "d3-selection";
import { zoom, zoomIdentity } from "d3-zoom";

/** @import { View } from "../diagram/framing.js" */

/**
 * A swipe up or down scrolls the page, unless the picture has been tapped and has more to show that way.
 * @type {(canvas: HTMLCanvasElement, isTall: () => boolean) => void}
 */
function letThePageScroll(canvas, isTall) {
  /** @type {Touch} */
  let first;
  /** @type {boolean | undefined} */
  let isScroll;
  const options = { capture: true, passive: true };
  /** @param {TouchEvent} event */
  const onStart = ({ touches }) => {
    first = touches[0];
    isScroll = touches.length > 1 ? false : undefined;
  };
  /** @param {TouchEvent} event */
  const onMove = (event) => {
    const [{ clientX, clientY }] = event.touches;
    const pansDown = canvas.matches(":focus") && isTall();
    isScroll ??= !pansDown && Math.abs(clientY - first.clientY) > Math.abs(clientX - first.clientX);
    if (isScroll) event.stopImmediatePropagation();
  };
  canvas.addEventListener("touchstart", onStart, options);
  canvas.addEventListener("touchmove", onMove, options);
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {{ isTall(): boolean, onMove(view: View): void }} camera
 * @returns {(view: View, scales: [number, number]) => void} says where the next gesture starts, and how far it may zoom
 */
export function watchGestures(canvas, { isTall, onMove }) {
  letThePageScroll(canvas, isTall);
  const behaviour = /** @type {import("d3-zoom").ZoomBehavior<HTMLCanvasElement, unknown>} */ (zoom())
    .clickDistance(5)
    // Scrolling past the picture must not zoom it.
    .filter((event) => (event.type === "wheel" ? event.ctrlKey || canvas.matches(":focus") : !event.button))
    .on("zoom", ({ transform }) => onMove(transform));
  select(canvas).call(behaviour).on("dblclick.zoom", null);
  return ({ x, y, k }, scales) => {
    behaviour.scaleExtent(scales);
    select(canvas).property("__zoom", zoomIdentity.translate(x, y).scale(k));
  };
}
