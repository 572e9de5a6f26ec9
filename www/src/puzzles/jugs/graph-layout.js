/** @import { LayOut } from "../../canvas/graph-layout.js" */
/** @import { Point } from "../../canvas/maths.js" */
/** @import { Puzzle } from "./definition.js" */
import { range } from "../../canvas/maths.js";
import { amountsOf } from "./notation.js";
import { thumbnailSize } from "./scene/thumbnail.js";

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
 * Nothing unless two jugs are free, and small.
 * @type {LayOut<Puzzle>}
 */
export function onLattice({ states }, puzzle, words) {
  const free = freeJugs(puzzle);
  const [across, up] = free.map((jug) => puzzle.sizes[jug]);
  if (free.length !== 2 || across > LARGEST_SIZE) return undefined;
  /** @type {(...amounts: number[]) => Point} */
  const pointOf = (a, b) => ({ x: (a + b / 2) * SPACING, y: -b * 0.866 * SPACING });
  const size = thumbnailSize(puzzle.sizes);
  const places = states.map(({ state }) => ({
    ...size,
    ...pointOf(...free.map((jug) => amountsOf(state)[jug])),
  }));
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
    const bow = (50 + length * 0.22) * (normalX * (x - middle.x) + normalY * (y - middle.y) < 0 ? -1 : 1);
    return { x: x + normalX * bow, y: y + normalY * bow };
  }

  const margin = { width: SPACING + 10 * up, height: 20 + 20 * across };
  return {
    shape: "line",
    key: words.key.replace(/\{(\d)\}/g, (_, axis) => `${free[Number(axis)] + 1}`),
    places,
    bendOf,
    extent: corners.map((corner) => ({ ...corner, ...margin })),
    candidates: [],
    backdrop: () => (context, inks) => {
      context.beginPath();
      for (const { x, y } of corners) context.lineTo(x, y);
      context.fillStyle = inks.paper;
      context.fill();
    },
  };
}
