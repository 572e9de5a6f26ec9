// The island that a map of the whole space lies on.
import { clamp, range } from "../../canvas/maths.js";
import { MAP_INKS } from "./inks.js";

/** @import { Pen } from "../../canvas/pen.js" */
/** @import { Projection } from "./projection.js" */
/** @import { MapScene } from "./scene.js" */

/** In pixels from the outermost states to the coast. */
const BEACH = 7;
/** In pixels between the points of the coast. */
const COAST_STEP = 5;

/** @type {(pen: Pen, scene: MapScene, projection: Projection) => void} a map that was cut short is open at its right */
export function paintIsland(pen, { atlas, setting, isBare }, projection) {
  const { firstColumn, lastColumn, stride, middle, height, size } = projection;
  const beach = isBare ? BEACH / 3 : Math.max(BEACH, projection.card.height / 2 + 6);
  const every = Math.ceil(COAST_STEP / stride);
  const [first, last] = [Math.max(0, firstColumn - 1), Math.min(atlas.columns.length - 1, lastColumn + 1)];
  const points = range(Math.floor((last - first) / every) + 1).map((step) => {
    const near = atlas.columns.slice(first + step * every, first + (step + 1) * every);
    const reach = Math.max(...near.map((column) => column.reach)) * height + beach;
    return { x: projection.xOf(first + step * every), reach };
  });
  const cape = Math.min(stride / 2, projection.card.width / 2 || Infinity) + beach;
  const [west, east] = [points[0], points[points.length - 1]];
  const ends = [
    { x: west.x - cape, reach: west.reach },
    {
      x: atlas.data.isComplete ? projection.xOf(last) + cape : size.width + 2 * stride + 40,
      reach: east.reach,
    },
  ];
  /** @param {number} side */
  const shore = (side) =>
    [ends[0], ...points, ends[1]].map(({ x, reach }) => ({
      x,
      // Zoomed far in, a path so much larger than the canvas would be slow to fill.
      y: clamp(middle + side * reach, -20 * size.height, 21 * size.height),
    }));
  const ring = [...shore(-1), ...shore(1).reverse()];
  /** @type {(at: number, toNext: number) => string} */
  const pointAt = (at, toNext) => {
    const [one, next] = [ring[at % ring.length], ring[(at + 1) % ring.length]];
    return `${(one.x + toNext * (next.x - one.x)).toFixed(1)} ${(one.y + toNext * (next.y - one.y)).toFixed(1)}`;
  };
  const curves = ring.map((_, at) => `Q${pointAt(at + 1, 0)} ${pointAt(at + 1, 0.5)}`);
  const { land, coast } = MAP_INKS[setting.theme];
  pen.fill(`M${pointAt(0, 0.5)}${curves.join("")}z`, land, coast, isBare ? 0.5 : 1.2);
}
