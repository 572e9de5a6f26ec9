// A search that is too large to draw whole: the part that can be drawn, above a bar for each depth.
import { INKS } from "../../../canvas/inks.js";
import { searchStrings } from "../../search/strings/index.js";
import { MARGIN, stringsOf } from "../common.js";
import { writeIn } from "../text.js";
import { drawTotals } from "./totals.js";

/** @import { Panel } from "../../../components/panel.js" */
/** @import { Moment } from "../../../worker/search-jobs.js" */
/** @import { Size } from "../figure.js" */
/** @import { FittedDiagram } from "../search.js" */

const PART_SHARE = 0.64;
const TOTALS_HEIGHT = 220;
const LABEL_HEIGHT = 20;

/**
 * @param {Panel} panel
 * @param {{ moment: Moment, last: Moment, all?: number[] }} search `all` counts the states at each distance, if depth is distance
 * @param {Size} size
 * @param {(size: Size) => (FittedDiagram & { label: string }) | undefined} partIn
 * @returns {FittedDiagram}
 */
export function withTotals(panel, { moment: { trees }, last, all }, { width, height }, partIn) {
  const [strings, figureStrings] = [searchStrings.in(panel.language), stringsOf(panel)];
  const room = height * PART_SHARE - LABEL_HEIGHT;
  const size = {
    width,
    height: Math.min(room, (partIn({ width, height: room })?.neededHeight ?? 0) + MARGIN),
  };
  const part = partIn(size);
  const top = part ? LABEL_HEIGHT + size.height : 0;
  const most = Math.max(1, ...[...last.trees, ...trees].flatMap(({ nodes }) => nodes), ...(all ?? []));
  const { waiting, done, everyState } = strings.marks;
  return {
    legend: { ...(part?.legend ?? { waiting, done }), all: all ? everyState : false },
    note: part?.note,
    neededHeight: top + TOTALS_HEIGHT,
    draw(context, { y }) {
      const line = { x: MARGIN, width: width - 2 * MARGIN, height: LABEL_HEIGHT };
      const style = { size: 13, ink: INKS[panel.theme].soft };
      const label = strings.sentences(figureStrings.tooLarge, part?.label ?? figureStrings.totals);
      writeIn(context, label, { ...line, y: y - 4 }, style);
      part?.draw(context, { ...size, x: 0, y: y + LABEL_HEIGHT });
      if (part) writeIn(context, figureStrings.totals, { ...line, y: y + top }, style);
      trees.forEach((tree, side) => {
        const across = width / trees.length;
        const box = {
          x: side * across,
          y: y + top + LABEL_HEIGHT,
          width: across,
          height: height - top - LABEL_HEIGHT,
        };
        const minBars = last.trees[side]?.span === tree.span ? last.trees[side].nodes.length : 0;
        const axis = side ? strings.depthFromGoal : strings.depth;
        drawTotals(context, box, { ...tree, all, most, axis }, panel.theme, minBars);
      });
    },
  };
}
