import { TEXT_SIZE } from "./paint.js";
import { RULER } from "./spread.js";

/** Numbers closer than this on screen are thinned out. */
const LEAST_GAP = { drop: 13, curve: 28, line: 28 };

/**
 * The levels' numbers. They stay in view, over whatever has been panned under them, and keep their size when zoomed out.
 * @type {(placing: Pick<import("./drawing.js").Placing, "numberAt" | "shape" | "bounds">, levels: number, name?: string) => import("./drawing.js").Drawing["overlay"]}
 */
export const ruler =
  ({ numberAt, shape, bounds }, levels, name) =>
  (pen, inks, visible) => {
    const unit = 1 / Math.min(pen.scale, 1);
    const [first, second] = [numberAt(0), numberAt(Math.min(1, levels - 1))];
    const gap = pen.scale * Math.abs(shape === "drop" ? second.y - first.y : second.x - first.x) || Infinity;
    const leastGap = LEAST_GAP[shape] + (shape !== "drop" && levels > 100 ? 16 : 0);
    const every = [1, 2, 5, 10, 20, 50, 100, 200, 500].find((step) => step * gap >= leastGap) ?? 1000;
    const [left, top] = [visible.x + (unit * RULER.width) / 2, visible.y + (unit * RULER.height) / 2];
    const band = shape === "drop" ? { width: unit * RULER.width } : { height: unit * RULER.height };
    const isOver = shape === "drop" ? visible.x > bounds.x + 1 : visible.y > bounds.y + 1;
    if (isOver) pen.card({ ...visible, ...band }, 0, `${inks.card}dd`);
    for (let level = 0; level < levels; level += every) {
      const at = numberAt(level);
      const [x, y] = shape === "drop" ? [Math.max(at.x, left), at.y] : [at.x, Math.max(at.y, top)];
      if (x < visible.x || x > visible.x + visible.width || y < visible.y || y > visible.y + visible.height)
        continue;
      pen.text(name && gap > 80 ? `${name} ${level}` : level, x, y, (TEXT_SIZE - 1) * unit, inks.soft);
    }
  };
