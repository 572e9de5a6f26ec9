import { INKS } from "../../../canvas/inks.js";
import { grouped } from "../../../i18n/format.js";
import { WAITING } from "../../search/pictures/paint.js";
import { barsToATick } from "../../search/pictures/totals.js";
import { fillBox, MARGIN } from "../common.js";
import { writeIn } from "../text.js";

/** @import { Box } from "../../../canvas/maths.js" */

const LINE = 17;

/**
 * A bar for each depth, as in the search view.
 * @param {CanvasRenderingContext2D} context
 * @param {Box} box
 * @param {import("../../search/pictures/totals.js").Totals} totals
 * @param {import("../../../canvas/scene.js").Theme} theme
 * @param {number} minBars so that the bars stay in place when later steps add more
 */
export function drawTotals(context, box, totals, theme, minBars) {
  const { axis, span, most, nodes = [], open = [], all = [] } = totals;
  const inks = INKS[theme];
  const style = { size: 12, ink: inks.soft, align: /** @type {const} */ ("center") };
  const plot = {
    x: box.x + MARGIN,
    y: box.y + LINE,
    width: box.width - 2 * MARGIN,
    height: box.height - 3 * LINE,
  };
  const count = Math.max(minBars, nodes.length, all.length);
  const [pitch, floor] = [plot.width / count, plot.y + plot.height];
  if (plot.height < LINE) return;
  writeIn(context, grouped(most), { ...plot, y: box.y, height: LINE }, { ...style, align: "right" });
  writeIn(context, axis, { ...plot, y: floor + LINE, height: LINE }, { ...style, ink: inks.ink });
  for (const y of [plot.y, floor]) fillBox(context, { ...plot, y, height: 1 }, inks.line);
  for (let bar = 0; bar < count; bar++) {
    const x = plot.x + bar * pitch;
    /** @type {(total: number | undefined, ink: string, inset?: number) => void} */
    const block = (total, ink, inset = 0) => {
      const height = Math.max(1, (plot.height * (total ?? 0)) / most);
      const place = { x: x + 0.08 * pitch + inset, y: floor - height + inset };
      if (total) fillBox(context, { ...place, width: 0.84 * pitch - 2 * inset, height: height - inset }, ink);
    };
    block(all[bar], inks.line);
    block(open[bar] && nodes[bar], WAITING[theme]);
    block(open[bar] && nodes[bar], inks.card, 2);
    block((nodes[bar] ?? 0) - (open[bar] ?? 0), inks.soft);
    const tick = { x: x + pitch / 2 - 30, y: floor + 2, width: 60, height: LINE };
    if (bar % barsToATick(count) === 0) writeIn(context, grouped(bar * span), tick, style);
  }
}
