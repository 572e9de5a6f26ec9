/** @import { Frame, Gesture, Scene } from "../../canvas/scene.js" */

/**
 * What dragging one target means: a tap on it and, if that picks it up, a tap where it was dropped.
 * @type {(scene: Scene, frame: Frame, from: string, right: number, onto?: string) => Gesture}
 */
export function dragGesture(scene, frame, from, right, onto) {
  /** @type {(selection?: string) => Frame} */
  const holding = (selection) => ({ ...frame, play: { options: [], ...frame.play, selection } });
  /** @type {(id: string | undefined, within: Frame) => import("../../canvas/scene.js").Target | undefined} */
  const find = (id, within) => scene.targets(within).find((target) => target.id === id);
  // Whatever was picked up before is put down.
  const start = scene.targets(frame).some(({ pressed }) => pressed) ? holding() : frame;
  const source = find(from, start);
  const pushed =
    source?.pushes && source.pushes.right * right > 0 ? find(source.pushes.id, start) : undefined;
  const first = source ? scene.tap(pushed ?? source, start) : { selection: frame.play?.selection };
  if ("move" in first) return first;
  const held = holding(first.selection);
  const destination = from !== onto && find(from, held)?.pressed && find(onto, held);
  return destination ? scene.tap(destination, held) : first;
}
