// Share keeps its choices, and keeps them apart.
import "./font.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { imageOf } from "../../src/diagram/figures/index.js";
import { readAddress } from "../../src/session/share/pasted-address.js";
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

test("an address is found in whatever an editor gives after an upload", () => {
  const address = "http://host/river(1).gif?a=1&b=2";
  for (const text of [
    ` ${address} `,
    `![image](${address})`,
    `![river (1).gif](${address} "A (small) river")`,
    `![](${address} =300x200)`,
    `![](<${address}>)`,
    `[![river](${address})](http://host/page)`,
    `[river.json](${address})`,
    `<img width="680" data-src="other.gif" alt="a" src="${address.replace("&", "&amp;")}" />`,
    `<a href="http://host/page"><IMG SRC='${address}'></a>`,
    `<img src=${address}>`,
    `<a href="${address}">river.json</a>`,
    `[url=http://host/page][img]${address}[/img][/url]`,
    `<${address}>`,
  ])
    assert.deepEqual(readAddress(text), { address, isPath: false }, text);
});

test("a path on the author's computer is told from an address on their site", () => {
  const paths = [
    "C:\\Users\\me\\river.gif",
    '"D:\\my pictures\\river.gif"',
    "![river](C:/Users/me/river.gif)",
    "\\\\server\\river.gif",
    "file:///tmp/river.gif",
    "~/river.gif",
    "/Users/me/river.gif",
    "/home/me/river.gif",
  ];
  const addresses = ["", "river.gif", "../river.gif", "/images/river.gif", "//host/home/me/river.gif"];
  assert.deepEqual(
    [...paths, ...addresses].filter((text) => readAddress(text).isPath),
    paths,
  );
});

test("a puzzle's file is named by the address in what was pasted, and never by a path", async () => {
  const edges = Array.from({ length: 2000 }, (_, at) => `s${at} s${at + 1}`).join(";");
  const page = await openPage("puzzle=custom");
  await page.click(({ editor }) => editor.replace({ edges, start: "s0", goal: "s2", h: "" }));
  const sharing = sharingOf(page.session);
  const published = (fileUrl) => [
    Object.assign(sharing, { fileUrl }).published({}).src,
    sharing.hasPublicPuzzle,
  ];
  assert.deepEqual(published("[graph.json](https://host/graph.json)"), ["https://host/graph.json", true]);
  assert.deepEqual(published("C:\\graph.json"), ["", false]);
});

test("files of the whole puzzle show its solution, or its start if it has none", async () => {
  for (const [query, figure, kind] of [
    ["step=0", "whole", "solution"],
    ["monks=4&monsters=4", "whole", "state"],
    ["step=0", "paths", "paths"],
  ]) {
    const { page, sharing, set } = await share(query);
    await set({ figure });
    await page.click(() => sharing.chooseForFiles());
    assert.equal(sharing.figure.data.kind, kind);
  }
});

test("a figure's title names a typed graph for its readers, and nests no brackets", async () => {
  for (const [query, title] of [
    ["puzzle=custom&lang=zh", "从 S 到 G：第 1 个解，4 步（代价 8）"],
    ["edges=S A;S B&start=S&goal=A,B", "A puzzle of 3 states: Solution 1 (1 move)"],
    ["lang=zh", "妖怪和和尚过河：第 1 个解（渡河 11 次）"],
  ]) {
    const { session, figure } = await openWidget(`figure=solution&${query}`);
    assert.equal(imageOf(figure.data, session.setting).title, title);
  }
});
