// Links, Back and Forward, and Undo.
import assert from "node:assert/strict";
import { test } from "node:test";
import { openPage } from "./page.js";

test("a reload restores the player's moves, undone ones too", async () => {
  const page = await openPage("puzzle=frogs&view=play");
  await page.play("3>4", "5>3", "6>5");
  await page.click(({ game }) => game.retrace(-1));
  assert.deepEqual([page.parameters.moves, page.parameters.step], ["3-4.5-3.6-5", "2"]);
  await page.reload();
  assert.equal(page.game.step, 2);
  await page.click(({ game }) => game.retrace(1));
  assert.deepEqual([page.game.step, page.game.line.moves.at(-1)], [3, "6>5"]);
});

test("Back returns to Compare from the algorithm that was chosen in it", async () => {
  const page = await openPage("view=search&picture=compare");
  const search = () => page.session.parts.search;
  assert.ok(search().comparison.every(({ outcome }) => outcome.moves === 11));
  await page.click(() => search().set({ algorithm: "bfs", picture: "tree", step: 0 }));
  await page.click(() => search().set({ picture: "graph" }));
  assert.deepEqual([page.parameters.algorithm, page.parameters.picture], ["bfs", "graph"]);
  await page.go(-1);
  assert.deepEqual([search().state.picture, search().run], ["compare", undefined]);
});

test("a search keeps its step through another picture, view and puzzle, and runs only while it is on show", async () => {
  const page = await openPage("view=search&algorithm=bfs&step=7");
  const search = () => page.session.parts.search;
  await page.click(() => search().drive((run) => run.skip(2)));
  assert.equal(page.parameters.step, "9");
  await page.click(() => search().set({ picture: "graph" }));
  assert.equal(search().run.moment.marks.length, 16);
  const { run } = search();
  for (const picture of ["compare", "tree"]) await page.click(() => search().set({ picture }));
  assert.equal(search().run, run);
  await page.show("play");
  assert.equal(search().run, undefined);
  await page.show("search");
  await page.switchTo("jugs");
  assert.deepEqual([search().method.algorithm, search().run.step], ["bfs", 1]);
  await page.switchTo("river");
  assert.deepEqual([search().run.moment.counters.steps, page.parameters.step], [9, "9"]);
});

test("a typo has its own entry, so that Back finds the puzzle and Forward the text", async () => {
  const page = await openPage();
  for (const fields of [{ monks: "5" }, { monsters: "5" }, { boat: "0" }, { boat: "" }])
    await page.type(fields);
  assert.equal(page.parameters.boat, " ");
  await page.go(-1);
  assert.deepEqual(
    [page.session.parts.solving.answer.status, page.editor.fields.monsters],
    ["unsolvable", "5"],
  );
  await page.go(1);
  await page.reload();
  const { session, editor } = page;
  assert.match(session.wordFault(session.fault), /from 1 to 20/);
  assert.equal(editor.fields.boat, "");
});

test("a look at another puzzle keeps the solution, the step and the speed", async () => {
  const page = await openPage("solution=3&step=4&speed=2");
  await page.switchTo("frogs");
  assert.equal(page.session.parts.solving.answer.moves, 10);
  await page.switchTo("river");
  const { chosen, playhead } = page.session.parts.browser;
  assert.deepEqual([chosen.number, playhead.step, playhead.length, playhead.speed], [3n, 4, 11, 2]);
});

test("a step past the end, an unknown speed and an unknown language are named", async () => {
  const noticesAt = async (query) => {
    const { session } = await openPage(query);
    return session.notices.map(session.setting.t.notice);
  };
  for (const query of ["", "view=play&moves=0-2&", "view=search&algorithm=bfs&"])
    assert.deepEqual(await noticesAt(`${query}step=99`), ["There is no step 99, so the last step is shown."]);
  assert.match(
    (await noticesAt("speed=3&lang=fr")).join("\n"),
    /^.*“speed” cannot be “3”.*\n.*“lang” cannot be “fr”.*$/,
  );
  for (const [query, ending] of [
    ["puzzle=frog", /out\. Use one of: river, frogs, .*custom\.$/],
    ["speed=3", /out\. Use one of: 0\.5, 1, 2, 4, 8\.$/],
    ["lang=fr", /out\. Use one of: en, zh\.$/],
    ["view=play&speed=3", /left out\.$/],
    ["step=x", /left out\.$/],
  ])
    assert.match((await noticesAt(query))[0], ending);
});

test("a long game moves to the fragment, which servers never see", async () => {
  const page = await openPage(`puzzle=frogs&view=play#moves=${"3-4.4-3.".repeat(1500)}3-4`);
  assert.equal(page.game.step, 3001);
  await page.play("5>3");
  const { hash, search } = new URL(page.link);
  assert.match(hash, /3-4\.5-3$/);
  assert.ok(search.length < 100);
});

test("a game outlasts a slip in the form, Back, and Play from here", async () => {
  const page = await openPage("step=2");
  await page.show("play");
  await page.play("0,2");
  await page.type({ monks: "33" });
  assert.equal(page.game.step, 0);
  await page.type({ monks: "3" });
  assert.equal(page.game.step, 1);
  await page.go(-1);
  await page.go(-1);
  const { line, playhead } = page.session.parts.browser;
  assert.deepEqual([page.session.view, playhead.step], ["solutions", 2]);
  await page.click(({ session }) => session.playFrom(line.states.slice(0, 3)));
  assert.equal(page.game.step, 2);
  await page.click(({ game }) => game.retrace(-1));
  assert.deepEqual(page.game.line.moves, ["0,2"]);
});

test("Undo in the form brings back each text that was written over, for its own puzzle", async () => {
  const page = await openPage("monks=5");
  await page.click(({ editor }) => editor.replace({ boat: "3" }));
  await page.type({ monks: "7" });
  await page.switchTo("jugs");
  assert.equal(page.editor.canUndo, false);
  await page.switchTo("river");
  const seen = [];
  while (page.editor.canUndo) {
    await page.click(({ editor }) => editor.undo());
    seen.push([page.session.puzzle.monks, page.session.puzzle.boat]);
  }
  assert.deepEqual(seen, [
    [5, 3],
    [5, 2],
  ]);
});
