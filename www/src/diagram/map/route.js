// A line of moves across a map.
import { INKS } from "../../canvas/inks.js";
import { clamp, mix } from "../../canvas/maths.js";

/** @import { Pen } from "../../canvas/pen.js" */
/** @import { Projection } from "./projection.js" */
/** @import { MapScene } from "./scene.js" */

/** In pixels. A curve that goes further than this is slow to stroke, and looks no different. */
const FAR = 1e5;
const DASHES = [2, 5];
/** A route with this many moves for each column, as depth-first search makes, is faint, or it would hide the map. */
const LONG_ROUTE = 6;

/** @type {(projection: Projection, states: number[]) => number[]} for `Pen.curve`; along the ribbons where there are any */
export function curveThrough(projection, states) {
  const { atlas, height, card, stride } = projection;
  const stops = states.map((state) => {
    const [column, { x, y }] = [atlas.depthOf(state), projection.pointOf(state)];
    const isCard = projection.isCard(state);
    const slope = isCard ? 0 : atlas.data.slopes[state] * height;
    return { x, y: clamp(y, -FAR, FAR), column, slope, half: isCard ? card.width / 2 - 1 : 0 };
  });
  return stops.flatMap((to, index) => {
    const from = stops[index - 1];
    if (!from) return [to.x, to.y];
    const way = Math.sign(to.column - from.column);
    const [leaves, arrives] = [from.x + (way || 1) * from.half, to.x - (way || -1) * to.half];
    // A move within a column bows out to the right, and one that undoes another bows down, clear of it.
    const bow = Math.min(stride / 2, 26);
    const sag = way < 0 && states.indexOf(states[index]) < index ? bow / 2 : 0;
    const bends = way
      ? [
          mix(leaves, arrives, 1 / 3),
          from.y + sag + (way * from.slope) / 3,
          mix(leaves, arrives, 2 / 3),
          to.y + sag - (way * to.slope) / 3,
        ]
      : [leaves + bow, from.y, arrives + bow, to.y];
    /** @type {(stop: typeof to, x: number) => number[]} */
    const underCard = ({ half, y }, x) => (half ? [x, y, x, y, x, y] : []);
    return [...underCard(from, leaves), ...bends, arrives, to.y, ...underCard(to, to.x)];
  });
}

/** @type {(pen: Pen, scene: MapScene, projection: Projection, route: number[]) => void} dashed where it leaves the map */
export function paintRoute(pen, { setting, isBare }, projection, route) {
  const { accent, card } = INKS[setting.theme];
  /** @type {number[][]} */
  const runs = [];
  route.forEach((state, step) => {
    if (state >= 0 && !(route[step - 1] >= 0)) runs.push([]);
    if (state >= 0) runs[runs.length - 1].push(state);
  });
  const width = isBare ? 1.5 : 2.6;
  if (route.at(-1) === -1 && runs.length) {
    const { x, y } = projection.pointOf(runs[runs.length - 1].at(-1) ?? 0);
    const reach = projection.card.height + 30;
    pen.curve([x, y, x + 20, y, x + 30, y - reach / 2, x + 40, y - reach], accent, 2, DASHES);
  }
  const isLong = route.length > LONG_ROUTE * projection.atlas.columns.length;
  for (const [index, run] of runs.entries()) {
    if (index > 0) {
      const [from, to] = [runs[index - 1].at(-1) ?? 0, run[0]].map((state) => projection.pointOf(state));
      const side = from.y + to.y > 2 * projection.middle ? 1 : -1;
      const away = side * (projection.card.height + clamp(Math.abs(to.x - from.x) / 3, 32, 56));
      const arch = [from.x, from.y, from.x - 24, from.y + away, to.x + 24, to.y + away, to.x, to.y];
      pen.curve(arch, accent, 2, DASHES);
    }
    if (run.length < 2) continue;
    const curve = curveThrough(projection, run);
    if (!isLong) pen.curve(curve, `${card}cc`, width + 2);
    pen.curve(curve, isLong ? `${accent}66` : accent, isLong ? width / 3 : width);
  }
}
