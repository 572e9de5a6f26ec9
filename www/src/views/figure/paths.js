// The figure of all shortest solutions.
import { INKS } from "../../canvas/inks.js";
import { abbreviated } from "../../i18n/format.js";
import { statesDrawn } from "../../session/solution-browser.js";
import {
  drawHeading,
  fewEnoughToReadOut,
  fillBox,
  HEADING_HEIGHT,
  NARROW,
  noticeImage,
  stringsOf,
} from "./common.js";
import { layOutSolutions } from "./diagram/paths.js";
import { answerSummary, solutionName } from "./subject.js";

/** @import { Panel } from "../../components/panel.js" */

/** The greatest height that it asks for. */
const TALLEST = { wide: 560, narrow: 640 };

/** @param {Panel} panel */
function whyNone(panel) {
  const { solving, browser } = panel.parts;
  const count = browser.counts.shortest;
  if (solving.answer?.status !== "solved") return answerSummary(panel);
  return panel.t.solutions[!count || count.running || count.exact ? "counting" : "tooMany"];
}

/** @type {import("./figure.js").FigureMaker} */
export function pathsFigure(panel, { isSolutionNamed }) {
  return {
    imageAt() {
      const { graph, counts, line, chosen } = panel.parts.browser;
      if (!graph || !counts.shortest) return noticeImage(panel, whyNone(panel));
      const strings = stringsOf(panel);
      const heading = strings.paths(
        abbreviated(BigInt(counts.shortest.count)),
        panel.words.moves(graph.layers.length - 1),
      );
      const isMarked = isSolutionNamed && chosen?.set === "shortest";
      const shown = statesDrawn(graph);
      const part = shown < graph.states ? strings.someStates(shown, graph.states) : "";
      const tooLong = noticeImage(panel, strings.pair(heading, strings.tooLong));
      return {
        title: strings.pair(panel.puzzleTitle, heading),
        description: part,
        details: fewEnoughToReadOut(graph.layers).map((layer, step) =>
          panel.t.solutions.node(step, layer.map(({ state }) => panel.notation.state(state)).join("; ")),
        ),
        height(width) {
          const height = TALLEST[width < NARROW ? "narrow" : "wide"];
          const layout = layOutSolutions(panel, graph, { width, height });
          return layout
            ? HEADING_HEIGHT + Math.ceil(Math.min(layout.neededHeight, height))
            : tooLong.height(width);
        },
        draw(context, size) {
          const { width, height } = size;
          const box = { x: 0, y: HEADING_HEIGHT - 4, width, height: height - HEADING_HEIGHT };
          const layout = layOutSolutions(panel, graph, box);
          if (!layout) return tooLong.draw(context, size);
          fillBox(context, { x: 0, y: 0, width, height }, INKS[panel.theme].card);
          const remark = part || (isMarked ? solutionName(panel) : "");
          drawHeading(context, panel, { y: 0, width }, heading, remark);
          layout.draw(context, box, isMarked ? line.states : undefined);
        },
      };
    },
  };
}
