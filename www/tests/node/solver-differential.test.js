// The frog solvers, in the full wasm module and the small one, against plain breadth-first search.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { seeded } from "../seeded.js";
import { smallModule } from "../small-module.js";

const site = await import("../../dist/solver.js");
await site.default();

function neighbours(row, reach) {
  const found = [];
  for (let to = row.indexOf("*"); to >= 0; to = row.indexOf("*", to + 1)) {
    for (const way of [-1, 1]) {
      for (let from = to + way; Math.abs(from - to) <= reach && (row[from] ?? "*") !== "*"; from += way) {
        const [a, b] = [Math.min(from, to), Math.max(from, to)];
        found.push(row.slice(0, a) + row[b] + row.slice(a + 1, b) + row[a] + row.slice(b + 1));
      }
    }
  }
  return found;
}

/** Every row that can reach the goal, nearest first, with its distance and its shortest solutions. */
function breadthFirst(goal, reach) {
  const known = new Map([[goal, { moves: 0, ways: 1n }]]);
  for (const [row, { moves, ways }] of known) {
    for (const next of neighbours(row, reach)) {
      if (!known.has(next)) known.set(next, { moves: moves + 1, ways: 0n });
      if (known.get(next).moves === moves + 1) known.get(next).ways += ways;
    }
  }
  return [...known];
}

function assertLegal(path, { start, goal, reach }) {
  assert.deepEqual([path[0], path.at(-1)], [start, goal]);
  for (let jump = 1; jump < path.length; jump++) {
    assert.ok(neighbours(path[jump - 1], reach).includes(path[jump]), `jump ${jump} from ${start}`);
  }
}

function assertAgrees({ solve, Solutions }, puzzle, { moves, ways }) {
  const answer = solve(puzzle, { timeMs: Infinity });
  assert.deepEqual([answer.status, answer.moves, answer.path.length - 1], ["solved", moves, moves]);
  assertLegal(answer.path, puzzle);
  const solutions = new Solutions(puzzle);
  assert.deepEqual(solutions.count(Infinity), { count: String(ways), exact: true, done: true });
  solutions.free();
}

function shuffled(row, below) {
  const cups = [...row];
  return Array.from(row, () => cups.splice(below(cups.length), 1)[0]).join("");
}

const short = ["WWW*BBB", "*WBWBBWB", "WB*RWB", "W*BW*B"].flatMap((goal) =>
  [1, 2, 3, 4, 5].map((reach) => ({ goal, reach, rows: breadthFirst(goal, reach) })),
);
const longer = [
  ["WWWWWWW*BBBBBBB", 3],
  ["*WWWWWWWBBBBBB", 2],
  ["WWWWWWBBBBBBB*", 5],
  ["WWWWWWWWWWWWWWWWWWWW*BBB", 3],
  ["WWWBBB*RRR", 3],
  ["WWWW**BBBB*", 4],
].map(([goal, reach]) => ({ goal, reach, rows: breadthFirst(goal, reach) }));

for (const [name, api] of Object.entries({ full: site, small: smallModule("frogs") })) {
  describe(name, () => {
    test("every start of some short rows", () => {
      for (const { goal, reach, rows } of short) {
        for (const [start, truth] of rows) assertAgrees(api, { kind: "frogs", start, goal, reach }, truth);
      }
    });

    test("the farthest starts of longer rows, and a sample of the others", () => {
      const { pick } = seeded(1);
      for (const { goal, reach, rows } of longer) {
        const sample = [...rows.slice(-3), ...Array.from({ length: 15 }, () => pick(rows))];
        for (const [start, truth] of sample) assertAgrees(api, { kind: "frogs", start, goal, reach }, truth);
      }
    });
  });
}

test("64 cups have a legal solution and bounds that only tighten", () => {
  const { below } = seeded(2);
  for (const [frogs, empty, reach] of [
    ["WB", 1, 3],
    ["WBRGYP", 1, 2],
    ["WBR", 9, 5],
  ]) {
    const row = "*".repeat(empty).padEnd(64, frogs);
    const puzzle = { kind: "frogs", start: shuffled(row, below), goal: shuffled(row, below), reach };
    const solver = new site.Solver(puzzle);
    // A slice of no time is one instalment of work, however busy the machine is.
    const after = (slices) => {
      for (let slice = 0; slice < slices; slice++) solver.advance(0);
      return solver.best();
    };
    const early = after(20);
    let late = early;
    for (let round = 0; round < 20 && late.moves === early.moves; round++) late = after(50);
    solver.free();
    for (const { path } of [early, late]) assertLegal(path, puzzle);
    assert.ok(0 < early.lowerBound && early.lowerBound <= late.lowerBound);
    assert.ok(late.lowerBound <= late.moves && late.moves < early.moves);
  }
});
