/** The halves of a double tap are no further apart than this. */
const SLOP_PIXELS = 30;

/**
 * Drops the second half of a double tap if the first has put something else under the finger,
 * as closing a dialog or opening the form does. A scene looks after taps within itself.
 * @param {HTMLElement} region
 */
export function guardDoubleTaps(region) {
  /** @type {{ control: Element, x: number, y: number } | undefined} */
  let first;
  let isStray = false;
  /** @param {MouseEvent} event */
  const drop = (event) => {
    if (!isStray || event.detail < 2) return;
    event.preventDefault();
    event.stopPropagation();
  };
  /** @param {MouseEvent} event */
  const onPress = (event) => {
    const { x, y, detail } = event;
    const root = /** @type {Document | ShadowRoot} */ (region.getRootNode());
    const target = /** @type {Element} */ (event.target);
    isStray =
      first !== undefined &&
      detail > 1 &&
      Math.hypot(x - first.x, y - first.y) < SLOP_PIXELS &&
      !first.control.contains(root.elementFromPoint(first.x, first.y));
    if (isStray) drop(event);
    else first = { control: target.closest("hop-stage") ?? target.closest("button") ?? target, x, y };
  };
  // A menu opens, and a field takes the focus, on the press alone.
  region.addEventListener("mousedown", onPress, true);
  region.addEventListener("click", drop, true);
}
