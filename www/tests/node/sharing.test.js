// Share keeps its choices, and keeps them apart.
import assert from "node:assert/strict";
import { test } from "node:test";
import { sharingOf } from "../../src/session/share/sharing.js";
import { openPage, openWidget, settled } from "./page.js";

async function share(query) {
  const page = await openPage(query);
  const sharing = sharingOf(page.session);
  const open = () =>
    page.click(() => {
      sharing.open();
      sharing.showPictures();
    });
  await open();
  return { page, sharing, open, set: (changes) => page.click(() => sharing.set(changes)) };
}

/** What a reader of the snippet is shown. */
const embedded = async ({ parameters }) =>
  (await openWidget(new URLSearchParams(parameters.inWidget))).figure.data;

for (const [name, query, seek, shownStep] of [
  [
    "a search's",
    "view=search&algorithm=bfs",
    (figure) => figure.seek(5),
    (data) => data.moment.counters.steps,
  ],
  ["a solution's", "", (figure) => figure.playhead.seek(4.2), (data) => data.position],
]) {
  test(`${name} slider stays through a change of notation or theme and a closed dialog, but not of figure`, async () => {
    const { page, sharing, open, set } = await share(query);
    const steps = async () => [sharing.figure.data, await embedded(sharing)].map(shownStep);
    const sliderEnd = sharing.figure.source.steps;
    await page.click(() => seek(sharing.figure));
    assert.deepEqual(await steps(), [5, 5]);
    await page.click(({ session }) => session.setNotation("book"));
    await set({ theme: "dark" });
    assert.deepEqual(await steps(), [5, 5]);
    assert.deepEqual(
      [sharing.preview.setting.theme, sharing.preview.setting.notation.name],
      ["dark", "book"],
    );
    sharing.close();
    await open();
    assert.deepEqual([await steps(), sharing.figure.source.steps], [[5, 5], sliderEnd]);
    await set({ figure: "graph" });
    assert.equal(sharing.parameters.inWidget.step, undefined);
  });
}

test("a picture's address goes with its own figure alone", async () => {
  const { sharing, set } = await share("step=0");
  await set({ figure: "tree" });
  sharing.imageUrl = "tree.png";
  const addresses = [];
  for (const changes of [{ figure: "graph" }, { figure: "tree", theme: "dark" }, { algorithm: "bfs" }]) {
    await set(changes);
    addresses.push(sharing.imageUrl);
  }
  assert.deepEqual(addresses, ["", "tree.png", ""]);
});

test("a typed state is for State and Moves, and leaves the ten actions on offer", async () => {
  const { sharing, set } = await share("view=play&moves=0-2");
  await set({ at: "1,1,R", figure: "moves" });
  assert.equal((await embedded(sharing)).inspection.state, "1,1,R");
  await set({ figure: "actions" });
  for (const data of [
    sharing.figure.data,
    await embedded(sharing),
    await sharing.miniatures.get("actions").dataAt(),
  ])
    assert.equal(data.groups.flat().length, 10);
});

test("any solution can be marked in All paths, the first too", async () => {
  const { page, sharing, set } = await share("step=0");
  const marked = async () =>
    [sharing.figure.data, await embedded(sharing)].map((data) => data.marked?.named.number);
  await set({ figure: "paths" });
  assert.deepEqual(await marked(), [undefined, undefined]);
  await set({ marksSolution: true });
  assert.deepEqual(await marked(), [1n, 1n]);
  await page.click(({ session }) => session.parts.browser.choose(3n));
  assert.deepEqual(await marked(), [3n, 3n]);
});

test("the choices begin again from the view once the page has moved on, and a challenge has no pictures", async () => {
  const { page, sharing, open, set } = await share("step=0");
  await set({ figure: "tree", theme: "dark" });
  sharing.close();
  await page.switchTo("jugs");
  await open();
  assert.deepEqual(
    [sharing.choices.figure, sharing.choices.theme, sharing.preview.puzzle.kind],
    ["solution", "dark", "jugs"],
  );
  sharing.close();
  await page.click(({ editor }) => editor.setChallenge(editor.fields));
  await open();
  await settled();
  assert.deepEqual(
    [sharing.choices.figure, sharing.miniatures.size, sharing.preview.parts],
    ["whole", 0, undefined],
  );
});

test("a link to a step of a solution that has no number holds its moves", async () => {
  const { page, sharing } = await share("puzzle=river&solution=3&step=4");
  assert.deepEqual(sharing.exactly(page.parameters), page.parameters);
  const { browser } = page.session.parts;
  // As when the solutions are too many to count.
  browser.chosen = undefined;
  const { game } = await openPage(`${new URLSearchParams(sharing.exactly({ puzzle: "river", step: "4" }))}`);
  assert.deepEqual([game.line.moves, game.state], [browser.line.moves, browser.line.states[4]]);
});
