// Whatever the API is given, it answers or throws a coded error, and the next call works.
import assert from "node:assert/strict";
import test from "node:test";
import init, { Search, Solutions, Solver, solve, step } from "../../dist/solver.js";

const frogs = { kind: "frogs", start: "*WWBB", goal: "WWBB*" };
const river = { kind: "river" };

test("a call before init", async () => {
  assert.throws(() => solve(frogs), { code: "not-loaded" });
  assert.throws(() => new Solver(frogs), { code: "not-loaded" });
  await Promise.all([init(), init()]);
  assert.equal(solve(frogs).moves, 2);
});

async function assertRefuses(code, call, values) {
  await init();
  for (const [index, value] of values.entries()) {
    assert.throws(() => call(value), { name: "Error", code }, `${call} with value ${index}`);
    assert.equal(solve(frogs).moves, 2);
  }
}

const NOT_DATA = [null, true, {}, [], [3], Symbol(), () => 3, new Date(0)];
const NOT_TEXT = [...NOT_DATA, 3, NaN, 3n, ["*WWBB"], Object("*WWBB")];
const NOT_WHOLE = [...NOT_DATA, NaN, -1, 2.5, Infinity, -Infinity, 1e300];
const NOT_SMALL_WHOLE = [...NOT_WHOLE, "3x", "", 3n, 2 ** 31, 2 ** 32 + 3, 2 ** 53];
const MEGABYTE = "W".repeat(2 ** 20);

const TAKES_PUZZLE = [
  (puzzle) => solve(puzzle),
  (puzzle) => step(puzzle, "3,3,L", "1,1"),
  (puzzle) => new Solver(puzzle),
  (puzzle) => new Solutions(puzzle),
  (puzzle) => new Search(puzzle, "bfs"),
];

test("something that is not a puzzle", async () => {
  const unreadable = {
    get kind() {
      throw new Error("unreadable");
    },
  };
  const kinds = [...NOT_TEXT, "toads", MEGABYTE].map((kind) => ({ kind }));
  for (const call of TAKES_PUZZLE) {
    await assertRefuses("bad-argument", call, [...NOT_TEXT, undefined, "river", unreadable, ...kinds]);
  }
});

test("numbers that are not small whole numbers", async () => {
  for (const call of [
    (monks) => solve({ ...river, monks }),
    (monsters) => solve({ ...river, monsters }),
    (boat) => solve({ ...river, boat }),
    (reach) => solve({ ...frogs, reach }),
    (memoryMiB) => solve(river, { memoryMiB }),
    (size) => new Solutions(river).page(1, size),
    (maxSteps) => new Search(river, "bfs", { maxSteps }),
    (steps) => new Search(river, "bfs").step(steps),
  ]) {
    await assertRefuses("out-of-range", call, NOT_SMALL_WHOLE);
  }
});

test("a puzzle's numbers may be typed", async () => {
  await init();
  assert.equal(solve({ ...river, boat: "３" }).moves, 5);
  assert.equal(solve({ kind: "jugs", sizes: ["3", "5"], goal: "4", tap: true }).moves, 6);
});

test("an unknown field or option is named, with the nearest that is known", async () => {
  await init();
  for (const [call, field, nearest] of [
    [() => solve({ kind: "tiles", start: "283164705", target: "123804765" }), "target", "goal"],
    ...TAKES_PUZZLE.map((take) => [() => take({ ...river, boats: 3 }), "boats", "boat"]),
    [() => solve(river, { timeMS: 5 }), "timeMS", "timeMs"],
    [() => new Solver(river, { timeMs: 5 }), "timeMs", "memoryMiB"],
    [() => new Solutions(river, "shortest", { memory: 5 }), "memory", "memoryMiB"],
    [() => new Search(river, "bfs", { steps: 5 }), "steps", "maxSteps"],
  ]) {
    const message = new RegExp(`"${field}".*"${nearest}"`);
    assert.throws(call, { code: "bad-argument", field, nearest, message });
  }
  assert.equal(solve({ ...river, goal: undefined }, { maxSteps: undefined }).moves, 11);
});

test("times that are not times", async () => {
  for (const call of [
    (timeMs) => solve(river, { timeMs }),
    (ms) => new Solver(river).advance(ms),
    (ms) => new Solutions(river).count(ms),
    (ms) => new Solutions(river).get(1, ms),
  ]) {
    await assertRefuses("bad-argument", call, [...NOT_DATA, NaN, -1, "5", 5n]);
  }
});

test("solution numbers that name no solution", async () => {
  const numbers = [
    ...NOT_WHOLE,
    undefined,
    0,
    -1n,
    2 ** 53,
    "",
    "1e3",
    "9".repeat(10001),
    1n << 40000n,
    MEGABYTE,
  ];
  await assertRefuses("bad-argument", (number) => new Solutions(river).get(number), numbers);
});

test("options of the wrong type", async () => {
  await assertRefuses("bad-argument", (checkBoat) => solve({ ...river, checkBoat }), [0, 1, "false", null]);
  await assertRefuses("bad-argument", (budget) => solve(river, budget), [1000, "fast", null, true]);
  for (const call of [
    (set) => new Solutions(river, set),
    (algorithm) => new Search(river, algorithm),
    (estimate) => new Search(river, "astar", { estimate }),
  ]) {
    await assertRefuses("bad-argument", call, [...NOT_TEXT, "", "all", MEGABYTE]);
  }
});

test("text that is not text, or is a megabyte long", async () => {
  for (const call of [
    (start) => solve({ ...frogs, start }),
    (goal) => solve({ ...frogs, goal }),
    (state) => step(frogs, state, "2>1"),
    (move) => step(river, "3,3,L", move),
  ]) {
    await assertRefuses("bad-argument", call, NOT_TEXT);
    await assertRefuses("too-much-text", call, [MEGABYTE, "白".repeat(2 ** 20)]);
  }
  await assertRefuses("unknown-symbol", (start) => solve({ ...frogs, start }), ["*WW\ud800B", "*WW\0B"]);
});

test("states and moves from another puzzle", async () => {
  await assertRefuses("bad-state", (state) => step(river, state, "1,1"), ["*WWBB", "4,4,L", "1,2,L", ""]);
  await assertRefuses("bad-state", (state) => step(frogs, state, "2>1"), ["3,3,L", "*WB", "*WWWB", ""]);
  await assertRefuses("bad-move", (move) => step(river, "3,3,L", move), ["2>1", "-1,0", "1e9,0", ""]);
  await assertRefuses("bad-move", (move) => step(frogs, "*WWBB", move), ["1,1", `${2 ** 32 + 2}>1`, ""]);
});

test("use after free", async () => {
  await init();
  const [solver, solutions, search] = [new Solver(river), new Solutions(river), new Search(river, "dfs")];
  const savedMethod = solver.best.bind(solver);
  for (const object of [solver, solutions, search, solver]) object.free();
  await assertRefuses("freed", (use) => use(), [
    () => solver.advance(1),
    savedMethod,
    () => solutions.count(),
    () => solutions.get(1),
    () => search.step(),
    () => search.finished,
  ]);
});
