// The states as dots, lit by a search.
import { INKS } from "../../canvas/inks.js";
import { MAP_INKS } from "./inks.js";
import { MARKS } from "./marks.js";
import { asideOf } from "./projection.js";

/** @import { Dots } from "../../canvas/wash.js" */
/** @import { Projection } from "./projection.js" */
/** @import { MapScene } from "./scene.js" */

/** Marks from the bottom up, each with its dots' radius as a share of the distance between states, and its least. */
const LAYERS = [
  { mark: 0, share: 0.24, least: 0.24 },
  { mark: 2, share: 0.4, least: 0.65 },
  { mark: 4, share: 0.4, least: 0.65 },
  { mark: 1, share: 0.45, least: 0.75 },
  { mark: 3, share: 0.45, least: 0.75 },
];
/** The first states that a search reaches are enlarged, to at most this radius, so as to be seen among so many. */
const FEW = { radius: 2.3, cover: 0.008 };
const MOST_SPACING = 15;
/** Closer than this, the dots of a map that is all ribbons would only blur them. */
const LEAST_JOINT = { pitch: 11, stride: 34 };

/** @param {Projection} projection whether a map that is all ribbons has room for a dot at each state */
export const hasJoints = ({ stride }) => stride >= LEAST_JOINT.stride;

/** @type {(scene: MapScene, projection: Projection, dots: Dots) => void} */
export function eachJoint({ setting }, projection, dots) {
  const dot = dots({ ink: MAP_INKS[setting.theme].joint, radius: 2.2 });
  for (const column of projection.columnsInView)
    if (projection.pitchOf(column) >= LEAST_JOINT.pitch)
      dotsOfColumn(projection, column, { thinning: 1 }, () => dot);
}

/** @param {Uint8Array} marks */
function countsOf(marks) {
  const counts = new Uint32Array(MARKS.length);
  for (let state = 0; state < marks.length; state++) counts[marks[state]] += 1;
  return counts;
}

/** @type {(scene: MapScene, projection: Projection, dots: Dots, most: number) => void} of an ink with more than `most` dots, only some are drawn, and larger */
export function eachDot({ atlas, marks, isBare, setting: { theme } }, projection, dots, most) {
  const inks = MAP_INKS[theme];
  const columns = projection.columnsInView;
  const inView = columns
    .map((column) => projection.ranksIn(column, 0))
    .reduce((sum, [first, end]) => sum + end - first, 0);
  const counts = marks ? countsOf(marks) : [atlas.count];
  const { width, height } = projection.size;
  const leastLit = Math.min(FEW.radius, Math.sqrt((FEW.cover * width * height) / (atlas.count - counts[0])));
  for (const { mark, share, least } of LAYERS.filter(({ mark }) => counts[mark] > 0)) {
    const name = MARKS[mark];
    const style = {
      ink: inks[name],
      isSquare: name.endsWith("Goal"),
      hole: name.startsWith("waiting") ? INKS[theme].card : undefined,
    };
    /** @type {ReturnType<Dots>[]} each a fifth larger than the last */
    const sizes = [];
    const thinning = Math.max(1, Math.ceil(Math.min(counts[mark], inView) / most));
    const smallest = Math.max((isBare ? 0.75 * least : least) * thinning ** 0.25, mark ? leastLit : 0);
    /** @param {number} spacing */
    const dotFor = (spacing) => {
      const size = Math.max(0, Math.round(4 * Math.log2((share * spacing) / smallest)));
      sizes[size] ??= dots({ ...style, radius: smallest * 2 ** (size / 4) });
      return sizes[size];
    };
    for (const column of columns) dotsOfColumn(projection, column, { marks, mark, thinning }, dotFor);
  }
}

/** @type {(projection: Projection, column: number, which: { marks?: Uint8Array, mark?: number, thinning: number }, dotFor: (spacing: number) => ReturnType<Dots>) => void} given the distance to its neighbours */
function dotsOfColumn(projection, column, { marks, mark, thinning }, dotFor) {
  const { middle, height, stride, atlas } = projection;
  const [{ order, places, slopes }, { rooms }] = [atlas.data, atlas];
  const [x, spread, growth] = [
    projection.xOf(column),
    projection.spreadOf(column),
    projection.growthOf(column),
  ];
  const [first, end] = projection.ranksIn(column, 0);
  /** @param {number} pitch */
  const spacingAt = (pitch) =>
    Math.min(MOST_SPACING, stride, Math.max(pitch, Math.sqrt(pitch * stride * spread) || 0));
  /** @type {ReturnType<Dots> | undefined} */
  let dot;
  let sizedFor = 0;
  // A column whose states can be told apart keeps them all.
  const every = spread === 1 ? thinning : 1;
  for (let rank = every * Math.ceil(first / every); rank < end; rank += every) {
    const state = order[rank];
    if ((marks && marks[state] !== mark) || projection.isCard(state)) continue;
    // Most states have much the same room as the one before.
    if (!dot || rooms[state] > 1.15 * sizedFor || rooms[state] < 0.85 * sizedFor) {
      sizedFor = rooms[state];
      dot = dotFor(spacingAt(sizedFor * height * every));
    }
    const aside = spread * asideOf(rank / every);
    // One on a shortest solution slides along its ribbon.
    const place = places[state] + aside * (slopes[state] || places[state] * growth);
    dot(x + aside * stride, middle + place * height);
  }
}
