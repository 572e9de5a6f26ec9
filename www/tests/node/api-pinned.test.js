// Calls that every later release must answer in the same way. Results may gain fields. Only add here.
import assert from "node:assert/strict";
import test from "node:test";
import * as api from "../../dist/solver.js";

const { Search, Solutions, Solver, solve, step } = api;
await api.default();

const frogs = { kind: "frogs", start: "*WWBB", goal: "WWBB*" };
const river = { kind: "river", monks: 3, monsters: 3, boat: 2 };

function assertHas(actual, expected) {
  assert.deepEqual(Object.fromEntries(Object.keys(expected).map((key) => [key, actual[key]])), expected);
}

test("nothing else is exported", () => {
  assert.deepEqual(Object.keys(api), ["Search", "Solutions", "Solver", "default", "solve", "step"]);
});

test("solve", () => {
  const solved = { status: "solved", moves: 2, lowerBound: 2, path: ["*WWBB", "WW*BB", "WWBB*"] };
  assertHas(solve(frogs), solved);
  assertHas(solve({ ...frogs, reach: 3 }, { timeMs: 10000, memoryMiB: 256 }), solved);
  assertHas(solve({ kind: "river" }), { status: "solved", moves: 11 });
  assertHas(solve({ kind: "frogs", start: "W*B", goal: "B*W", reach: 1 }), {
    status: "unsolvable",
    moves: null,
    lowerBound: null,
    path: [],
    reachable: "3",
  });
  const [white, black] = ["W", "B"].map((frog) => frog.repeat(31));
  const swap = { kind: "frogs", start: `${white}*${black}`, goal: `${black}*${white}` };
  assertHas(solve(swap, { timeMs: 0 }), { status: "bounded" });
});

test("step", () => {
  assertHas(step(river, "3,3,L", "0,2"), { ok: true, state: "3,1,R" });
  assertHas(step(frogs, "*WWBB", "4>1"), { ok: true, state: "BWW*B" });
  assertHas(step({ ...river, boat: 3, checkBoat: false }, "3,3,L", "0,3"), { ok: true, state: "3,0,R" });
  const refused = step(river, "3,3,L", "1,0");
  assert.equal(refused.ok, false);
  assertHas(refused.reason, { code: "monks-outnumbered", place: "left", monks: 2, monsters: 3 });
  assertHas(step(frogs, "*WWBB", "5>1").reason, { code: "too-far", reach: 3 });
});

test("errors", () => {
  assert.throws(() => solve({ ...frogs, goal: "WWXB*" }), Error);
  assert.throws(() => solve({ ...frogs, goal: "WWXB*" }), {
    code: "unknown-symbol",
    row: 2,
    cup: 3,
    symbol: "X",
  });
  assert.throws(() => solve({ ...river, boat: 21 }), {
    code: "out-of-range",
    field: "boat",
    min: 1,
    max: 20,
  });
  assert.throws(() => solve({ kind: "toads" }), { code: "bad-argument", field: "puzzle" });
});

test("Solver", () => {
  const solver = new Solver(river, { memoryMiB: 16 });
  assert.ok(solver instanceof Solver);
  assertHas(solver.best(), { status: "bounded", moves: null, path: [] });
  assert.equal(solver.advance(Infinity), true);
  assertHas(solver.best(), { status: "solved", moves: 11, lowerBound: 11 });
  solver.free();
});

test("Solutions", () => {
  const shortest = new Solutions({ ...river, monks: 30, monsters: 20, boat: 3 });
  assertHas(shortest.count(), { count: "141203739190461248", exact: true, done: true });
  assert.equal(shortest.get(141203739190461248n).length, 50);
  assert.deepEqual(shortest.get("7"), shortest.get(7));
  assert.equal(shortest.get("141203739190461249"), null);
  assertHas(shortest.page(2, 2), { paths: [shortest.get(2), shortest.get(3)], next: "4" });
  shortest.free();

  const loopFree = new Solutions({ kind: "frogs", start: "WWW*BBB", goal: "BBB*WWW" }, "loop-free", {
    memoryMiB: 16,
  });
  assertHas(loopFree.count(0), { exact: false, done: false });
  assert.equal(loopFree.get("999999999999", 0), undefined);
  loopFree.free();
});

test("Search", () => {
  for (const algorithm of ["bfs", "bidirectional", "iddfs", "astar"]) {
    const search = new Search(river, algorithm, { estimate: "strong", maxSteps: 100000, memoryMiB: 16 });
    assertHas(search.step()[0], { kind: "started", state: "3,3,L", depth: 0 });
    assert.equal(search.step(100000).find((event) => event.kind === "solution").path.length, 12);
    assert.equal(search.finished, true);
    search.free();
  }
  const depthFirst = new Search(river, "dfs");
  assert.equal(depthFirst.step(1000).at(-1).kind, "exhausted");
  assertHas(depthFirst.counters(), { solutions: 4, moves: 11 });
  assert.equal(new Search(frogs, "greedy", { maxSteps: 1 }).step(9).at(-1).kind, "out-of-steps");
});

test("jugs", () => {
  const jugs = { kind: "jugs", sizes: [8, 5, 3], start: [8, 0, 0], goal: [4, 4, 0], tap: false };
  assert.deepEqual(solve({ kind: "jugs" }), solve(jugs));
  assert.equal(solve({ kind: "jugs", sizes: "4, 3", goal: "2, ?", tap: true }).moves, 6);
  assertHas(step(jugs, "8,0,0", "1>2"), { ok: true, state: "3,5,0" });
  assertHas(step(jugs, "8,0,0", "2>1").reason, { code: "jug-empty", jug: 2 });
  assert.equal(new Search(jugs, "bidirectional").step(9).at(-1).kind, "not-reversible");
  for (const [fields, error] of [
    [{ goal: [4, 4, 4] }, { code: "does-not-fit", field: "goal", jug: 3, amount: 4, size: 3 }],
    [{ goal: 9 }, { code: "does-not-fit", field: "goal", jug: null, amount: 9, size: 8 }],
    [{ goal: [4] }, { code: "amount-count", field: "goal", amounts: 1, jugs: 3 }],
    [{ sizes: [8] }, { code: "jug-count", jugs: 1, min: 2, max: 5 }],
    [{ sizes: [8, 5, 0] }, { code: "out-of-range", field: "sizes", min: 1, max: 1000 }],
    [{ start: [8, 0.5, 0] }, { code: "bad-argument", field: "start" }],
  ]) {
    assert.throws(() => solve({ ...jugs, ...fields }), error);
  }
});

test("tiles", () => {
  const tiles = { kind: "tiles", start: "2,8,3/1,6,4/7,0,5", goal: "1,2,3/8,0,4/7,6,5" };
  assert.equal(solve(tiles).moves, 5);
  assert.equal(solve({ kind: "tiles", start: "8,6,7/2,5,4/3,0,1" }).moves, 31);
  assertHas(step(tiles, tiles.start, "6"), { ok: true, state: "2,8,3/1,0,4/7,6,5" });
});

test("the ferry", () => {
  const stories = { "wolf-goat-cabbage": 7, "jealous-couples": 11, family: 17, "heavy-parents": 9 };
  for (const [story, moves] of Object.entries(stories))
    assert.equal(solve({ kind: "ferry", story }).moves, moves);
  assertHas(step({ kind: "ferry" }, "LLLL,L", "1,3"), { ok: true, state: "RLRL,R" });
  const rules = [{ who: "fox", harms: ["hen"], unless: ["Ann"] }];
  assert.equal(solve({ kind: "ferry", passengers: ["Ann", "fox", "hen"], rowers: ["Ann"], rules }).moves, 3);
  assert.equal(
    solve({ kind: "ferry", passengers: ["A", "B", "C"], weights: [1, 1, 2], load: 2, boat: 3 }).moves,
    5,
  );
});

test("one-way frogs, and other starts", () => {
  assert.equal(solve({ kind: "frogs", start: "WWW*BBB", goal: "BBB*WWW", reach: 2, oneWay: true }).moves, 15);
  assert.equal(solve({ kind: "river", from: "2,2,R" }).moves, 10);
  assert.equal(solve({ kind: "ferry", from: "RLRL,R" }).moves, 6);
});

test("a puzzle of your own", () => {
  const typed = {
    kind: "custom",
    edges: "S - A 1; A -> G 1.5; S G 4",
    start: "S",
    goal: "G",
    h: "A 9",
    directed: true,
  };
  assertHas(solve(typed), { status: "solved", moves: 2, cost: 2.5, lowerBound: 2.5, path: ["S", "A", "G"] });
  assert.equal(new Solutions(typed, "loop-free").count().count, "2");
  assert.deepEqual(new Search(typed, "ucs").step(99).at(-1).path, ["S", "A", "G"]);
  assert.deepEqual(new Search(typed, "astar").step(99).at(-1).path, ["S", "G"]);
  const edges = [{ from: "x", to: "y", cost: 2, label: "swim" }];
  const listed = { kind: "custom", edges, start: "x", goal: ["y"], h: { x: 1 }, show: { x: ["."] } };
  assertHas(step(listed, "x", "swim"), { ok: true, state: "y" });
  assertHas(step(listed, "x", "y").reason, { code: "no-such-move" });
  assert.throws(() => solve({ ...listed, start: "z" }), { code: "unknown-state", field: "start", name: "z" });
});

test("an unknown name is refused", () => {
  assert.throws(() => solve({ kind: "river", boats: 3 }), {
    code: "bad-argument",
    field: "boats",
    nearest: "boat",
  });
});
