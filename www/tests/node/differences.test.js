import assert from "node:assert/strict";
import { test } from "node:test";
import { movesThatDiffer } from "../../src/views/solutions/differences.js";
import { seeded } from "../seeded.js";

const rows = (...texts) => {
  const lines = texts.map((text) => ({ moves: [...text] }));
  return lines.map(({ moves }, index) =>
    movesThatDiffer(lines, index)
      .map((step) => moves[step] ?? "…")
      .join(""),
  );
};

test("what all the solutions share is left out, unless they are short", () => {
  assert.deepEqual(rows("abxxxxxxxab", "abxxxxxxxcd", "cdxxxxxxxab"), ["ab…ab", "ab…cd", "cd…ab"]);
  assert.deepEqual(rows("axb", "axc"), ["axb", "axc"]);
  assert.deepEqual(rows("abcdefgh"), ["abcdef…"]);
});

test("a row shows the move at which it parts from each of the others", () => {
  const { below, pick } = seeded(5);
  for (let round = 0; round < 300; round++) {
    const moves = Array.from({ length: 40 }, () => pick([..."abc"]));
    const forks = [below(40), below(40), below(40)];
    const lines = [
      { moves },
      ...forks.map((fork, line) => ({ moves: moves.map((move, step) => (step < fork ? move : `${line}`)) })),
    ];
    const shown = movesThatDiffer(lines, 0).filter((step) => step !== undefined);
    assert.ok(shown.length <= 6 && forks.every((fork) => shown.includes(fork)), `${forks}: ${shown}`);
  }
});
