// The figure of all shortest solutions: cards down the page, or across it in lines that wrap like text; or a map.
import { INKS } from "../../canvas/inks.js";
import { range } from "../../canvas/maths.js";
import { abbreviated } from "../../i18n/format.js";
import { cached } from "../cached.js";
import { firstLegible, inLines, inRows, measure, paintIn, stylesFor } from "../fit.js";
import { orderLayers } from "../layers.js";
import { castEntries, legendIn } from "../legend.js";
import { atlasOf } from "../map/atlas.js";
import { paintMapIn } from "../map/paint.js";
import { describeColumns, describeMap } from "../map/words.js";
import { costsTo, pathSlots, pathsDrawing, shapeOf } from "../paths.js";
import { RULER } from "../spread.js";
import { MARGIN, writeIn } from "../text.js";
import {
  drawHeading,
  drawPaper,
  fewEnoughToReadOut,
  HEADING_HEIGHT,
  mapHeight,
  NARROW,
  stringsOf,
  titleOf,
  wordLineName,
} from "./common.js";
import { startImage } from "./state.js";

/** @import { Size } from "../../canvas/maths.js" */
/** @import { Setting } from "../../session/setting.js" */
/** @import { ListedState, MapData } from "../../types.js" */
/** @import { Image, Placing } from "../drawing.js" */
/** @import { Fit, Style } from "../fit.js" */

/** @typedef {import("./data.js").FigureKinds["paths"]} Paths */

const KEY_HEIGHT = 28;
/** The greatest height that it asks for. */
const TALLEST = { wide: 560, narrow: 640 };
const MOST_LINES = 30;
/** A further line is used only if the picture would otherwise shrink by more than this factor. */
const LINE_PENALTY = 0.93;

/** @type {(shape: import("../paths.js").Shape, style: Style, size: Size) => Placing & Fit} */
function bestPlacing(shape, style, size) {
  const { layers, labelRoom } = shape;
  const card = measure(style, false, 12);
  const columns = pathSlots(shape, { ...card, room: card.height + (card.isDot ? 3 : 10) });
  const options = range(Math.min(Math.ceil(layers.length / 2), MOST_LINES)).map((more) =>
    inLines(columns, more + 1, size, labelRoom),
  );
  if (size.height > size.width)
    options.push(
      inRows(pathSlots(shape, card, true), card.isDot ? 6 : labelRoom ? 36 : 16, size, RULER.width),
    );
  /** Any that can be read beats any that cannot, and beyond its natural size a larger picture is no better. */
  const score = (/** @type {Placing & Fit} */ { scale, wrap }) =>
    Number(scale >= style.cards.leastScale) +
    Math.min(scale, 1) * LINE_PENALTY ** Math.min(4, wrap ? Math.ceil(layers.length / wrap.perLine) : 1);
  return options.reduce((a, b) => (score(b) > score(a) ? b : a));
}

const fitPaths = cached(
  (/** @type {ListedState[]} */ listed, /** @type {Setting} */ setting, /** @type {Size} */ size) => {
    const shape = shapeOf(listed, setting);
    const states = listed.map(({ state }) => state);
    const styles = stylesFor(setting, states).filter(({ shows }) => shows !== "path");
    const fit = firstLegible(styles, (style) => bestPlacing(shape, style, size));
    return fit && { ...fit, ...shape };
  },
);

/** @type {(data: Paths, setting: Setting) => { heading: string, title: string, remark: string }} */
export function wordPaths({ count, moves, cost, states, picture, marked }, setting) {
  const strings = stringsOf(setting);
  const heading = strings.paths(
    abbreviated(BigInt(count)),
    setting.hasCosts ? setting.t.cost(cost) : setting.words.moves(moves),
  );
  const isPart = Array.isArray(picture) && picture.length < states;
  const remark = isPart ? strings.onlyOne : marked ? wordLineName(marked.named, setting) : "";
  return { heading, title: strings.pair(titleOf(setting), heading), remark };
}

/** @type {(data: Paths, map: MapData, setting: Setting) => Image} */
export function mappedPaths(data, map, setting) {
  const { heading, title, remark } = wordPaths(data, setting);
  const atlas = atlasOf(map);
  const scene = {
    atlas,
    setting,
    thumbnails: setting.scene,
    route: data.marked && atlas.routeOf(data.marked.states),
  };
  const key = stringsOf(setting).ribbons(atlas.count);
  return {
    title,
    description: describeMap(atlas, setting),
    details: fewEnoughToReadOut(describeColumns(atlas, setting)),
    height: (width) => HEADING_HEIGHT + mapHeight(width) + KEY_HEIGHT,
    draw(pen, size) {
      const { width, height } = size;
      drawPaper(pen, setting, size);
      drawHeading(pen, setting, { y: 0, width }, heading, remark);
      paintMapIn(
        pen,
        { x: 0, y: HEADING_HEIGHT, width, height: Math.max(1, height - HEADING_HEIGHT - KEY_HEIGHT) },
        scene,
      );
      const box = { x: MARGIN, y: height - KEY_HEIGHT - 2, width: width - 2 * MARGIN, height: KEY_HEIGHT };
      writeIn(pen, key, box, { size: 12, ink: INKS[setting.theme].soft });
    },
  };
}

/** @type {(listed: ListedState[], setting: Setting) => string[]} those of each step or, where moves have costs, each with its own */
function describeStates(listed, { t, notation, hasCosts }) {
  if (hasCosts)
    return costsTo(listed).map((cost, at) => t.solutions.node(cost, notation.state(listed[at].state)));
  return orderLayers(listed).map((layer, step) =>
    t.solutions.node(step, layer.map(({ state }) => notation.state(state)).join("; ")),
  );
}

/** @type {import("./data.js").Painter<"paths">} */
export function pathsImage(data, setting) {
  const { picture, marked } = data;
  if (!Array.isArray(picture)) return mappedPaths(data, picture, setting);
  const strings = stringsOf(setting);
  const { heading, title, remark } = wordPaths(data, setting);
  const tooLong = startImage(setting, strings.pair(heading, strings.tooLong));
  /** @param {number} width */
  const castIn = (width) => legendIn(castEntries(setting), width, setting);
  /** @param {number} width */
  function textHeight(width) {
    const { height } = castIn(width);
    return HEADING_HEIGHT + (height && height + 6);
  }
  return {
    title,
    description: picture.length < data.states ? remark : "",
    details: fewEnoughToReadOut(describeStates(picture, setting)),
    height(width) {
      const height = TALLEST[width < NARROW ? "narrow" : "wide"];
      const fit = fitPaths(picture, setting, { width, height });
      return fit ? textHeight(width) + Math.ceil(Math.min(fit.neededHeight, height)) : tooLong.height(width);
    },
    draw(pen, size) {
      const { width } = size;
      const room = { width, height: size.height - textHeight(width) };
      const fit = fitPaths(picture, setting, room);
      if (!fit) return tooLong.draw(pen, size);
      drawPaper(pen, setting, size);
      drawHeading(pen, setting, { y: 0, width }, heading, remark);
      const drawing = pathsDrawing(fit, setting.theme, marked?.states);
      paintIn(pen, { ...room, x: 0, y: HEADING_HEIGHT - 4 }, drawing, fit.scale);
      if (fit.style.shows === "all") castIn(width).draw(pen, HEADING_HEIGHT + room.height);
    },
  };
}
