// The examples do what their names say, and a graph of one's own takes their place smoothly.
import assert from "node:assert/strict";
import { test } from "node:test";
import init, { Search, solve } from "../../dist/solver.js";
import { MISLEADING, ROMANIA } from "../../src/puzzles/custom/examples.js";
import { followedIn, typeEdges } from "../../src/puzzles/custom/form/follow.js";
import { exampleOf, puzzleFrom } from "../../src/session/fields.js";
import { openPage, puzzleNamed, settled } from "./page.js";

await init();

const puzzleOf = (fields) => puzzleFrom(puzzleNamed("custom"), exampleOf(puzzleNamed("custom"), fields));

/** Up to its first solution. */
function run(fields, algorithm) {
  const search = new Search(puzzleOf(fields), algorithm);
  const events = search.step(10_000);
  search.free();
  const found = events.findIndex(({ kind }) => kind === "solution");
  const order = events.slice(0, found).filter(({ kind }) => kind === "expanded");
  return { path: events[found].path.join(" "), order: order.map(({ state }) => state).join("") };
}

test("on the six nodes any two algorithms differ in what they expand or in what they find", () => {
  const runs = ["dfs", "bfs", "greedy", "ucs", "astar", "iddfs", "bidirectional"].map((name) =>
    run({}, name),
  );
  assert.equal(new Set(runs.map(({ order, path }) => `${order} ${path}`)).size, 7);
  assert.deepEqual(
    runs.slice(0, 5).map(({ path }) => path),
    ["S A B D C G", "S A C G", "S B D G", "S A C D G", "S A C D G"],
  );
});

test("the bad estimate alone misleads A*", () => {
  assert.equal(run(MISLEADING, "astar").path, "S B D G");
  assert.equal(run({ ...MISLEADING, h: MISLEADING.h.replace("A 9", "A 4") }, "astar").path, "S A C G");
  assert.equal(solve(puzzleOf(MISLEADING)).cost, 5);
});

test("Romania is searched as in the book", () => {
  assert.equal(solve(puzzleOf(ROMANIA)).cost, 418);
  assert.equal(run(ROMANIA, "astar").path, "Arad Sibiu Rimnicu Vilcea Pitesti Bucharest");
  assert.equal(run(ROMANIA, "greedy").path, "Arad Sibiu Fagaras Bucharest");
});

async function enter({ session, editor }, edges, how = {}) {
  await typeEdges(session, editor, edges, how);
  await settled();
  const { start, goal, h } = editor.fields;
  return [start, goal, h, session.fault?.code];
}

test("pasted edges take over the example's start, goal and estimates, which then stay", async () => {
  const page = await openPage("puzzle=custom");
  const sheet = "From\tTo\tCost\nHome\tBus stop\t5\nBus stop\tSchool, east\t4";
  const expected = ["Home", '["School, east"]', "", undefined];
  assert.deepEqual(await enter(page, sheet, { isPaste: true }), expected);
  assert.deepEqual(Object.keys(followedIn(page.editor)).sort(), ["goal", "h", "start"]);
  assert.deepEqual(await enter(page, `${sheet}\nHome\tShop\t1`), expected);
});

test("a graph that is typed from nothing is drawn at each line, until its goal is chosen", async () => {
  const page = await openPage("puzzle=custom");
  assert.deepEqual(await enter(page, "a - b"), ["a", "b", "", undefined]);
  assert.deepEqual(await enter(page, "a - b\nb - c"), ["a", "c", "", undefined]);
  await page.type({ goal: "b" });
  assert.deepEqual(await enter(page, "a - b\nb - c\nc - d"), ["a", "b", "", undefined]);
});

test("what the user typed, and an example that is only edited, are left alone", async () => {
  const page = await openPage("puzzle=custom");
  const { edges, h } = page.editor.fields;
  assert.deepEqual(await enter(page, `${edges}\nG - H 1`), ["S", "G", h, undefined]);
  await page.type({ start: "A", goal: "D", h: "A 1" });
  assert.deepEqual(await enter(page, edges.replaceAll("D", "E")), ["A", "D", "A 1", "unknown-state"]);
});

const TOWN = { edges: "Home - Park 2\nPark - School 7", start: "Home", goal: "School, Park", h: "Home 5" };
const openTown = () => openPage(`${new URLSearchParams({ puzzle: "custom", ...TOWN })}`);

test("another graph takes over the start, goal and estimates that it lacks, and Undo brings the old graph back", async () => {
  for (const steps of [["S - A\nA - G"], ["", "S - A\nA - G"], ["S", "S - A", "S - A\nA - G"]]) {
    const page = await openTown();
    const { editor } = page;
    const before = editor.fields;
    let entered;
    for (const edges of steps)
      entered = await enter(page, edges, { isPaste: steps.length < 3 && edges !== "" });
    assert.deepEqual(entered, ["S", "G", "", undefined]);
    assert.deepEqual(Object.keys(followedIn(editor)).sort(), ["goal", "h", "start"]);
    editor.undo();
    assert.deepEqual([editor.fields, editor.canUndo], [before, false]);
  }
});

test("another graph keeps the start, goals and estimates that it has", async () => {
  const page = await openTown();
  const edges = "School - Shop 1\nShop - Home 1\nShop - Park 1";
  assert.deepEqual(await enter(page, edges, { isPaste: true }), [TOWN.start, TOWN.goal, TOWN.h, undefined]);
  assert.deepEqual([followedIn(page.editor), page.editor.canUndo], [{}, false]);
});

test("an example's edges that are cut and pasted back have their estimates again", async () => {
  const { session, editor } = await openPage("puzzle=custom&start=S&goal=G&edges=S+G");
  editor.replace(exampleOf(editor.definition));
  const before = editor.fields;
  await typeEdges(session, editor, "", {});
  assert.equal(editor.fields.h, "");
  await typeEdges(session, editor, before.edges, { isPaste: true });
  assert.deepEqual([editor.fields, followedIn(editor)], [before, {}]);
});

test("the rules explain h where a graph has estimates", async () => {
  const rulesOf = async (query) => {
    const { words, puzzle } = (await openPage(`start=S&goal=G&edges=S+G${query}`)).session.setting;
    return words.rules(puzzle);
  };
  assert.equal(await rulesOf(""), "Get from S to G.");
  assert.equal(await rulesOf("&h=S+1"), "Get from S to G. h is an estimate of the cost still to go.");
});
