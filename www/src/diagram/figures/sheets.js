// Pictures for files alone, which are as large as their content.
import { INKS } from "../../canvas/inks.js";
import { paintIn } from "../fit.js";
import { castEntries, legendIn } from "../legend.js";
import { pathsDrawing, spreadPaths } from "../paths.js";
import { drawHeading, drawPaper, HEADING_HEIGHT, stringsOf, titleOf, wordLineName } from "./common.js";
import { mappedPaths, wordPaths } from "./paths.js";
import { solutionImage } from "./solution.js";

/** @import { Setting } from "../../session/setting.js" */
/** @import { FigureKinds } from "./data.js" */

/** @typedef {{ title: string, size: import("../../canvas/maths.js").Size, draw(pen: import("../../canvas/pen.js").Pen): void }} Sheet */

const STEP_WIDTH = 360;
const GAP = 10;
const LEAST_WIDTH = 420;
const MAP_SIZE = { width: 1500, height: 750 };
/** A longer picture reads better down a post than across it. */
const MOST_STEPS_ACROSS = 13;

/** @type {(line: import("../../types.js").Line, named: import("./data.js").LineName, setting: Setting) => Sheet} a picture of each step */
export function stepsSheet(line, named, setting) {
  const images = line.states.map((_, position) => solutionImage({ line, position }, setting));
  const each = { width: STEP_WIDTH, height: images[0].height(STEP_WIDTH) };
  const columns = Math.min(images.length, images.length <= 30 ? 3 : 5);
  const [across, down] = [each.width + GAP, each.height + GAP];
  const size = {
    width: columns * across + GAP,
    height: Math.ceil(images.length / columns) * down + HEADING_HEIGHT,
  };
  const heading = wordLineName(named, setting);
  return {
    title: stringsOf(setting).pair(titleOf(setting), heading),
    size,
    draw(pen) {
      pen.rect(0, 0, size.width, size.height, INKS[setting.theme].paper);
      drawHeading(pen, setting, { y: 0, width: size.width }, heading);
      images.forEach((image, step) => {
        const corner = {
          x: GAP + (step % columns) * across,
          y: HEADING_HEIGHT + Math.floor(step / columns) * down,
        };
        pen.within({ ...corner, ...each }, 12, () => image.draw(pen, each));
      });
    },
  };
}

/** @type {(data: FigureKinds["paths"], setting: Setting) => Sheet} */
export function pathsSheet(data, setting) {
  const { picture, moves, marked } = data;
  const { heading, title, remark } = wordPaths(data, setting);
  if (!Array.isArray(picture)) {
    const image = mappedPaths(data, picture, setting);
    return { title, size: MAP_SIZE, draw: (pen) => image.draw(pen, MAP_SIZE) };
  }
  const placed = spreadPaths(picture, setting, moves >= MOST_STEPS_ACROSS, setting.writesStates);
  const box = {
    x: 0,
    y: HEADING_HEIGHT,
    width: Math.max(placed.bounds.width, LEAST_WIDTH),
    height: placed.bounds.height,
  };
  const cast = legendIn(castEntries(setting), box.width, setting);
  const size = { width: box.width, height: box.y + box.height + cast.height + GAP };
  return {
    title,
    size,
    draw(pen) {
      drawPaper(pen, setting, size);
      drawHeading(pen, setting, { y: 0, width: size.width }, heading, remark);
      paintIn(pen, box, pathsDrawing(placed, setting.theme, marked?.states), 1);
      cast.draw(pen, box.y + box.height);
    },
  };
}
