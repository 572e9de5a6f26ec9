// The figure of a search tree: node by node or, where that cannot be read, its opening and its totals.
import { ALGORITHMS } from "../search/algorithms.js";
import { grow } from "../search/pictures/growth.js";
import { OPENING_STEPS } from "../search/run.js";
import { searchStrings } from "../search/strings/index.js";
import { fewEnoughToReadOut, stringsOf } from "./common.js";
import { layOutTree, nodesOf } from "./diagram/tree.js";
import { withTotals } from "./diagram/with-totals.js";
import { memoized, searchFigure } from "./search.js";

/** @import { SearchEvent } from "../../../generated/hopcross_wasm.js" */
/** @import { Panel } from "../../components/panel.js" */
/** @import { Presentation } from "../search/algorithms.js" */
/** @import { Moment } from "../../worker/search-jobs.js" */
/** @import { Legend } from "./diagram/legend.js" */
/** @import { Detail } from "./diagram/tree.js" */
/** @import { Size } from "./figure.js" */
/** @import { Diagram, FittedDiagram } from "./search.js" */

/** Numbers of steps, tried in turn for the opening of a tree that is too large. */
const OPENINGS = [120, 90, 70, 55, 42, 32, 24, 18, 13, 10, 8];

/** @type {(panel: Panel, presentation: Presentation, events: SearchEvent[], look: { hasCounts: boolean, hasDots: boolean }) => Legend} */
function legendOf(panel, { frontier }, events, { hasCounts, hasDots }) {
  const [{ marks }, strings] = [searchStrings.in(panel.language), stringsOf(panel)];
  const has = (/** @type {SearchEvent["kind"]} */ wanted) => events.some(({ kind }) => kind === wanted);
  const isDepthFirst = frontier === "stack";
  return {
    current: marks.current,
    waiting: isDepthFirst ? marks.onPath : marks.waiting,
    order: !hasDots && marks.order,
    done: hasDots && marks.done,
    solution: has("solution") && marks.solution,
    unsafeCount: hasCounts && has("unsafe") && strings.unsafeMoves,
    repeatCount: hasCounts && has("repeat") && (isDepthFirst ? strings.loops : strings.repeats),
  };
}

/** @type {(panel: Panel, presentation: Presentation, events: SearchEvent[], last: Moment) => (moment: Moment) => Diagram} */
function treeDiagrams(panel, presentation, events, last) {
  const growthAt = (/** @type {number} */ step) =>
    grow(events.slice(0, step), presentation.frontier === "stack");
  /** Iterative deepening begins a new tree in each round. */
  const endOfRound = (/** @type {number} */ step, limit = events.length) => {
    const next = events.findIndex(({ kind, backward }, at) => at >= step && kind === "started" && !backward);
    return next < 0 ? limit : Math.min(next, limit);
  };
  const layOut = memoized(
    panel,
    (/** @type {number} */ step, /** @type {Size} */ size, /** @type {Detail} */ minDetail) =>
      layOutTree(panel, presentation, growthAt(step), size, minDetail),
  );
  const rounds = [
    ...new Set(events.flatMap(({ kind }, at) => (kind === "started" ? [endOfRound(at + 1)] : []))),
  ];
  // The last round may be cut short, and then the one before it is the larger.
  const largest = rounds
    .slice(-2)
    .reduce((a, b) => (nodesOf(growthAt(a)).length > nodesOf(growthAt(b)).length ? a : b), 0);

  /** @type {(step: number, drawn: number, size: Size, minDetail: Detail) => FittedDiagram | undefined} the tree of the first `drawn` steps, as it is at `step` */
  function fitTree(step, drawn, size, minDetail) {
    const layout = layOut(drawn, size, minDetail);
    if (!layout) return undefined;
    // Only the whole tree may be drawn as dots; an opening stops at `drawn`.
    const limit = minDetail === "dots" ? events.length : drawn;
    const isPast = step > limit;
    const shown = isPast ? drawn : step;
    const { roots, current } = growthAt(shown);
    const growth = { roots, current: isPast ? undefined : current };
    const end = endOfRound(shown, limit);
    return {
      legend: legendOf(panel, presentation, events.slice(0, limit), layout),
      note: layout.hasMoves ? panel.words.notations[panel.notation.name] : undefined,
      neededHeight: layout.neededHeight,
      draw: (context, box) => layOut(end, size, minDetail)?.draw(context, box, growth),
    };
  }

  /** @type {(step: number, size: Size) => (FittedDiagram & { label: string }) | undefined} */
  function fitOpening(step, size) {
    for (const minDetail of /** @type {const} */ (["notes", "cards"])) {
      for (const steps of OPENINGS.filter((steps) => steps <= events.length)) {
        const tree = fitTree(step, steps, size, minDetail);
        if (tree) return { ...tree, label: stringsOf(panel).opening(steps) };
      }
    }
  }

  return (moment) => {
    const { steps } = moment.counters;
    const { notation } = panel;
    const nodes = steps <= events.length ? nodesOf(growthAt(steps)) : [];
    return {
      name: searchStrings.in(panel.language).tabs.tree,
      details: fewEnoughToReadOut(nodes).map(({ event: { state, from, move } }) => {
        const arrival = from && move ? `${notation.state(from)} ${notation.move(from, move)} → ` : "";
        return arrival + notation.state(state ?? "");
      }),
      fit: (size) =>
        (last.counters.steps <= events.length && fitTree(steps, largest, size, "dots")) ||
        withTotals(panel, { moment, last }, size, (part) => fitOpening(steps, part)),
    };
  };
}

/** @type {import("./figure.js").FigureMaker} */
export const treeFigure = (panel, { step }, signal) =>
  searchFigure(panel, step, [], signal, async (method, last) => {
    const steps = Math.min(last.counters.steps, OPENING_STEPS);
    const events = await panel.parts.context.connection.run("searchOpening", [method, steps], { signal });
    return treeDiagrams(panel, ALGORITHMS[method.algorithm], events, last);
  });
