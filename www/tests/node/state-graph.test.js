import assert from "node:assert/strict";
import test from "node:test";
import { graphPicture, treePicture } from "../../src/diagram/search-picture.js";
import { openPage } from "./page.js";

async function searchAt(query) {
  const { parts, setting } = (await openPage(`view=search&picture=graph&${query}`)).session;
  return { search: { ...parts.search.run, space: parts.maps.space }, setting };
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
  const puzzle = "sizes=9,5,3,2&goal=3,3,3,0";
  const hasReturn = async (current) => (await links(puzzle, current)).includes("3,3,3,0 → 6,0,3,0");
  assert.deepEqual([await hasReturn("9,0,0,0"), await hasReturn("3,3,3,0")], [false, true]);
});

test("a large graph is a map with every state that the search has reached, and so is a long search's tree", async () => {
  const { search, setting } = await searchAt(
    "puzzle=tiles&start=724506831&goal=012345678&algorithm=astar&estimate=strong&step=99999",
  );
  for (const make of [graphPicture, treePicture]) {
    const { map, note } = make(search, setting, false);
    assert.equal(map.marks.filter(Boolean).length, search.moment.counters.states);
    assert.deepEqual([map.route.length, map.here], [27, map.atlas.find("0,1,2/3,4,5/6,7,8")]);
    assert.match(note, /181,440 states can be reached/);
  }
});

test("what is not on the map is named", async () => {
  for (const [query, expected] of [
    [
      "start=WWWWW*BBBBB&goal=BBBBB*WWWWW&one-way=1&algorithm=bidirectional&step=99999",
      /outside this graph, through 226 states/,
    ],
    [
      "puzzle=tiles&start=213/450&goal=123/450&algorithm=bidirectional&step=50",
      /None of them is the goal.*runs outside/,
    ],
    [
      "start=WWWWWWWWWW*BBBBBBBBBB&goal=BBBBBBBBBB*WWWWWWWWWW&algorithm=greedy&estimate=strong&step=99999",
      /Too large to map whole: these are the [\d,]+ states within \d+ moves.*has reached [\d,]+ beyond/,
    ],
  ]) {
    const { search, setting } = await searchAt(query);
    assert.match(graphPicture(search, setting, false).note, expected);
  }
});

test("the legend shows a tick for done where the cards get ticks", async () => {
  for (const [query, hasTicks] of [
    ["puzzle=custom", true],
    ["puzzle=river", false],
  ]) {
    const { search, setting } = await searchAt(`${query}&algorithm=bfs&step=9`);
    const { drawing, legend } = graphPicture(search, setting, false);
    assert.deepEqual(
      [drawing.cards.some(({ badge }) => badge === "tick"), "tick" in legend, "done" in legend],
      [hasTicks, hasTicks, !hasTicks],
    );
  }
});
