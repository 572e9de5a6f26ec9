import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { seeded } from "../seeded.js";

let [stored, isFull, tabs] = [null, false, 0];
globalThis.localStorage = {
  getItem: () => stored,
  setItem(_, text) {
    if (isFull && text.length > (stored?.length ?? 0)) throw new Error("full");
    stored = text;
  },
};
beforeEach(() => {
  [stored, isFull] = [null, false];
});

/** Each copy of the module is a page of its own. */
const openTab = async () => new (await import(`../../src/session/code/drafts.js?${tabs++}`)).Draft("a/b/c");

test("every text that was replaced can be brought back, after a reload too", async () => {
  const draft = await openTab();
  for (const text of ["program", "x"]) {
    draft.text = text;
    assert.equal(draft.replace(undefined), true);
  }
  draft.text = "y";
  const reloaded = await openTab();
  const shown = [1, 2, 3].map(() => {
    reloaded.bringBack();
    return reloaded.text;
  });
  assert.deepEqual(shown, ["x", "program", "y"]);
});

test("a tab that has slept through another's typing does not write over it", async () => {
  const [asleep, awake] = [await openTab(), await openTab()];
  asleep.text = "old";
  awake.text = `${awake.text} and much more`;
  asleep.text = "old!";
  assert.deepEqual([awake.text, awake.earlier], ["old!", ["old and much more"]]);
});

test("what a release stored as replaced is the first to come back", async () => {
  stored = '{"version":1,"drafts":{"a/b/c":"new","a/b/c/replaced":"old"}}';
  const draft = await openTab();
  assert.deepEqual([draft.text, draft.earlier, draft.isAtRisk], ["new", ["old"], false]);
});

test("in two tabs, with a storage that fills up, all that is typed is stored or said to be at risk", async () => {
  for (let seed = 1; seed <= 200; seed++) {
    [stored, isFull] = [null, false];
    const { below } = seeded(seed);
    const drafts = [await openTab(), await openTab()];
    const typed = [];
    for (let turn = 0; turn < 25; turn++) {
      const draft = drafts[below(2)];
      const action = below(7);
      if (action === 0) isFull = !isFull;
      else if (action === 1) draft.replace(undefined);
      else if (action === 2) draft.bringBack();
      else {
        typed.push(`<${turn}>`);
        draft.text = (draft.text ?? "") + typed.at(-1);
      }
      const held = drafts.filter(({ isAtRisk }) => isAtRisk).map(({ text, earlier }) => [text, earlier]);
      const lost = typed.filter((word) => !`${stored}${held}`.includes(word));
      assert.deepEqual(lost, [], `seed ${seed}, turn ${turn}`);
    }
  }
});
