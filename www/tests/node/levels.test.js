import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import init, { solve } from "../../dist/solver.js";
import { PUZZLES } from "../../src/puzzles/index.js";
import { exampleOf, puzzleFrom } from "../../src/session/fields.js";
import { GameHistory } from "../../src/session/game-history.js";

await init();

for (const definition of PUZZLES) {
  test(`${definition.name} has eight different levels, each solvable and no shorter than the last`, async () => {
    const { levels } = await definition.loadLevels();
    const fewest = levels.map(
      ({ fields }) => solve(puzzleFrom(definition, exampleOf(definition, fields))).moves,
    );
    assert.deepEqual(
      fewest,
      [...fewest].sort((a, b) => a - b),
    );
    assert.ok(fewest[0] >= 1 && fewest[0] <= 3 && fewest.at(-1) >= 11, `${fewest}`);
    for (const part of [
      ({ id }) => id,
      ({ fields }) => JSON.stringify(fields),
      ({ names }) => names.en,
      ({ names }) => names.zh,
    ])
      assert.equal(new Set(levels.map(part)).size, 8);
  });
}

const KEY = "hopcross.stars";
const stored = new Map();
let pages = 0;
/** The module as a newly opened page has it. */
const openPage = () => import(`../../src/session/saved-stars.js?${pages++}`);
const useStorage = (value) =>
  Object.defineProperty(globalThis, "localStorage", { value, configurable: true });

beforeEach(() => {
  stored.clear();
  useStorage({ getItem: (key) => stored.get(key) ?? null, setItem: (key, text) => stored.set(key, text) });
});

test("the best stars are kept, with those that another tab earned", async () => {
  const [one, other] = [await openPage(), await openPage()];
  one.recordStars("river/a", 3);
  other.recordStars("river/a", 1);
  other.recordStars("frogs/b", 2);
  one.recordStars("jugs/c", 1);
  assert.deepEqual(JSON.parse(stored.get(KEY)), {
    version: 1,
    stars: { "river/a": 3, "frogs/b": 2, "jugs/c": 1 },
  });
});

test("a damaged record counts as none, and is replaced", async () => {
  for (const text of [
    "",
    "{",
    "null",
    "7",
    '"x"',
    '{"version":1}',
    '{"version":1,"stars":null}',
    '{"version":1,"stars":"abc"}',
    '{"version":1,"stars":{"a":99}}',
    '{"version":1,"stars":{"a":"3"}}',
  ]) {
    stored.set(KEY, text);
    const { recordStars, starsFor } = await openPage();
    assert.equal(starsFor("a"), 0, text);
    recordStars("a", 2);
    assert.deepEqual(JSON.parse(stored.get(KEY)), { version: 1, stars: { a: 2 } }, text);
  }
});

test("a later version's record is left alone, and so is blocked storage; the stars then last for the page", async () => {
  stored.set(KEY, '{"version":2,"levels":[]}');
  const page = await openPage();
  page.recordStars("a", 2);
  assert.equal(stored.get(KEY), '{"version":2,"levels":[]}');
  useStorage(undefined);
  page.recordStars("b", 3);
  assert.deepEqual(["a", "b"].map(page.starsFor), [2, 3]);
});

test("a hint counts until the player restarts and makes a new first move without one", () => {
  const move = { states: ["a", "b"], moves: ["m"], atGoal: [false, false] };
  const history = new GameHistory({ states: ["a"], moves: [], atGoal: [false] });
  const hinted = [];
  const play = (step) => {
    history.extend(step, move, "player");
    hinted.push(history.isHinted);
  };
  play(0);
  history.noteHint();
  play(1);
  play(0);
  history.noteRestart();
  play(1);
  play(0);
  assert.deepEqual(hinted, [false, true, true, true, false]);
});
