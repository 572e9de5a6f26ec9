import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import init, { Search } from "../../dist/solver.js";

await init();

const BOOK = { kind: "river", monks: 3, monsters: 3, boat: 2 };
const SAMPLE = { kind: "frogs", start: "WWW*BBB", goal: "BBB*WWW" };
const OPTIMAL = ["bfs", "bidirectional", "iddfs", "astar"];
const ALGORITHMS = ["dfs", "greedy", ...OPTIMAL];

const referenceLines = (name) =>
  readFileSync(new URL(`../../../reference/${name}`, import.meta.url), "utf8")
    .trim()
    .split("\n");

function trace(puzzle, algorithm, options) {
  const search = new Search(puzzle, algorithm, options);
  const events = search.step(100_000);
  const result = { events, counters: search.counters(), finished: search.finished };
  search.free();
  return result;
}

test("depth-first search gives the book's solutions in order", () => {
  const { events, finished } = trace(BOOK, "dfs");
  const found = events.filter(({ kind }) => kind === "solution").map(({ path }) => path.join(" "));
  assert.deepEqual(found, referenceLines("river-3-3-2.txt"));
  assert.equal(events.at(-1).kind, "exhausted");
  assert.equal(finished, true);
});

test("single steps equal one long step", () => {
  for (const puzzle of [BOOK, SAMPLE]) {
    for (const algorithm of ALGORITHMS) {
      const { events } = trace(puzzle, algorithm, { maxSteps: 400 });
      const search = new Search(puzzle, algorithm, { maxSteps: 400 });
      const singly = [];
      while (!search.finished) singly.push(...search.step());
      assert.deepEqual(singly, events, `${puzzle.kind} ${algorithm}`);
      assert.deepEqual(search.step(5), []);
      search.free();
    }
  }
});

test("the optimal algorithms match the small rivers in the reference table", () => {
  const rows = referenceLines("river.tsv")
    .slice(1)
    .map((line) => line.split("\t"))
    .filter(([monks, monsters]) => Number(monks) + Number(monsters) <= 8);
  assert.ok(rows.length >= 10);
  for (const [monks, monsters, boat, checked, moves] of rows) {
    const puzzle = {
      kind: "river",
      monks: +monks,
      monsters: +monsters,
      boat: +boat,
      checkBoat: checked === "yes",
    };
    for (const algorithm of OPTIMAL) {
      const { counters, finished } = trace(puzzle, algorithm);
      assert.ok(finished);
      assert.equal(`${counters.moves ?? "-"}`, moves, `${algorithm} ${JSON.stringify(puzzle)}`);
    }
  }
});

test("the counters count the events", () => {
  const { events, counters } = trace(BOOK, "bfs");
  const count = (wanted) => events.filter(({ kind }) => kind === wanted).length;
  const { peakFrontier, ...rest } = counters;
  assert.ok(peakFrontier >= 3);
  assert.deepEqual(rest, {
    steps: events.length,
    expanded: count("expanded"),
    generated: count("generated"),
    unsafeMoves: count("unsafe"),
    repeats: count("repeat"),
    solutions: 1,
    moves: 11,
    states: 15,
    frontier: 0,
  });
});

test("the strong estimate spares A* some work", () => {
  const row = { kind: "frogs", start: "WWBB*WBWB", goal: "BWB*WBBWW" };
  const [simple, strong] = ["simple", "strong"].map((estimate) => trace(row, "astar", { estimate }).counters);
  assert.equal(strong.moves, simple.moves);
  assert.ok(strong.expanded < simple.expanded);
});

test("each budget ends a search with an event that says so", () => {
  const { events } = trace(SAMPLE, "dfs", { maxSteps: 50 });
  assert.deepEqual([events.length, events.at(-1).kind], [50, "out-of-steps"]);

  const swap = { kind: "frogs", start: "WWWWWWWWWW*BBBBBBBBBB", goal: "BBBBBBBBBB*WWWWWWWWWW" };
  assert.equal(trace(swap, "bfs", { memoryMiB: 1 }).events.at(-1).kind, "out-of-memory");
});

const NOT_COUNTS = [
  0,
  -1,
  1.5,
  Number.NaN,
  Infinity,
  2 ** 32 + 1,
  1e300,
  "3",
  null,
  true,
  3n,
  {},
  [],
  Symbol(),
];

test("a bad number of steps is a coded error, and loses no step", () => {
  const search = new Search(BOOK, "dfs");
  const { events } = trace(BOOK, "dfs");
  for (const [index, n] of [...NOT_COUNTS, 100_001].entries()) {
    assert.throws(() => search.step(n), { name: "Error", code: "out-of-range", field: "n" }, String(n));
    assert.deepEqual(search.step(1), [events[index]]);
  }
  search.free();
});

test("bad arguments are a coded error, and the next search works", () => {
  const cases = [
    ...[undefined, null, 3, "river", [], {}].map((puzzle) => [[puzzle, "bfs"], "bad-argument", "puzzle"]),
    ...[undefined, null, 1, "", "a-star", {}].map((name) => [[BOOK, name], "bad-argument", "algorithm"]),
    ...[null, 7, "strong"].map((options) => [[BOOK, "astar", options], "bad-argument", "options"]),
    ...[null, 1, "gap"].map((estimate) => [[BOOK, "astar", { estimate }], "bad-argument", "estimate"]),
    ...["maxSteps", "memoryMiB"].flatMap((field) =>
      NOT_COUNTS.map((value) => [[BOOK, "bfs", { [field]: value }], "out-of-range", field]),
    ),
    ...[-1, Number.NaN, 1e9, "3x"].map((monks) => [[{ ...BOOK, monks }, "bfs"], "out-of-range", "monks"]),
  ];
  for (const [args, code, field] of cases) {
    assert.throws(() => new Search(...args), { name: "Error", code, field });
    assert.equal(trace(BOOK, "bfs").counters.moves, 11);
  }
  assert.throws(() => new Search({ ...SAMPLE, goal: "WB*" }, "bfs"), { code: "length-mismatch" });
});
