import assert from "node:assert/strict";
import test from "node:test";
import { range } from "../../src/canvas/maths.js";
import { writeBoard } from "../../src/puzzles/tiles/notation.js";
import { createScene } from "../../src/puzzles/tiles/scene/index.js";
import { layOut } from "../../src/puzzles/tiles/scene/layout.js";
import { assertApart, assertInside, assertTappable, TIGHT_BOXES, WIDTHS } from "./scene-checks.js";

test("a board of any shape fits beside its goal, with a target for each cell", () => {
  for (const [rows, columns] of [2, 3, 4].flatMap((rows) => [2, 3, 4].map((columns) => [rows, columns]))) {
    const board = { rows, columns, cells: range(rows * columns) };
    const state = writeBoard(board);
    const scene = createScene({ start: state, goal: state });
    for (const box of [...WIDTHS.map((width) => ({ width, height: scene.height(width) })), ...TIGHT_BOXES]) {
      const targets = scene.targets({ ...box, state, play: { options: [] } });
      const { tray, goal } = layOut(board, box);
      assert.equal(targets.length, rows * columns);
      assertInside([tray, goal], box);
      assertApart([tray, goal]);
      assertApart(targets);
      assertTappable(targets);
    }
  }
});
