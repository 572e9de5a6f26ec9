import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import init, { Search } from "../../dist/solver.js";

await init();

const read = (path) => readFileSync(new URL(`../../../${path}`, import.meta.url), "utf8");
const manual = read("docs/search.md");
const BOOK = { kind: "river", monks: 3, monsters: 3, boat: 2 };

test("the manual's example prints the book's solutions", () => {
  const examples = [...manual.matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code);
  assert.equal(examples.length, 1);
  const printed = execFileSync(process.execPath, ["--input-type=module", "--eval", examples[0]], {
    cwd: new URL("../../dist/", import.meta.url),
    encoding: "utf8",
  });
  assert.equal(printed, read("reference/river-3-3-2.txt"));
});

test("the manual's trace is what breadth-first search does", () => {
  const rows = manual.match(/^\| \d \| .*$/gm).map((row) =>
    row
      .split("|")
      .slice(2, -1)
      .map((cell) => cell.trim().replaceAll("`", "") || null),
  );
  const search = new Search(BOOK, "bfs");
  assert.deepEqual(
    rows,
    search.step(9).map(({ kind, from, move, state }) => [kind, from, move, state]),
  );
  search.free();
});

test("the manual names every field of an event, and every counter", () => {
  const search = new Search(BOOK, "bfs");
  const names = Object.keys({ ...search.step()[0], ...search.counters() });
  search.free();
  assert.deepEqual(
    names.filter((name) => !manual.includes(`\`${name}\``)),
    [],
  );
});
