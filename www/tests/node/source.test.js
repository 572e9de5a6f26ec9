// Puzzles that are too large for a link, or that a link names with `src`; and what is kept of a typed one.
import assert from "node:assert/strict";
import { createServer } from "node:http";
import { after, beforeEach, test } from "node:test";
import { savedGraphs } from "../../src/puzzles/custom/form/saved.js";
import { readPastedJson } from "../../src/session/pasted-json.js";
import { sharingOf } from "../../src/session/share/sharing.js";
import { writeSource } from "../../src/session/source.js";
import { openPage, openWidget, settled } from "./page.js";

const GRAPH = { kind: "custom", edges: "S -> A 1; A -> G 2.5; S -> G 9", start: "S", goal: ["G"] };
const files = {
  "/graph.json": `\uFEFF${JSON.stringify(GRAPH)}`,
  "/ferry.json": JSON.stringify({ kind: "ferry", story: "jealous-couples" }),
  "/typo.json": JSON.stringify({ ...GRAPH, edges: "S -> G x y 0" }),
  "/more.json": JSON.stringify({ ...GRAPH, colour: "red" }),
  "/chess.json": '{"kind": "chess"}',
  "/page.json": "<!doctype html>",
};
const server = createServer(({ url }, response) =>
  response.writeHead(url in files ? 200 : 404).end(files[url]),
);
await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
after(() => server.close().closeAllConnections());
const at = (name) => `http://127.0.0.1:${server.address().port}/${name}`;

beforeEach(() => {
  const items = new Map();
  globalThis.localStorage = {
    getItem: (key) => items.get(key),
    setItem: (key, text) => items.set(key, text),
  };
});

const costOf = ({ session }) => session.parts.solving.answer.cost;
const chain = (length) => Array.from({ length }, (_, at) => `s${at} -> s${at + 1} 2`).join("\n");
const LARGE = { edges: chain(2000), start: "s0", goal: "s2000", h: "" };

/** The form's edits wait for no file, so `settled` is not enough for one that is read. */
async function opened(page) {
  while (page.session.link?.definition !== page.editor.definition || !page.editor.fields.edges)
    await settled();
  await settled();
}

/** The user's graphs in the Examples menu. */
async function listed({ editor }) {
  await editor.ownPuzzles.readLarge(editor.definition);
  return savedGraphs({ editor }, editor.definition.words.in("en").form);
}

test("a file gives the puzzle, of any kind, and a link's own fields replace its", async () => {
  assert.equal(costOf(await openWidget(`src=${at("graph.json")}`)), 3.5);
  assert.equal(costOf(await openWidget(`src=${at("graph.json")}&start=A`)), 2.5);
  const { session } = await openWidget(`src=${at("ferry.json")}&boat=3`);
  assert.deepEqual([session.parts.solving.answer.moves, session.notices], [5, []]);
  const more = await openWidget(`src=${at("more.json")}`);
  assert.deepEqual(more.session.notices, [{ code: "unknown-parameter", name: "colour" }]);
});

test("a file that cannot be used says why, and no example is solved in its place", async () => {
  for (const [src, cause] of [
    [at("gone.json"), "refused"],
    [at("page.json"), "no-puzzle"],
    [at("chess.json"), "no-puzzle"],
    ["javascript:alert(1)", "unreachable"],
    ["kept:another-browser", "not-kept"],
  ]) {
    const { session } = await openWidget(`src=${src}`);
    assert.deepEqual([session.fault.cause, session.parts], [cause, undefined], src);
    assert.doesNotMatch(session.wordFault(session.fault), /undefined/);
  }
  const page = await openPage(`src=${at("typo.json")}`);
  assert.deepEqual([page.session.fault.code, page.editor.fields.edges], ["bad-cost", "S -> G x y 0"]);
});

test("a tracker's src leaves a link as it was", async () => {
  for (const query of ["src=twitter", "puzzle=river&src=m.example.org"])
    assert.equal((await openPage(query)).session.parts.solving.answer.moves, 11);
});

test("the address keeps the file's name until the puzzle is edited, and Back returns to it", async () => {
  const page = await openPage(`src=${at("graph.json")}&view=play`);
  await page.play("A");
  assert.deepEqual(page.parameters, { puzzle: "custom", src: at("graph.json"), view: "play", moves: "A" });
  await page.type({ start: "A" });
  assert.deepEqual([page.parameters.src, page.parameters.edges], [undefined, GRAPH.edges]);
  await page.go(-1);
  assert.deepEqual([page.editor.fields.start, page.game.state], ["S", "A"]);
});

test("any label survives a link", async () => {
  const labels = ["a.b-c", " ~002e ", "1>2,%20"];
  const edges = JSON.stringify(labels.map((label, at) => ({ from: `${at}`, to: `${at + 1}`, label })));
  const page = await openPage(`${new URLSearchParams({ edges, start: "0", goal: "3", view: "play" })}`);
  await page.play(...labels);
  assert.deepEqual((await page.reload()).game.line.moves, labels);
});

test("a large puzzle has a short address, which a reload and Back open", async () => {
  const page = await openPage("puzzle=custom");
  await page.type(LARGE);
  const { src } = page.parameters;
  await page.type({ goal: "s10" });
  assert.deepEqual([page.parameters, page.entries.length], [{ puzzle: "custom", src }, 2]);
  await page.reload();
  assert.deepEqual([costOf(page), page.editor.fields.edges], [20, LARGE.edges]);
  await page.type({ goal: "nowhere" });
  assert.equal((await page.reload()).editor.fields.goal, "nowhere");
  assert.equal(costOf(await page.go(-1)), 20);
});

test("Share gives a large puzzle as a file, and never the address that only this browser knows", async () => {
  const page = await openPage("puzzle=custom");
  assert.equal(sharingOf(page.session).needsFile, false);
  await page.type({ ...LARGE, h: '{"s0":1.5}', directed: "1" });
  const sharing = sharingOf(page.session);
  assert.deepEqual([sharing.needsFile, sharing.hasPublicPuzzle], [true, false]);
  const { definition, fields } = page.session.parts.context;
  files["/shared.json"] = writeSource(definition, fields);
  assert.deepEqual(JSON.parse(files["/shared.json"]), {
    kind: "custom",
    ...LARGE,
    h: { s0: 1.5 },
    directed: true,
  });
  assert.equal(JSON.parse(writeSource(definition, { goal: "[0, 1]" })).goal, "[0, 1]");
  sharing.fileUrl = ` ${at("shared.json")} `;
  const widget = await openWidget(`${new URLSearchParams(sharing.published(sharing.parameters.inWidget))}`);
  assert.deepEqual(widget.session.parts.context.fields, fields);
});

test("what was typed comes back in a later visit, but never in place of a link's puzzle", async () => {
  for (const typed of [{ edges: "x - y 2\nnot an edge at all", start: "x", goal: "y", h: "" }, LARGE]) {
    const page = await openPage("puzzle=custom&edges=a+b&start=a&goal=b");
    await page.type(typed);
    await page.click(({ editor }) => editor.replace({ edges: "S - G", start: "S", goal: "G" }));
    assert.equal((await openPage("puzzle=custom")).editor.fields.edges, typed.edges);
    const later = await openPage("puzzle=river");
    await later.switchTo("custom");
    await opened(later);
    assert.equal(later.editor.fields.edges, typed.edges);
    assert.equal(costOf(await openPage("edges=a+b+7&start=a&goal=b")), 7);
  }
});

test("the draft follows a switch and a pasted puzzle", async () => {
  const { editor } = await openPage("puzzle=custom");
  editor.type({ edges: "a b", start: "a", goal: "b", h: "" }, false);
  editor.replace({ directed: "1" });
  assert.equal((await openPage("puzzle=custom")).editor.fields.directed, "1");
  const before = editor.fields;
  editor.type({ edges: JSON.stringify(GRAPH) }, false);
  editor.replaceWhole(readPastedJson(JSON.stringify(GRAPH), editor), before);
  assert.equal(costOf(await openPage("puzzle=custom")), 3.5);
});

test("an example or another tab does not write over a draft, and the menu lists them all", async () => {
  const saved = async () => (await openPage("puzzle=custom")).editor;
  const first = await openPage("puzzle=custom");
  await first.type({ edges: "S - G 1", h: "" });
  const second = await openPage("puzzle=custom");
  await second.type({ edges: "S - G 2" });
  for (const name of ["jugs", "custom"]) await first.switchTo(name);
  await first.click(({ editor }) => editor.replace({ edges: "S - A; A - G" }));
  assert.equal((await saved()).fields.edges, "S - G 2");
  await first.type({ goal: "A" });
  await first.type({ edges: "S - A 3; A - G" });
  assert.deepEqual(
    (await listed(await openPage("puzzle=custom"))).map(({ name }) => name),
    ["S → A, 2 rows: S - A 3 …", "S → G, 1 row: S - G 2"],
  );
});

const FIRST = { edges: "S - A 1\nA - G 2\nS - G 9", start: "S", goal: "G", h: "" };
const SECOND = { ...FIRST, edges: "S - B 5\nB - A 1\nA - G 4" };
const linkOf = (fields) => `${new URLSearchParams({ puzzle: "custom", ...fields })}`;
const stored = (...names) =>
  JSON.parse(localStorage.getItem("hopcross.puzzles")).typed.custom.map((draft) =>
    names.map((name) => draft[name]?.trim()),
  );

test("an edit to an earlier draft is saved to it, and makes it the latest", async () => {
  const page = await openPage("puzzle=custom");
  for (const typed of [FIRST, SECOND]) await page.type(typed);
  await (await openPage(linkOf(FIRST))).type({ h: "S 2\nA 1" });
  assert.deepEqual(stored("edges", "h"), [
    [FIRST.edges, "S 2\nA 1"],
    [SECOND.edges, ""],
  ]);
  // The same graph, pasted again, is not another.
  await (await openPage("puzzle=custom")).type(SECOND);
  assert.deepEqual(stored("edges"), [[SECOND.edges], [FIRST.edges]]);
  for (const edges of ["", SECOND.edges]) await page.type({ edges });
  assert.deepEqual(stored("edges"), [[SECOND.edges], [FIRST.edges]]);
});

test("a graph that has one row of the last does not write over it", async () => {
  const page = await openPage("puzzle=custom");
  const graphs = ["S - G 1", "S - A; A - B; B - C; C - G", "S - A; A - X; X - G"];
  for (const edges of graphs) await page.type({ edges, h: "" });
  assert.deepEqual(stored("edges").flat(), graphs.reverse());
});

test("what is typed for a link's graph is saved, but never over other estimates", async () => {
  for (const typed of [{ goal: "A" }, { h: "S 2" }, { start: "A" }])
    await (await openPage(linkOf(FIRST))).type(typed);
  assert.deepEqual(stored("start", "goal", "h"), [
    ["A", "G", ""],
    ["S", "G", "S 2"],
  ]);
});

test("estimates typed for an example outlast choosing it again, and a button's change and its Undo are saved", async () => {
  const page = await openPage("puzzle=custom");
  const example = page.editor.fields;
  await page.type({ h: "S 1" });
  await page.click(({ editor }) => editor.replace({ h: "" }));
  assert.deepEqual(stored("h"), [[""]]);
  await page.click(({ editor }) => editor.undo());
  await page.click(({ editor }) => editor.replace(example));
  assert.deepEqual(stored("h"), [["S 1"]]);
});

test("a graph typed over the whole of another leaves it in the menu in a later visit, however large either is", async () => {
  const small = { edges: "a - b\nb - c", start: "a", goal: "c", h: "" };
  const other = { ...LARGE, edges: LARGE.edges.replaceAll(" 2", " 3") };
  for (const typed of [LARGE, small, other]) {
    const page = await openPage("puzzle=custom");
    await opened(page);
    await page.type(typed);
    // Each of these takes another place in the store.
    for (let edits = 0; typed === other && edits < 14; edits++)
      await page.click(({ editor }) => editor.replace({ goal: `s${edits + 1}` }));
  }
  const page = await openPage("puzzle=custom");
  await opened(page);
  const graphs = await listed(page);
  for (const [index, { edges }, cost] of [
    [1, small, 2],
    [2, LARGE, 4000],
  ]) {
    await page.click(({ editor }) => editor.replace(graphs[index].fields));
    assert.deepEqual([page.editor.fields.edges, costOf(page)], [edges, cost]);
  }
  await page.type({ goal: "s5" });
  assert.deepEqual(
    (await listed(await openPage("puzzle=custom"))).map(({ name }) => name),
    ["s0 → s5, 2,000 rows: s0 -> s1 2 …", "s0 → s14, 2,000 rows: s0 -> s1 3 …", "a → c, 2 rows: a - b …"],
  );
});

test("a second large paste leaves the first for Back", async () => {
  const page = await openPage("puzzle=custom");
  await page.type(LARGE);
  page.address.noteAction({ type: "paste", timeStamp: 0, isTyping: true });
  await page.type({ edges: LARGE.edges.replaceAll(" 2", " 3") });
  assert.deepEqual([costOf(page), costOf(await page.go(-1))], [6000, 4000]);
});

test("a draft that version 1 stored opens whole", async () => {
  const typed = {
    custom: [{ puzzle: "custom", edges: "a,b,4", start: "a", goal: "b", h: " ", directed: "1" }],
  };
  localStorage.setItem("hopcross.puzzles", JSON.stringify({ version: 1, typed }));
  const { fields } = (await openPage("puzzle=custom")).editor;
  assert.deepEqual(fields, { edges: "a,b,4", start: "a", goal: "b", h: "", directed: "1", show: "" });
});
