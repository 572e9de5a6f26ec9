import assert from "node:assert/strict";

export const WIDTHS = [280, 304, 336, 412, 520, 660, 760, 1200];
export const TIGHT_BOXES = [
  { width: 280, height: 150 },
  { width: 320, height: 180 },
  { width: 1200, height: 150 },
  { width: 280, height: 700 },
];

export const COLLAPSED_BOXES = [
  { width: 0, height: 0 },
  { width: 760, height: 0 },
  { width: 0, height: 300 },
];

const ROUNDING = 1e-6;

export function assertInside(boxes, outer) {
  for (const box of boxes) {
    const margins = [box.x, box.y, outer.width - box.x - box.width, outer.height - box.y - box.height];
    assert.ok(
      Math.min(...margins) > -ROUNDING,
      `${JSON.stringify(box)} leaves ${outer.width}×${outer.height}`,
    );
  }
}

export function assertApart(boxes) {
  boxes.forEach((a, index) => {
    for (const b of boxes.slice(0, index)) {
      const gaps = [a.x - b.x - b.width, b.x - a.x - a.width, a.y - b.y - b.height, b.y - a.y - a.height];
      if (Math.max(...gaps) < -ROUNDING) assert.fail(`${JSON.stringify(a)} overlaps ${JSON.stringify(b)}`);
    }
  });
}

/** WCAG 2.2's minimum target size. */
export function assertTappable(boxes) {
  for (const box of boxes) {
    assert.ok(Math.min(box.width, box.height) >= 24, `${JSON.stringify(box)} is too small`);
  }
}

/** What a tap on the target with this id means. */
export function tapTarget(scene, id, state, play) {
  const frame = { width: 760, height: 300, state, play: { options: [], ...play } };
  const target = scene.targets(frame).find((target) => target.id === id);
  return scene.tap(target, frame);
}
