import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { initSync, Pool, StateGraphBuilder } from "../../generated/hopcross_wasm.js";
import { GraphPicture } from "../../src/views/search/pictures/graph.js";

initSync({ module: readFileSync(new URL("../../generated/hopcross_wasm_bg.wasm", import.meta.url)) });

/** The links drawn while the search is at a state. */
function links(puzzle, current) {
  const graph = new StateGraphBuilder(new Pool(16), puzzle, 1000, 1000).advance(Infinity);
  const places = graph.states.map(() => ({ x: 0, y: 0, width: 1, height: 1 }));
  const layout = { places, extent: [], candidates: [], backdrop() {} };
  const picture = new GraphPicture(graph, layout, { strings: { marks: {} } });
  const { links } = picture.draw({ marks: [], path: [current], event: {} });
  return links.map(({ from, to, isOneWay }) => `${from.state} ${isOneWay ? "→" : "—"} ${to.state}`);
}

test("a move that can be undone is one line, and any other an arrow", () => {
  const drawn = links({ kind: "jugs" }, "8,0,0");
  assert.deepEqual(
    drawn.filter((link) => link.includes("8,0,0") && /3,5,0|4,4,0/.test(link)),
    ["8,0,0 — 3,5,0", "4,4,0 → 8,0,0"],
  );
  assert.ok(links({ kind: "river" }, "3,3,L").every((link) => link.includes("—")));
});

test("a dense graph draws one-way moves back from the current state alone", () => {
  const puzzle = { kind: "jugs", sizes: [24, 13, 11, 5], goal: [8, 8, 8, 0] };
  const hasReturn = (current) => links(puzzle, current).includes("8,8,8,0 → 16,0,8,0");
  assert.deepEqual([hasReturn("24,0,0,0"), hasReturn("8,8,8,0")], [false, true]);
});
