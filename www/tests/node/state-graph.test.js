import assert from "node:assert/strict";
import test from "node:test";
import { graphPicture, treePicture } from "../../src/diagram/search-picture.js";
import { openPage } from "./page.js";

async function searchAt(query) {
  const { parts, setting } = (await openPage(`view=search&picture=graph&${query}`)).session;
  return { search: { ...parts.search.run, graph: parts.recorder.graph }, setting };
}

/** The links drawn while the search is at a state. */
async function links(query, current) {
  const { search, setting } = await searchAt(query);
  const { drawing } = graphPicture(
    { ...search, moment: { ...search.moment, path: [current] } },
    setting,
    false,
  );
  return drawing.links.map(({ from, to, isOneWay }) => `${from.state} ${isOneWay ? "→" : "—"} ${to.state}`);
}

test("a move that can be undone is one line, and any other an arrow", async () => {
  const drawn = await links("puzzle=jugs", "8,0,0");
  assert.deepEqual(
    drawn.filter((link) => link.includes("8,0,0") && /3,5,0|4,4,0/.test(link)),
    ["8,0,0 — 3,5,0", "4,4,0 → 8,0,0"],
  );
  assert.ok((await links("puzzle=river", "3,3,L")).every((link) => link.includes("—")));
});

test("a dense graph draws one-way moves back from the current state alone", async () => {
  const puzzle = "sizes=24,13,11,5&goal=8,8,8,0";
  const hasReturn = async (current) => (await links(puzzle, current)).includes("8,8,8,0 → 16,0,8,0");
  assert.deepEqual([await hasReturn("24,0,0,0"), await hasReturn("8,8,8,0")], [false, true]);
});

test("a search that visits few of the states has its own scale, and its solution is marked", async () => {
  const { search, setting } = await searchAt(
    "puzzle=tiles&start=724506831&goal=012345678&algorithm=astar&estimate=strong&step=99999",
  );
  const [[overGraph], [alone]] = [graphPicture, treePicture].map(
    (make) => make(search, setting, false).totals,
  );
  assert.deepEqual([overGraph.nodes, overGraph.all], [alone.nodes, search.graph.totals]);
  assert.deepEqual([alone.solvedAt, alone.all, alone.most], [26, undefined, Math.max(...alone.nodes)]);
});
