import assert from "node:assert/strict";
import { test } from "node:test";
import { createScene } from "../../src/puzzles/frogs/scene/index.js";
import { layOut } from "../../src/puzzles/frogs/scene/layout.js";
import { alongRow, leadingFrog } from "../../src/puzzles/frogs/scene/motion.js";
import {
  assertApart,
  assertInside,
  assertTappable,
  COLLAPSED_BOXES,
  TIGHT_BOXES,
  tapTarget,
  WIDTHS,
} from "./scene-checks.js";

const ROWS = Array.from({ length: 64 }, (_, frogs) => "*".padEnd(frogs + 1, "WB"));

const tapCup = (cup, state, play) => tapTarget(createScene({ goal: state }), `cup-${cup}`, state, play);

test("at the preferred height every cup has its own tappable target", () => {
  for (const state of ROWS) {
    const scene = createScene({ goal: state });
    for (const width of WIDTHS) {
      const frame = { width, height: scene.height(width), state, play: { options: [] } };
      const targets = scene.targets(frame);
      assert.deepEqual(
        targets.map(({ detail }) => detail),
        [...state].map((symbol, index) => ({ cup: index + 1, symbol })),
      );
      assertInside(targets, frame);
      assertApart(targets);
      assertTappable(targets);
    }
  }
});

test("the cups and the goal row fit a tight box", () => {
  for (const state of ROWS) {
    for (const box of TIGHT_BOXES) {
      const targets = createScene({ goal: state }).targets({ ...box, state, play: { options: [] } });
      const boxes = [...targets, layOut(state.length, box).goal];
      assertInside(boxes, box);
      assertApart(boxes);
    }
  }
});

test("a contest row keeps to one line on a desktop", () => {
  assert.equal(layOut(15, { width: 760, height: 300 }).lines, 1);
});

test("there is nothing to tap while watching", () => {
  assert.deepEqual(createScene({ goal: "W*" }).targets({ width: 760, height: 300, state: "*W" }), []);
});

test("a frog with one move makes it", () => {
  assert.deepEqual(tapCup(3, "*WWBB", { options: ["2>1", "3>1", "4>1"] }), { move: "3>1" });
});

test("a frog with several moves is lifted, then lands or is put down", () => {
  const [state, options] = ["*W*B", ["2>1", "2>3", "4>3"]];
  const { selection } = tapCup(2, state, { options });
  assert.equal(selection, "2");
  assert.deepEqual(tapCup(3, state, { options, selection }), { move: "2>3" });
  assert.deepEqual(tapCup(2, state, { options, selection }), {});
  assert.deepEqual(tapCup(4, state, { options, selection }), { move: "4>3" });
});

test("a stuck frog tries the nearest empty cup", () => {
  const play = { options: [] };
  assert.deepEqual(tapCup(5, "*WWBB", play), { move: "5>1" });
  assert.deepEqual(tapCup(1, "WWBB*", play), { move: "1>5" });
  assert.deepEqual(tapCup(3, "*WWWBB*", play), { move: "3>1" });
  assert.deepEqual(tapCup(5, "*WWWBB*", play), { move: "5>7" });
});

test("an empty cup alone does nothing", () => {
  assert.deepEqual(tapCup(1, "*W", { options: ["2>1"] }), {});
});

test("a leap starts and ends at rest, also across a wrap", () => {
  const layout = layOut(15, { width: 336, height: 220 });
  assert.notEqual(layout.cup(9).line, layout.cup(7).line);
  const at = (progress) => leadingFrog(layout, { state: "WWWWWWW*BBBBBBB", move: "10>8", progress });
  for (const [progress, cup] of [
    [0, 9],
    [1, 7],
  ]) {
    const { along, rise, turn, legs, squash, lookX, mood } = at(progress);
    assert.equal(along, alongRow(layout, cup));
    assert.deepEqual([rise, turn, legs, squash, lookX].map(Math.abs), [0, 0, 0, 0, 0]);
    assert.equal(mood, "calm");
  }
  assert.ok(at(0.5).rise > 60);
});

test("thumbnails stay as small as leaves each frog 9 px", () => {
  for (const goal of ROWS) {
    const { thumbnail, leastScale } = createScene({ goal });
    const { width, height } = thumbnail;
    assert.ok((width * leastScale) / Math.ceil(goal.length / Math.ceil(goal.length / 16)) >= 9);
    assert.ok(width <= 168 && height <= 56, `${goal.length} cups: ${width} by ${height}`);
  }
});

test("a collapsed box still has a scale to divide by", () => {
  for (const box of COLLAPSED_BOXES) assert.ok(layOut(64, box).scale > 0);
});
