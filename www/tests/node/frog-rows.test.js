import assert from "node:assert/strict";
import { test } from "node:test";
import { randomRows } from "../../src/puzzles/frogs/form/random.js";
import { arrangements, cycled, exchanged, lengthened, shortened } from "../../src/puzzles/frogs/form/rows.js";
import { seeded } from "../seeded.js";

const frogsOf = (row) => [...row].sort().join("");

test("no run of taps leaves the rows with different frogs", () => {
  const { pick, below } = seeded(3);
  let rows = { start: "WR*B", goal: "B*WR" };
  for (let tap = 0; tap < 2000; tap++) {
    const cup = () => below(rows.start.length);
    rows = pick([
      () => cycled(rows, cup()),
      () => ({ ...rows, goal: exchanged(rows.goal, cup(), cup()) }),
      () => lengthened(rows),
      () => (rows.start.length > 2 ? shortened(rows) : rows),
    ])();
    assert.equal(frogsOf(rows.start), frogsOf(rows.goal));
  }
});

test("a random puzzle has the size asked for and is not yet solved", () => {
  for (const cups of [3, 4, 15, 64]) {
    const { start, goal } = randomRows(cups);
    assert.deepEqual([start.length, start.split("*").length, frogsOf(goal)], [cups, 2, frogsOf(start)]);
    assert.notEqual(start, goal);
  }
});

test("arrangements are counted", () => {
  assert.deepEqual(["*", "*WWBB", "WWWWWWW*BBBBBBB", "RGY*"].map(arrangements), [1, 30, 51_480, 24]);
});
