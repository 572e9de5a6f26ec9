// What the scenes with a boat do alike.
/** @import { Pen } from "../pen.js" */
/** @import { Frame, Gesture, Scene, Target } from "../scene.js" */
import { isUnsafe } from "./motion.js";

const MISHAP_MS = 3400;
/** The row button is drawn small, and takes taps around it too. */
const ROW_MARGIN = 7;

/**
 * `draw` and `targets` work in the layout's units. The row button is added to the targets.
 * @template {import("./layout.js").Ground} L
 * @param {(frame: Frame) => L} layOut
 * @param {(pen: Pen, layout: L, frame: Frame) => void} draw
 * @param {(layout: L, frame: Frame) => Target[]} targets
 * @returns {Pick<Scene, "moveMs" | "mishapMs" | "draw" | "targets">}
 */
export const crossingScene = (layOut, draw, targets) => ({
  moveMs: 1900,
  mishapMs: (reason) => (isUnsafe(reason) ? MISHAP_MS : undefined),
  draw(pen, frame) {
    const layout = layOut(frame);
    pen.at(0, 0, layout.scale, () => draw(pen, layout, frame));
  },
  targets(frame) {
    if (!frame.play) return [];
    const layout = layOut(frame);
    const { scale, button } = layout;
    const row = {
      x: button.x - 2 * ROW_MARGIN,
      y: button.y - ROW_MARGIN,
      width: button.width + 4 * ROW_MARGIN,
      height: button.height + 2 * ROW_MARGIN,
    };
    /** @type {Target["pushes"]} */
    const pushes = { right: frame.state.endsWith("L") ? 1 : -1, id: "row" };
    return [...targets(layout, frame), { id: "row", role: "row", detail: {}, ...row }].map((target) => ({
      ...target,
      ...(target.role === "unboard" && { pushes }),
      x: target.x * scale,
      y: target.y * scale,
      width: target.width * scale,
      height: target.height * scale,
    }));
  },
});

/**
 * What a tap that changes the load means. One too many goes to the core as a move, so that it can say why not.
 * @type {(load: string, heads: number, seats: number) => Gesture}
 */
export const loadGesture = (load, heads, seats) =>
  heads > seats ? { move: load } : heads > 0 ? { selection: load } : {};
