// Which puzzle a pasted answer is checked against: the real session and wasm.
import assert from "node:assert/strict";
import { register } from "node:module";
import { test } from "node:test";
import { fieldsOf } from "../../src/session/fields.js";
import { openPage, settled } from "./page.js";

register("../python/code-hooks.js", import.meta.url);
const { Workbench } = await import("../../src/session/code/workbench.js");

async function checked(query, answer, input) {
  const { session, editor } = await openPage(`${query}&view=code`);
  const load = async (name) => (await import(`../../src/puzzles/${name}/programs/index.js`)).default;
  const bench = new Workbench(session, load);
  const open = (puzzle) => editor.replace(fieldsOf(editor.definition, puzzle));
  await bench.load(editor.definition.name);
  bench.choose("answer");
  bench.input.type(session.parts, input);
  bench.paste(answer);
  await bench.checkPasted("read", open);
  await settled();
  return { session, bench, open };
}

test("an edited input opens its puzzle, and the answer is judged there", async () => {
  const { session, bench } = await checked("puzzle=frogs", "2", "*WWBB\nWWBB*");
  assert.deepEqual([session.parts.context.start, bench.check.judgement.verdict], ["*WWBB", "right"]);
});

test("nothing is judged while the input is no puzzle", async () => {
  const { bench } = await checked("puzzle=frogs", "10", "*WWBB");
  assert.deepEqual([bench.result.problem, bench.check], ["unknown-input", undefined]);
});

for (const [puzzle, text] of [
  ["frogs", "*WWBB\nWWBB*\n2"],
  ["frogs", "*WWWBBB\r\nWWWBBB*\r\n2\r\n"],
  ["river", "2 2 2\n5"],
  ["jugs", "3 5 4\n6"],
  ["tiles", "12345678.\n123.46758\n3"],
  ["tiles", "283104765\n4"],
])
  test(`the puzzle of the console text ${JSON.stringify(text)} is offered`, async () => {
    const { bench, open } = await checked(`puzzle=${puzzle}`, text);
    assert.equal(bench.check.subject.isExpected, false);
    await bench.followSubject(open);
    await settled();
    assert.equal(bench.check.judgement.verdict, "right");
  });

test("a wrong answer to the puzzle on show is not taken for another's", async () => {
  for (const [query, text] of [
    ["puzzle=frogs&reach=2", "WWW*BBB\nBBB*WWW\n3"],
    ["puzzle=river", "3 3 1\n4 4 0\n11"],
  ])
    assert.notEqual((await checked(query, text)).bench.check.subject?.isExpected, false, text);
});
