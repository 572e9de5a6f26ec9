import assert from "node:assert/strict";
import test from "node:test";
import { range } from "../../src/canvas/maths.js";
import { createScene } from "../../src/puzzles/ferry/scene/index.js";
import { assertApart, assertInside, assertTappable, TIGHT_BOXES, tapTarget, WIDTHS } from "./scene-checks.js";

const ferry = (count, boat, story) => ({
  story,
  passengers: range(count).map(String),
  boat,
  rowers: [],
  rules: [],
});

test("everyone on the boat's bank has a target of their own, ashore or aboard", () => {
  for (const puzzle of [
    ferry(4, 2, "any"),
    ferry(8, 2, "any"),
    ferry(1, 1),
    ferry(7, 3),
    ferry(16, 2),
    ferry(16, 16),
  ]) {
    const scene = createScene(puzzle);
    const { length } = puzzle.passengers;
    const boxes = WIDTHS.map((width) => ({ width, height: scene.height(width) }));
    for (const box of [...boxes, ...TIGHT_BOXES]) {
      for (const [bank, aboard] of [
        ["L", 0],
        ["R", 0],
        ["R", Math.min(puzzle.boat, length)],
      ]) {
        const play = {
          options: [],
          selection: `${range(aboard).map((passenger) => passenger + 1)}` || undefined,
        };
        const targets = scene.targets({ ...box, state: `${bank.repeat(length)},${bank}`, play });
        assert.equal(targets.length, length + 1);
        assertInside(targets, box);
        assertApart(targets);
        if (boxes.includes(box) && box.width >= 336 && length <= 8) assertTappable(targets);
      }
    }
  }
});

test("taps fill the boat in any order, and one too many goes to the core", () => {
  const tap = (id, selection) => tapTarget(createScene(ferry(4, 2)), id, "LLLL,L", { selection });
  assert.deepEqual(tap("passenger-1", "3"), { selection: "1,3" });
  assert.deepEqual(tap("passenger-3", "3"), {});
  assert.deepEqual(tap("passenger-2", "1,3"), { move: "1,2,3" });
  assert.deepEqual(tap("row", "1,3"), { move: "1,3" });
});

test("on a phone, a story's passengers are easy to tap in the boat", () => {
  for (const [count, least] of [
    [4, 44],
    [8, 36],
  ]) {
    const scene = createScene(ferry(count, 2, "any"));
    for (const [bank, selection] of [
      ["L", "1"],
      ["L", "1,3"],
      ["R", "1,3"],
    ]) {
      const frame = { width: 336, height: scene.height(336), state: `${bank.repeat(count)},${bank}` };
      const aboard = scene
        .targets({ ...frame, play: { options: [], selection } })
        .filter(({ role }) => role === "unboard");
      const sizes = aboard.flatMap(({ width, height }) => [width, height]);
      assert.ok(sizes.length > 0 && Math.min(...sizes) >= least, `${count}: ${sizes}`);
    }
  }
});
