import { INKS } from "../../canvas/inks.js";

/** @import { Box } from "../../canvas/maths.js" */
/** @import { Theme, Thumbnails } from "../../canvas/scene.js" */
/** @import { PathNode, PathsLayout } from "./paths-layout.js" */

/** Below this scale a thumbnail is drawn as a plain block. */
const DETAIL_SCALE = 0.25;

/**
 * Draws the shortest solutions, with one of them picked out.
 * @param {PathsLayout} layout
 * @param {{ scene: Thumbnails, theme: Theme, chosen: string[], current?: string }} look
 * @returns {(context: CanvasRenderingContext2D, visible: Box, scale: number) => void}
 */
export function pathsPainter({ layers, vertical, bounds }, { scene, theme, chosen, current }) {
  const inks = INKS[theme];
  // A longer solution is not in the picture, and would only highlight unconnected parts of it.
  const shown = chosen.length === layers.length ? chosen : [];
  const successors = new Map(shown.map((state, step) => [state, chosen[step + 1]]));
  const { width, height } = scene.thumbnail;

  /** @type {(path: Path2D, from: PathNode, to: PathNode) => void} */
  function link(path, from, to) {
    const [dx, dy] = vertical ? [0, height / 2] : [width / 2, 0];
    const [x1, y1, x2, y2] = [from.x + dx, from.y + dy, to.x - dx, to.y - dy];
    const [midX, midY] = [(x1 + x2) / 2, (y1 + y2) / 2];
    path.moveTo(x1, y1);
    if (vertical) path.bezierCurveTo(x1, midY, x2, midY, x2, y2);
    else path.bezierCurveTo(midX, y1, midX, y2, x2, y2);
  }

  /** @type {(context: CanvasRenderingContext2D, node: PathNode, scale: number) => void} */
  function drawNode(context, { x, y, state }, scale) {
    context.save();
    context.translate(x - width / 2, y - height / 2);
    if (successors.has(state)) {
      const ring = state === current ? 5 : 2;
      context.beginPath();
      context.roundRect(-ring, -ring, width + 2 * ring, height + 2 * ring, 7 + ring);
      context.fillStyle = state === current ? inks.amber : inks.accent;
      context.fill();
    }
    context.fillStyle = inks.line;
    if (scale < DETAIL_SCALE) context.fillRect(0, 0, width, height);
    else scene.drawThumbnail(context, state, theme);
    context.restore();
  }

  /** @type {(context: CanvasRenderingContext2D, near: PathNode[][], visible: Box) => void} */
  function drawRuler(context, near, visible) {
    // The step numbers stay in view, over whatever has been panned under them.
    const edge = vertical ? Math.max(bounds.x, visible.x) : Math.max(bounds.y, visible.y);
    context.fillStyle = `${inks.card}dd`;
    if (vertical) context.fillRect(edge, visible.y, 28, visible.height);
    else context.fillRect(visible.x, edge, visible.width, 18);
    Object.assign(context, {
      font: "13px system-ui,sans-serif",
      fillStyle: inks.soft,
      textAlign: "center",
      textBaseline: "middle",
    });
    for (const [{ x, y, step }] of near)
      context.fillText(`${step}`, vertical ? edge + 15 : x, vertical ? y : edge + 10);
  }

  return (context, visible, scale) => {
    const [from, length, along] = vertical
      ? [visible.y, visible.height, /** @type {const} */ ("y")]
      : [visible.x, visible.width, /** @type {const} */ ("x")];
    const margin = 2 * width + 50;
    const near = layers.filter(
      ([node]) => node[along] > from - margin && node[along] < from + length + margin,
    );
    const nodes = near.flat();
    const [plain, taken] = [new Path2D(), new Path2D()];
    for (const node of nodes) {
      for (const next of node.next)
        link(successors.get(node.state) === next.state ? taken : plain, node, next);
    }
    Object.assign(context, { strokeStyle: inks.line, lineWidth: 2 }).stroke(plain);
    Object.assign(context, { strokeStyle: inks.accent, lineWidth: Math.max(4, 1.5 / scale) }).stroke(taken);
    for (const node of nodes) drawNode(context, node, scale);
    if (scale >= DETAIL_SCALE) drawRuler(context, near, visible);
  };
}
