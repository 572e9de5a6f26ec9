/** @import { GraphLayout, LayOut } from "../../canvas/graph-layout.js" */
/** @import { Point, Size } from "../../canvas/maths.js" */
/** @import { Puzzle } from "./definition.js" */
import { clamp, range } from "../../canvas/maths.js";
import { amountsOf } from "./notation.js";

const LARGEST_SIZE = 15;
const SPACING = 92;

/**
 * The jugs whose amounts tell the states apart, largest first. With no tap, the very largest holds the rest.
 * @param {Puzzle} puzzle
 */
export const freeJugs = ({ sizes, tap }) =>
  range(sizes.length)
    .sort((one, other) => sizes[other] - sizes[one])
    .slice(tap ? 0 : 1);

/**
 * A lattice of triangles, on which each pair of jugs pours along its own direction:
 *
 *       up
 *      /  \      between the two free jugs
 *     o----across
 *
 * Nothing unless two jugs are free, and small. Where pictures do not fit, the amounts are written instead.
 * @type {LayOut<Puzzle>}
 */
export function onLattice({ states }, puzzle, { words, card, labels, room }) {
  const free = freeJugs(puzzle);
  const [across, up] = free.map((jug) => puzzle.sizes[jug]);
  if (free.length !== 2 || across > LARGEST_SIZE) return [];
  const key = words.key.replace(/\{(\d)\}/g, (_, axis) => `${free[Number(axis)] + 1}`);
  const amounts = states.map(({ state }) => free.map((jug) => amountsOf(state)[jug]));
  const layouts = [lattice(amounts, across, up, card, room)];
  if (labels) {
    const { places, ...rest } = lattice(amounts, across, up, labels, room);
    const written = places.map((place, index) => ({ ...place, label: labels.of(states[index].state) }));
    layouts.push({ ...rest, places: written, leastScale: labels.leastScale });
  }
  return layouts.map((layout) => ({ ...layout, key }));
}

/** @type {(amounts: number[][], across: number, up: number, card: Size, room?: Size) => GraphLayout} */
function lattice(amounts, across, up, { width, height }, room = { width: Infinity, height: Infinity }) {
  const spacing = clamp((room.width - width) / (across + up / 2), width + 4, Math.max(SPACING, width + 20));
  /** @type {(length: number) => number} how far a line's bend is from it; the line goes half as far */
  const bowOf = (length) => 0.55 * spacing + 0.22 * length;
  const margin = Math.max(bowOf(across * spacing), height + 36);
  const rise = clamp((room.height - margin) / up, height + 18, Math.max(0.866 * SPACING, height + 30));
  /** @type {(...amounts: number[]) => Point} */
  const pointOf = (a, b) => ({ x: (a + b / 2) * spacing, y: -b * rise });
  const places = amounts.map((each) => ({ width, height, ...pointOf(...each) }));
  const corners = [pointOf(0, 0), pointOf(across, 0), pointOf(across, up), pointOf(0, up)];
  const middle = pointOf(across / 2, up / 2);

  /** @type {(from: Point, to: Point) => Point | undefined} away from the middle, if a state is in the way */
  function bendOf(from, to) {
    /** @type {(a: Point, b: Point) => number} */
    const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
    const length = distance(from, to);
    const isInTheWay = (/** @type {Point} */ place) =>
      distance(from, place) * distance(place, to) > 1 &&
      distance(from, place) + distance(place, to) < length + 1;
    if (!places.some(isInTheWay)) return undefined;
    const [x, y] = [(from.x + to.x) / 2, (from.y + to.y) / 2];
    const [normalX, normalY] = [(to.y - from.y) / length, (from.x - to.x) / length];
    const bow = bowOf(length) * (normalX * (x - middle.x) + normalY * (y - middle.y) < 0 ? -1 : 1);
    return { x: x + normalX * bow, y: y + normalY * bow };
  }

  return {
    places,
    bendOf,
    extent: corners.map((corner) => ({ ...corner, width, height: margin })),
    backdrop: (pen, inks) => pen.fill(`M${corners.map(({ x, y }) => `${x} ${y}`).join("L")}z`, inks.paper),
  };
}
