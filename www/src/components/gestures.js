// Dragging, pinching and the wheel. Its library is fetched after the first picture, which does not need it.
import { pointers, select } from "d3-selection";
import { zoom, zoomIdentity } from "d3-zoom";

/** @import { Point } from "../canvas/maths.js" */

/**
 * A swipe up or down scrolls the page, unless the picture has been tapped and has more to show that way.
 * @type {(canvas: HTMLCanvasElement, isTall: () => boolean) => void}
 */
function letThePageScroll(canvas, isTall) {
  /** @type {Touch | undefined} unknown if the finger was down before this module came */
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
    if (!first) return;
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
 * @param {{ isTall(): boolean, canZoom(way: number): boolean, onMove(from: Point, to: Point, factor: number): void }} camera
 */
export function watchGestures(canvas, { isTall, canZoom, onMove }) {
  letThePageScroll(canvas, isTall);
  let last = zoomIdentity;
  /** @param {import("d3-zoom").D3ZoomEvent<HTMLCanvasElement, unknown>} event only the change is used: the camera keeps the view, and its limits */
  const onZoom = ({ transform, sourceEvent }) => {
    const fingers = pointers(sourceEvent, canvas);
    const [x, y] = [0, 1].map(
      (axis) => fingers.reduce((sum, finger) => sum + finger[axis], 0) / fingers.length,
    );
    const [fromX, fromY] = last.apply(transform.invert([x, y]));
    onMove({ x: fromX, y: fromY }, { x, y }, transform.k / last.k);
    last = transform;
  };
  const behaviour = /** @type {import("d3-zoom").ZoomBehavior<HTMLCanvasElement, unknown>} */ (zoom())
    .clickDistance(5)
    // Scrolling past the picture must not zoom it.
    .filter((event) =>
      event.type === "wheel"
        ? event.ctrlKey || (canvas.matches(":focus") && canZoom(-event.deltaY))
        : !event.button,
    )
    .on("zoom", onZoom)
    // Or the library's own scale would grow without end, and lose its precision.
    .on("end", () => {
      last = zoomIdentity;
      select(canvas).property("__zoom", last);
    });
  select(canvas).call(behaviour).on("dblclick.zoom", null);
}
