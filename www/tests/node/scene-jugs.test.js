import assert from "node:assert/strict";
import { test } from "node:test";
import { onLattice } from "../../src/puzzles/jugs/graph-layout.js";
import { createScene } from "../../src/puzzles/jugs/scene/index.js";
import { marksOf } from "../../src/puzzles/jugs/scene/jug.js";
import { JUG_WIDTH, layOut } from "../../src/puzzles/jugs/scene/layout.js";
import { poseJugs } from "../../src/puzzles/jugs/scene/motion.js";
import {
  assertApart,
  assertInside,
  assertTappable,
  COLLAPSED_BOXES,
  TIGHT_BOXES,
  tapTarget,
  WIDTHS,
} from "./scene-checks.js";

const BOOK = { sizes: [8, 5, 3], goal: [4, 4, 0], tap: false };
const TAP = { sizes: [3, 5], goal: 4, tap: true };
const FIVE = { sizes: [1000, 1, 50, 999, 300], goal: 7, tap: true };
const PHONE = { width: 338, height: 240 };
const MOVES = [
  [BOOK, "8,0,0", "1>2", "3,5,0"],
  [BOOK, "3,5,0", "2>1", "8,0,0"],
  [TAP, "0,2", "0>2", "0,5"],
  [TAP, "3,2", "1>0", "0,2"],
];

/** The gesture that the last of these taps makes. */
const tap = (puzzle, state, ...ids) =>
  ids.reduce(({ selection }, id) => tapTarget(createScene(puzzle), id, state, { selection }), {});

test("the targets are apart, tappable and inside any box", () => {
  for (const puzzle of [BOOK, TAP, FIVE]) {
    const scene = createScene(puzzle);
    for (const box of [...TIGHT_BOXES, ...WIDTHS.map((width) => ({ width, height: scene.height(width) }))]) {
      const targets = scene.targets({ ...box, state: `${puzzle.sizes}`, play: { options: [] } });
      assert.equal(targets.length, puzzle.sizes.length + 2 * puzzle.tap);
      assertInside(targets, box);
      assertApart(targets);
      assertTappable(targets);
    }
  }
  for (const box of COLLAPSED_BOXES) assert.ok(layOut(FIVE, box).depths.every(Number.isFinite));
});

test("two taps make a pour, and the tap and the drain may come first or second", () => {
  assert.deepEqual(tap(BOOK, "8,0,0", "jug-1", "jug-3"), { move: "1>3" });
  assert.deepEqual(tap(BOOK, "8,0,0", "jug-1", "jug-1"), {});
  assert.deepEqual(tap(BOOK, "8,0,0", "jug-3"), { move: "3>2" });
  for (const [place, move] of Object.entries({ tap: "0>2", drain: "2>0" })) {
    assert.deepEqual(tap(TAP, "0,0", place, "jug-2"), { move });
    assert.deepEqual(tap(TAP, "0,0", "jug-2", place), { move });
  }
  assert.deepEqual(tap(TAP, "0,0", "tap", "drain", "jug-1"), { move: "1>0" });
  assert.deepEqual(tap(TAP, "0,0", "drain", "tap", "jug-1"), { move: "0>1" });
});

test("a pour starts and ends as the states at rest look, and water flows in between", () => {
  for (const [puzzle, state, move, next] of MOVES) {
    const layout = layOut(puzzle, PHONE);
    const look = (frame) =>
      poseJugs(layout, frame).poses.map(({ x, y, side, tilt, level, handle }) =>
        [x - (side * JUG_WIDTH * layout.scale) / 2, y, tilt, level, handle].map((value) => value.toFixed(6)),
      );
    assert.deepEqual(look({ state, move, progress: 0 }), look({ state }));
    assert.deepEqual(look({ state, move, progress: 1 }), look({ state: next }));
    assert.equal(poseJugs(layout, { state, move, progress: 0.5 }).stream.flow, 1);
  }
});

test("a jug's marks never crowd, and end at its size", () => {
  assert.deepEqual(marksOf(8, 100, 10), [1, 2, 3, 4, 5, 6, 7, 8]);
  assert.deepEqual(marksOf(11, 40, 10), [5, 11]);
  assert.deepEqual(marksOf(997, 60, 10), [200, 400, 600, 800, 997]);
  assert.deepEqual(marksOf(1, 5, 10), [1]);
});

test("on the lattice a line bends outwards only to miss a state", () => {
  const states = ["8,0,0", "6,2,0", "3,5,0", "3,2,3"].map((state) => ({ state }));
  const [{ places, bendOf, key }] = onLattice({ states }, BOOK, {
    words: { key: "{0} by {1}" },
    card: createScene(BOOK).thumbnail,
  });
  assert.equal(key, "2 by 3");
  assert.ok(bendOf(places[0], places[2]).y > places[1].y + places[1].height);
  assert.deepEqual(bendOf(places[2], places[0]), bendOf(places[0], places[2]));
  assert.equal(bendOf(places[2], places[3]), undefined);
  assert.deepEqual(onLattice({ states }, { ...BOOK, tap: true }, {}), []);
});
