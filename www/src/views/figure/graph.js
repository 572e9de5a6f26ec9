// The figure of the state graph, with what a search has reached.
import { ALGORITHMS } from "../search/algorithms.js";
import { liesOverGraph } from "../search/pictures/content.js";
import { extentOf, GraphPicture } from "../search/pictures/graph.js";
import { settingOf } from "../search/pictures/setting.js";
import { GRAPH_STATES } from "../search/run.js";
import { searchStrings } from "../search/strings/index.js";
import { fewEnoughToReadOut, stringsOf } from "./common.js";
import { layOutGraph, ownLayout } from "./diagram/graph.js";
import { paintIn } from "./diagram/rows.js";
import { withTotals } from "./diagram/with-totals.js";
import { memoized, searchFigure } from "./search.js";

/** @import { StateGraph } from "../../../generated/hopcross_wasm.js" */
/** @import { Panel } from "../../components/panel.js" */
/** @import { Method, Moment } from "../../worker/search-jobs.js" */
/** @import { PlacedGraph } from "./diagram/graph.js" */
/** @import { Size } from "./figure.js" */
/** @import { FittedDiagram } from "./search.js" */

/** @typedef {{ method: Method, moment: Moment, last: Moment }} Search */

/** @type {(panel: Panel, graph: StateGraph, placed: PlacedGraph, search: Search) => FittedDiagram} */
function markedGraph(panel, graph, { layout, cards, scale, neededHeight, middle }, { method, moment, last }) {
  const presentation = ALGORITHMS[method.algorithm];
  const setting = settingOf(panel, cards);
  const { strings } = setting;
  const picture = new GraphPicture(graph, layout, setting);
  const { states } = graph;
  const { marks } = strings;
  const hasOneWayMoves = states.some(({ next }, from) => next.some((to) => !states[to].next.includes(from)));
  return {
    legend: {
      current: marks.current,
      waiting: presentation.frontier === "stack" ? marks.onPath : marks.waiting,
      done: marks.done,
      unseen: marks.unseen,
      path: stringsOf(panel).way,
      solution: last.counters.solutions > 0 && marks.shortest,
      oneWay: hasOneWayMoves && marks.oneWay,
      unsafe: layout.candidates.length > 0 && marks.unsafe,
    },
    note: strings.sentences(
      ...extentOf(graph, strings),
      picture.hidesReturns ? strings.onlyCurrentReturns : (layout.key ?? ""),
    ),
    neededHeight,
    draw(context, box) {
      const { event, counters } = moment;
      // A shortest solution, once found, would only hide the marks that show it.
      const drawing = picture.draw(
        event.kind === "solution" && presentation.shortest ? { ...moment, path: [] } : moment,
      );
      // The answer is not given away before the search has one.
      for (const link of drawing.links)
        if (link.look === "shortest" && counters.solutions === 0) link.look = "plain";
      paintIn(context, box, drawing, setting, scale, middle);
    },
  };
}

/** @type {(panel: Panel, graph: StateGraph, place: (size: Size) => PlacedGraph | undefined, search: Search, size: Size) => FittedDiagram} */
function fitGraph(panel, graph, place, search, size) {
  const reachable = graph.totals.reduce((sum, total) => sum + total);
  const isWhole = graph.states.length === reachable;
  const whole = isWhole && place(size);
  if (whole) return markedGraph(panel, graph, whole, search);
  const strings = searchStrings.in(panel.language);
  const all = liesOverGraph({ graph, method: search.method }, search.moment) ? graph.totals : undefined;
  /** A part with no pictures is a line of dots, which says nothing. @param {Size} room */
  const partIn = (room) => {
    const part = isWhole ? undefined : place(room);
    return part?.layout.places.some(({ isDot }) => !isDot)
      ? { ...markedGraph(panel, graph, part, search), label: "" }
      : undefined;
  };
  const withBars = withTotals(panel, { ...search, all }, size, partIn);
  // Where there is room for only one of the two, the pictures tell more than the bars.
  if (withBars.note) return withBars;
  return partIn(size) ?? { ...withBars, note: strings.reachable(reachable, graph.complete) };
}

/** @type {import("./figure.js").FigureMaker} */
export async function graphFigure(panel, { step }, signal) {
  const graph = await panel.parts.context.connection.run("searchStateGraph", [GRAPH_STATES], { signal });
  const { states } = graph;
  const watched = [...states.map(({ state }) => state), ...(ownLayout(panel, graph)?.candidates ?? [])];
  const place = memoized(panel, (/** @type {Size} */ size) => layOutGraph(panel, graph, size));
  return searchFigure(panel, step, watched, signal, async (method, last) => (moment) => {
    const write = panel.notation.state;
    return {
      name: searchStrings.in(panel.language).tabs.graph,
      details: fewEnoughToReadOut(states).map(
        ({ state, next }) => `${write(state)} → ${next.map((to) => write(states[to].state)).join("; ")}`,
      ),
      fit: (size) => fitGraph(panel, graph, place, { method, moment, last }, size),
    };
  });
}
