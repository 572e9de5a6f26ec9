import { freshContext } from "../../../canvas/context.js";
import { INKS } from "../../../canvas/inks.js";
import { statesDrawn } from "../../../session/solution-browser.js";
import { lineImage } from "../../figure/solution.js";
import { pathsPainter } from "../../solutions/paths-drawing.js";
import { layOutPaths } from "../../solutions/paths-layout.js";
import { subjectOf } from "./subject.js";

/** @import { FigureImage, Size } from "../../figure/figure.js" */
/** @import { Maker } from "./index.js" */

/** Up to this many pixels, a picture is drawn at twice its size. */
const SHARP_PIXELS = 1_500_000;
/** Safari's largest canvas. */
const MAX_PIXELS = 16_000_000;
const MAX_SIDE = 16_000;
const STEP_WIDTH = 360;
const GAP = 10;
const HEADING = 36;
/** A longer picture reads better down a post than across it. */
const MAX_STEPS_ACROSS = 13;

/** @type {(size: Size, draw: (context: CanvasRenderingContext2D) => void) => Promise<Blob>} */
function png(size, draw) {
  const { width, height } = size;
  const density = Math.min(
    width * height > SHARP_PIXELS ? 1 : 2,
    Math.sqrt(MAX_PIXELS / width / height),
    MAX_SIDE / Math.max(width, height),
  );
  const canvas = document.createElement("canvas");
  draw(freshContext(canvas, size, density));
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("no PNG")))),
  );
}

/** @type {(context: CanvasRenderingContext2D, sheet: Size, heading: string, background: string, ink: string) => void} */
function drawSheet(context, { width, height }, heading, background, ink) {
  context.fillStyle = background;
  context.fillRect(0, 0, width, height);
  context.font = "600 15px system-ui,sans-serif";
  context.fillStyle = ink;
  context.fillText(heading, 14, 24, width - 28);
}

/** @type {(image: FigureImage, size: Size) => Promise<Blob>} */
export const imagePng = (image, size) => png(size, (context) => image.draw(context, size));

/** @type {Maker} */
export function stripPng(panel) {
  const { line, title } = subjectOf(panel);
  const moves = line.moves.length;
  const size = { width: STEP_WIDTH, height: lineImage(panel, line, 0).height(STEP_WIDTH) };
  const columns = Math.min(moves + 1, moves < 30 ? 3 : 5);
  const [across, down] = [size.width + GAP, size.height + GAP];
  const sheet = { width: columns * across + GAP, height: Math.ceil((moves + 1) / columns) * down + HEADING };
  const { paper, ink } = INKS[panel.theme];
  return png(sheet, (context) => {
    drawSheet(context, sheet, title, paper, ink);
    for (let step = 0; step <= moves; step++) {
      context.save();
      context.translate(GAP + (step % columns) * across, HEADING + Math.floor(step / columns) * down);
      context.beginPath();
      context.roundRect(0, 0, size.width, size.height, 12);
      context.clip();
      lineImage(panel, line, step).draw(context, size);
      context.restore();
    }
  });
}

/** @type {Maker} */
export function pathsPng(panel) {
  const { parts, theme, t } = panel;
  const { line, title } = subjectOf(panel);
  const { scene } = parts.context;
  const graph = /** @type {import("../../../types.js").PathGraph} */ (parts.browser.graph);
  const layout = layOutPaths(graph, scene.thumbnail, graph.layers.length > MAX_STEPS_ACROSS);
  const { bounds } = layout;
  const shown = statesDrawn(graph);
  const heading = shown < graph.states ? t.solutions.pathsPart(shown, graph.states) : t.solutions.paths;
  const sheet = { width: Math.max(bounds.width, 340), height: bounds.height + HEADING };
  const isMarked = graph.layers.every((layer, step) =>
    layer.some(({ state }) => state === line.states[step]),
  );
  const { card, ink } = INKS[theme];
  return png(sheet, (context) => {
    drawSheet(context, sheet, isMarked ? `${heading} · ${title}` : heading, card, ink);
    context.translate((sheet.width - bounds.width) / 2 - bounds.x, HEADING - bounds.y);
    pathsPainter(layout, { scene, theme, chosen: isMarked ? line.states : [] })(context, bounds, 1);
  });
}
