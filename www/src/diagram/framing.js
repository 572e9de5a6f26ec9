// Where the pan-and-zoom policy looks. A view maps a picture's point p to p × k + (x, y) on screen.
import { clamp } from "../canvas/maths.js";

/** @import { Box, Point, Size } from "../canvas/maths.js" */
/** @typedef {{ x: number, y: number, k: number }} View */
/**
 * @typedef {object} Zooming
 * @property {number} least k
 * @property {(view: View) => number} mostAt the greatest k that is worth zooming to from there
 * @property {number} step for a button or a key
 * @property {(k: number) => Point} axesAt the scale along each axis, where that is not k
 */
/**
 * @typedef {object} Framing
 * @property {Box} bounds
 * @property {number} readable the least scale at which it is shown before the user zooms
 * @property {unknown} key when this changes as JSON, it is framed again
 * @property {Point} [follow] is then kept in view
 * @property {(k: number) => Point} [focusAt] the buttons zoom in on this, while it is in view
 * @property {Zooming} [zooming] for a picture that must always fill its box
 */

/** Thumbnails look coarse above this scale. */
const NATURAL = 1.2;

/**
 * A large plane is probably on a projector, and is read from afar.
 * @param {Size} size
 */
export const magnification = ({ width, height }) => clamp(Math.min(width / 640, height / 400), 1, 1.35);

/** @type {(bounds: Box, size: Size) => number} */
export const scaleToFit = (bounds, size) =>
  Math.min(size.width / bounds.width, size.height / bounds.height, NATURAL * magnification(size));

/**
 * Centres what fits. What does not is shifted as little as keeps `follow` well inside and the box full.
 * @type {(view: View, bounds: Box, size: Size, follow?: Point, axes?: Point) => View}
 */
export function framed({ x, y, k }, bounds, size, follow, axes = { x: k, y: k }) {
  /** @type {(offset: number, start: number, length: number, room: number, k: number, point?: number) => number} */
  const along = (offset, start, length, room, k, point) => {
    if (length * k <= room + 0.5) return (room - length * k) / 2 - start * k;
    const kept = point === undefined ? offset : clamp(offset, room * 0.3 - point * k, room * 0.7 - point * k);
    return clamp(kept, room - (start + length) * k, -start * k);
  };
  return {
    k,
    x: along(x, bounds.x, bounds.width, size.width, axes.x, follow?.x),
    y: along(y, bounds.y, bounds.height, size.height, axes.y, follow?.y),
  };
}

/** @type {(box: Box, point: Point) => number} of a box that is given by its centre; 0 inside it */
export const distanceTo = ({ x, y, width, height }, point) =>
  Math.hypot(Math.max(0, Math.abs(point.x - x) - width / 2), Math.max(0, Math.abs(point.y - y) - height / 2));

/**
 * Of boxes given by their centres, the nearest to a point, if one is within `slack` of it.
 * @template {Box} S
 * @param {S[]} spots
 * @param {Point} point
 * @param {number} slack
 */
export function spotAt(spots, point, slack) {
  return least(spots, (spot) => {
    const distance = distanceTo(spot, point);
    return distance <= slack ? distance : Infinity;
  });
}

/**
 * The next spot in a direction, favouring those straight ahead.
 * @template {Box} S
 * @param {S[]} spots
 * @param {Point} from
 * @param {Point} way a unit vector
 */
export function spotTowards(spots, from, way) {
  return least(spots, ({ x, y }) => {
    const ahead = (x - from.x) * way.x + (y - from.y) * way.y;
    const aside = Math.abs((x - from.x) * way.y - (y - from.y) * way.x);
    return ahead > 1 ? ahead + 1.5 * aside : Infinity;
  });
}

/** @type {<S>(items: S[], cost: (item: S) => number) => S | undefined} */
function least(items, cost) {
  let [best, lowest] = [-1, Infinity];
  items.forEach((item, index) => {
    const value = cost(item);
    if (value < lowest) [best, lowest] = [index, value];
  });
  return items[best];
}
