// What stands on a map: its start and goals, the pin, and the cursor.
import { INKS } from "../../canvas/inks.js";
import { clamp } from "../../canvas/maths.js";
import { oval } from "../../canvas/pen.js";
import { textWidth } from "../../canvas/text.js";
import { mapStrings } from "../../i18n/map/index.js";
import { around, paintBadge, paintCursor, TEXT_SIZE } from "../paint.js";
import { MAP_INKS } from "./inks.js";
import { slotsOf } from "./projection.js";

/** @import { Point } from "../../canvas/maths.js" */
/** @import { Pen } from "../../canvas/pen.js" */
/** @import { Projection } from "./projection.js" */
/** @import { MapScene } from "./scene.js" */

/** @type {(pen: Pen, scene: MapScene, projection: Projection, point: Point, text: string, drop: number) => void} below the point, and inside the box */
function paintLabel(pen, { setting }, { size }, { x, y }, text, drop) {
  const inks = INKS[setting.theme];
  const width = textWidth(text, { size: TEXT_SIZE, isBold: true }) + 8;
  if (x < 0 || x > size.width) return;
  const at = { x: clamp(x, width / 2, size.width - width / 2), y: y + drop };
  if (at.y > size.height - 7 && y < size.height) at.y = y - drop;
  pen.card(around({ ...at, width, height: 15 }), 7, `${inks.card}d9`);
  pen.text(text, at.x, at.y, TEXT_SIZE, inks.ink);
}

/** @type {(pen: Pen, scene: MapScene, projection: Projection) => void} a goal that is not on the map stands off its coast */
export function paintEnds(pen, scene, projection) {
  const { atlas, setting, isBare } = scene;
  const [inks, { land, coast }] = [INKS[setting.theme], MAP_INKS[setting.theme]];
  const strings = mapStrings.in(setting.language);
  const scale = isBare ? 0.55 : 1;
  /** @type {(point: Point, isCard: boolean, isGoal: boolean, name?: string) => void} */
  const mark = (point, isCard, isGoal, name) => {
    if (name && !isBare)
      paintLabel(pen, scene, projection, point, name, 12 + (isCard ? projection.card.height / 2 : 7));
    if (isCard) return;
    pen.at(point.x, point.y, scale, () => {
      pen.dot(0, 0, isGoal ? 9.5 : 7.5, inks.card);
      if (isGoal) paintBadge(pen, inks, "star");
      else pen.dot(0, 0, 5.5, inks.ink);
    });
  };
  mark(projection.pointOf(0), projection.isCard(0), false, strings.start);
  const named = atlas.ends.length === 1 ? strings.goal : undefined;
  for (const goal of atlas.ends) mark(projection.pointOf(goal), projection.isCard(goal), true, named);
  if (atlas.ends.length) return;
  const apart = { x: projection.xOf(slotsOf(atlas) - 0.5) - 4 * scale, y: projection.middle };
  if (atlas.data.isComplete) {
    pen.at(apart.x, apart.y, scale, () => pen.fill(oval(0, 0, 15, 13), land, coast, 1.2));
    mark(apart, false, true, strings.goal);
  } else
    for (const step of [0, 1, 2]) pen.dot(apart.x + (10 - 7 * step) * scale, apart.y, 2 * scale, inks.soft);
}

/** @type {(pen: Pen, scene: MapScene, projection: Projection, state: number) => void} */
export function paintPin(pen, { setting }, projection, state) {
  if (projection.isCard(state)) return;
  const { accent, card } = INKS[setting.theme];
  const { x, y } = projection.pointOf(state);
  pen.dot(x, y, 13, `${accent}38`);
  pen.dot(x, y, 7.5, accent);
  pen.dot(x, y, 3.5, card);
}

/** @type {(pen: Pen, scene: MapScene, projection: Projection, state: number) => void} a dot shows its card beside it */
export function paintPointed(pen, { atlas, setting: { theme }, thumbnails }, projection, state) {
  const [inks, point, { size }] = [INKS[theme], projection.pointOf(state), projection];
  const isCard = projection.isCard(state);
  paintCursor(pen, inks, { ...point, ...(isCard ? projection.card : { width: 2, height: 2 }) });
  if (isCard) return;
  const { width, height } = thumbnails.thumbnail;
  const x = clamp(point.x - width / 2, 4, size.width - width - 4);
  const y = point.y - height - 16 < 4 ? point.y + 16 : point.y - height - 16;
  pen.card({ x: x - 3, y: y - 3, width: width + 6, height: height + 6 }, 9, inks.card, inks.line);
  pen.at(x, y, 1, () => thumbnails.drawThumbnail(pen, atlas.texts[state], theme));
}
