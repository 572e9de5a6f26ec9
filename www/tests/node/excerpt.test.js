// The part of a large graph of solutions that the page is given to draw.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { initSync, Pool, PuzzleCache, pathsOf } from "../../generated/hopcross_wasm.js";

initSync({ module: readFileSync(new URL("../../generated/hopcross_wasm_bg.wasm", import.meta.url)) });

test("an excerpt holds the chosen solution, or else the first, and no dead end", () => {
  const river = new PuzzleCache({ kind: "river", monks: 100, monsters: 50, boat: 4 }, new Pool(64));
  const shortest = river.solutions("shortest");
  const solution = (number) => pathsOf(shortest, number, 1, Infinity)[0][0];
  const chosen = solution("123456789");
  for (const [moves, expected, { states }] of [
    [chosen.moves, "123456789", chosen],
    [chosen.moves.slice(0, -1), null, solution("1")],
  ]) {
    const [number, graph] = river.locate(shortest, moves);
    const drawn = graph.layers.flat().length;
    assert.equal(number, expected);
    assert.ok(states.length < drawn && drawn < graph.states);
    for (const [depth, layer] of graph.layers.slice(0, -1).entries()) {
      assert.ok(layer.some((node) => node.state === states[depth]));
      assert.ok(layer.every((node) => node.next.length > 0));
      assert.equal(new Set(layer.flatMap((node) => node.next)).size, graph.layers[depth + 1].length);
    }
  }
});
