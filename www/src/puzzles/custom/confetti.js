import { drawConfetti } from "../../canvas/scenery.js";
import { joyOf } from "../plain/scene.js";
import { isGoal } from "./table.js";

/**
 * A search withholds it from all but a cheapest solution.
 * @param {import("../../canvas/pen.js").Pen} pen
 * @param {import("../../canvas/scene.js").Frame & { withholdsJoy?: boolean }} frame
 * @param {import("./definition.js").Table} table
 */
export function celebrate(pen, frame, table) {
  const joy = joyOf(frame, (name) => !frame.withholdsJoy && isGoal(table, name));
  drawConfetti(pen, frame.width, frame.height * 0.12, joy);
}
