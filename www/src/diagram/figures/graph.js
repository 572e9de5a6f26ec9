// The figure of the state graph, with what a search has reached: in the puzzle's own layout if that can be read,
// or else in a row for each distance from the start.
import { presentationOf } from "../../i18n/search/algorithms.js";
import { searchStrings } from "../../i18n/search/index.js";
import { cached } from "../cached.js";
import { labelsFor, withoutSpaces } from "../cards.js";
import { firstLegible, inRows, measure, paintIn, stylesFor } from "../fit.js";
import {
  graphDrawing,
  graphLegend,
  graphNotes,
  isWhole,
  layersOf,
  ownLayouts,
  placesOf,
  wayTo,
} from "../graph.js";
import { layerSlots } from "../layers.js";
import { boundsOf } from "../spread.js";
import { totalsBehind } from "../totals.js";
import { fewEnoughToReadOut } from "./common.js";
import { searchImage, withTotals } from "./search.js";

/** @import { StateGraph } from "../../../generated/hopcross_wasm.js" */
/** @import { Size } from "../../canvas/maths.js" */
/** @import { Setting } from "../../session/setting.js" */
/** @import { Fitted } from "./search.js" */

/** @typedef {(graph: StateGraph, setting: Setting, size: Size) => (import("../graph.js").PlacedGraph & import("../fit.js").Fit) | undefined} Placer nothing if it could not be read */

const OWN_LAYOUT = { margin: 8, largestScale: 1.25 };
const ROW_GAP = { all: 16, path: 10, none: 7 };
/** Beside the start and the goals, for those words. */
const CAPTION_WIDTH = 44;

/** @type {Placer} */
function inOwnLayout(graph, setting, size) {
  const { scene, notation } = setting;
  const { margin, largestScale } = OWN_LAYOUT;
  const labels = labelsFor(
    graph.states.map(({ state }) => state),
    (state) => withoutSpaces(notation.state(state)),
  );
  const room = { width: size.width - 2 * margin, height: size.height - 2 * margin };
  for (const layout of ownLayouts(graph, setting, { card: scene.thumbnail, labels, room })) {
    const bounds = boundsOf([...layout.places, ...layout.extent], margin);
    const byWidth = Math.min(size.width / bounds.width, largestScale);
    const scale = Math.min(byWidth, size.height / bounds.height);
    // A layout that has just filled its room may be a rounding error too large.
    if (scale > (layout.leastScale ?? scene.leastScale) - 1e-9)
      return {
        ...layout,
        shape: "line",
        bounds,
        thumbnails: scene,
        scale,
        neededHeight: bounds.height * byWidth,
      };
  }
}

/** @type {Placer} */
function inDepthRows(graph, setting, size) {
  const { states } = graph;
  const layers = layersOf(graph);
  const captioned = new Set(
    states.filter(({ goal, depth }) => goal || depth === 0).map(({ state }) => state),
  );
  const path = new Set(wayTo(graph, (states.find(({ goal }) => goal) ?? states[0]).state));
  const styles = stylesFor(
    setting,
    states.map(({ state }) => state),
  );
  const fit = firstLegible(styles, (style) => {
    const slots = layerSlots(layers, ({ state }) =>
      measure(style, path.has(state), captioned.has(state) ? 2 * CAPTION_WIDTH : 12),
    );
    return inRows(slots, ROW_GAP[style.shows], size);
  });
  if (!fit) return undefined;
  const pitch = fit.numberAt(1).y - fit.numberAt(0).y;
  return {
    ...fit,
    places: placesOf(graph, fit).map((place) => ({
      ...place,
      captionAt: { x: (place.width + CAPTION_WIDTH) / 2 + 5, y: 4 },
    })),
    extent: [],
    shape: "line",
    // A link within a row, or past one, would run behind the states between its ends.
    bendOf(from, to) {
      const [x, y] = [(from.x + to.x) / 2, (from.y + to.y) / 2];
      const rowsApart = Math.round(Math.abs(from.y - to.y) / pitch);
      if (rowsApart === 1) return undefined;
      return rowsApart ? { x: x + (x < 0 ? -1 : 1) * (50 + 6 * rowsApart), y } : { x, y: y + pitch };
    },
  };
}

const placeGraph = cached(
  /** @type {Placer} */
  (graph, setting, size) =>
    graph.states.length
      ? (inOwnLayout(graph, setting, size) ?? inDepthRows(graph, setting, size))
      : undefined,
);

/** @type {import("./data.js").Painter<"graph">} */
export function graphImage(data, setting) {
  const { search, moment } = data;
  const { graph, method, last } = search;
  const strings = searchStrings.in(setting.language);

  /** @type {(size: Size) => Fitted | undefined} */
  function fitGraph(size) {
    const placed = placeGraph(graph, setting, size);
    if (!placed) return undefined;
    return {
      legend: graphLegend(graph, placed, method, setting, last.counters.solutions > 0),
      hasPictures: placed.places.some(({ isDot }) => !isDot),
      note: strings.sentences(...graphNotes(graph, setting), placed.key ?? ""),
      neededHeight: placed.neededHeight,
      draw(pen, box) {
        // A shortest solution, once found, would only hide the marks that show it.
        const hidesPath = moment.event.kind === "solution" && presentationOf(method).shortest;
        // The answer is not given away before the search has one.
        const drawing = graphDrawing(
          graph,
          placed,
          hidesPath ? { ...moment, path: [] } : moment,
          setting,
          moment.counters.solutions > 0,
        );
        paintIn(pen, box, drawing, placed.scale);
      },
    };
  }

  /** @param {Size} size a part with no pictures is a line of dots, which says nothing */
  function fitPart(size) {
    const part = isWhole(graph) ? undefined : fitGraph(size);
    return part?.hasPictures ? { ...part, label: "" } : undefined;
  }

  /** @param {Size} size */
  function fitWithBars(size) {
    const withBars = withTotals(
      { ...data, all: totalsBehind(graph, method, moment) },
      setting,
      size,
      fitPart,
    );
    // Where there is room for only one of the two, the pictures tell more than the bars.
    return withBars.hasPictures
      ? withBars
      : (fitPart(size) ?? { ...withBars, note: graphNotes(graph, setting)[0] });
  }

  const write = setting.notation.state;
  return searchImage(data, setting, {
    name: "graph",
    details: fewEnoughToReadOut(graph.states).map(
      ({ state, next }) => `${write(state)} → ${next.map((to) => write(graph.states[to].state)).join("; ")}`,
    ),
    fit: (size) => (isWhole(graph) && fitGraph(size)) || fitWithBars(size),
  });
}
