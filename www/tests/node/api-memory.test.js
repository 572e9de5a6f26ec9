// Wasm memory never shrinks, so its size is the most that was ever in use.
import assert from "node:assert/strict";
import test, { mock } from "node:test";
import init, { Search, Solutions, Solver, solve, step } from "../../dist/solver.js";

const instantiate = mock.method(WebAssembly, "instantiate");
await init();
// Node instantiates modules of its own too.
const modules = await Promise.all(instantiate.mock.calls.map((call) => call.result));
const { exports } = modules.find(({ instance }) => instance?.exports.solve).instance;
const usedMiB = () => exports.memory.buffer.byteLength / 2 ** 20;

// JavaScript values that the wasm holds on to are kept in a table.
const tables = Object.values(exports).filter((item) => item instanceof WebAssembly.Table);
const footprint = () => [usedMiB(), ...tables.map((table) => table.length)];

const frogs = { kind: "frogs", start: "WWWWW*BBBBB", goal: "BBBBB*WWWWW" };
const river = { kind: "river", monks: 30, monsters: 20, boat: 3 };

function useEverything() {
  assert.deepEqual([solve(frogs).moves, solve(river).moves], [24, 49]);
  assert.throws(() => step(frogs, "W".repeat(2000), "1>2"), { code: "bad-state" });
  const objects = [new Solver(river), new Solutions(frogs), new Search(frogs, "bfs")];
  objects[0].advance(0);
  objects[1].page(1, 3);
  objects[2].step(20);
  for (const object of objects) object.free();
}

test("a thousand rounds need no more memory than the first fifty", () => {
  for (let round = 0; round < 50; round++) useEverything();
  const settled = footprint();
  for (let round = 0; round < 1000; round++) useEverything();
  assert.deepEqual(footprint(), settled);
});

test("huge text is refused before it is copied in", () => {
  const before = usedMiB();
  assert.throws(() => solve({ ...frogs, start: "W".repeat(2 ** 25) }), { code: "too-much-text" });
  assert.equal(usedMiB(), before);
});

test("a search that fills its memory budget ends bounded, within it", () => {
  const before = usedMiB();
  const [white, black] = ["W", "B"].map((frog) => frog.repeat(31));
  const swap = { kind: "frogs", start: `${white}*${black}`, goal: `${black}*${white}` };
  assert.equal(solve(swap, { timeMs: Infinity, memoryMiB: 2 }).status, "bounded");
  assert.ok(usedMiB() - before <= 2 + 1, `grew by ${usedMiB() - before} MiB`);
});

test("a page of very long solutions ends early", () => {
  const before = usedMiB();
  const swap = { kind: "frogs", start: "WWWWWWW*BBBBBBB", goal: "BBBBBBB*WWWWWWW" };
  const { paths, next } = new Solutions(swap, "loop-free").page(1, 1000, Infinity);
  assert.ok(paths.length > 0 && paths.length < 10);
  assert.equal(next, String(paths.length + 1));
  assert.ok(usedMiB() - before < 32);
});

test("a count that runs out of memory is done", () => {
  const swap = { kind: "frogs", start: "WWWWWWWWWW*BBBBBBBBBB", goal: "BBBBBBBBBB*WWWWWWWWWW" };
  const solutions = new Solutions(swap, "loop-free", { memoryMiB: 4 });
  const { exact, done } = solutions.count(Infinity);
  solutions.free();
  assert.deepEqual({ exact, done }, { exact: false, done: true });
});
