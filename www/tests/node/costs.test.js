// A puzzle whose moves have costs: its answer, its game, its searches and its pictures.
import "./font.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { svgOf } from "../../src/canvas/in-svg.js";
import { imageOf } from "../../src/diagram/figures/index.js";
import { graphDrawing, listedGraph } from "../../src/diagram/graph.js";
import { atlasOf } from "../../src/diagram/map/atlas.js";
import { spotOnMap } from "../../src/diagram/map/pick.js";
import { FITTED, Projection } from "../../src/diagram/map/projection.js";
import { eachRibbon } from "../../src/diagram/map/ribbons.js";
import { passingCounts, pathsDrawing, routeThrough, spreadPaths } from "../../src/diagram/paths.js";
import { costOf } from "../../src/i18n/costs.js";
import { playStrings } from "../../src/i18n/play/index.js";
import { wordRank } from "../../src/i18n/play/rank.js";
import { presentationOf } from "../../src/i18n/search/algorithms.js";
import { sentencePieces } from "../../src/i18n/search/narration.js";
import { wordAnswer } from "../../src/i18n/wording.js";
import { FIGURES } from "../../src/session/figure-link.js";
import { starsOf } from "../../src/session/stars.js";
import { json, markdown } from "../../src/views/share/files/text.js";
import { shareStrings } from "../../src/views/share/strings/index.js";
import { service } from "../../src/worker/service.js";
import { openPage, openWidget } from "./page.js";

await Promise.all([playStrings.load(), shareStrings.load()]);

const graph = (edges, more = {}) =>
  `${new URLSearchParams({ puzzle: "custom", edges, start: "S", goal: "G", ...more })}`;
/** The cheapest way, S A B C G, costs 8. The fewest moves, S A G, cost 13. */
const DETOUR = "S -> A 1; S -> B 4; A -> B 2; A -> G 12; B -> C 2; C -> G 3";
/** Four solutions of one to three moves, to two goals, each cost 0.6. S C G is dearer. */
const TIES = graph(
  "S -> A 0.1; A -> B 0.2; B -> G 0.3; S -> B 0.3; S -> G 0.6; A -> X 0.5; S -> C 0.1; C -> B 5; B -> C 1; C -> G 9",
  { goal: "G, X" },
);
const LONG = "W".repeat(200);
const AWKWARD = graph(
  JSON.stringify([
    { from: "S", to: '<b>"x"</b>&', cost: 4, label: "🐸" },
    { from: "S", to: '<b>"x"</b>&', cost: 1, label: "=1+1" },
    { from: "S", to: '<b>"x"</b>&', cost: 1, label: "a,b" },
    { from: '<b>"x"</b>&', to: "a|`b", cost: 2, label: LONG },
    { from: "a|`b", to: LONG, cost: 2 },
    { from: LONG, to: "G", cost: 0.5 },
  ]),
);

/** Every sentence of a search. */
async function sentencesOf(query) {
  const { parts, setting } = (await openPage(`${query}&view=search`)).session;
  const { method, run } = parts.search;
  const sentences = [];
  for (let step = 1; step <= run.length; step++) {
    const moment = await parts.recorder.momentAt(method, step, false, new AbortController().signal);
    sentences.push(sentencePieces(moment, method, setting, parts.solving.line).join(""));
  }
  return sentences;
}

test("the answer is a cost, unless every move costs 1", async () => {
  for (const [query, result, remark] of [
    [graph(DETOUR), "Cost 8", "in 4 moves, proven cheapest"],
    [`${graph("S - A 0.1; A - G 0.2")}&lang=zh`, "总代价 0.3", "共 2 步，已证明代价最小"],
    [graph("S - A; A - G"), "2 moves", "proven shortest"],
  ]) {
    const { parts, setting } = (await openPage(query)).session;
    assert.deepEqual(wordAnswer(parts.solving, setting), { result, remark });
  }
});

test("a move that comes nearer the goal may still be dear, and the solver's moves add their costs", async () => {
  const page = await openPage(`${graph(DETOUR)}&view=play`);
  const { distances } = page.session.parts;
  await page.play("B");
  assert.equal(distances.keepsShortest("S", "B", page.game.line.costs[0]), false);
  await page.play("C");
  assert.equal(distances.keepsShortest("B", "C", page.game.line.costs[1]), true);
  await page.click(({ game }) => game.solveFromHere());
  assert.deepEqual(page.game.line.costs, [4, 2, 3]);
});

test("a challenge's third star is for the least cost, and the answer is hidden until then", async () => {
  for (const [moves, fewest, remark] of [
    [["A", "G"], false, "It can be done at cost 8."],
    [["A", "B", "C", "G"], true, "That is the cheapest possible. It is the only cheapest solution."],
  ]) {
    const page = await openPage(`${graph(DETOUR)}&challenge=1`);
    const { session, game } = page;
    await page.play(moves[0]);
    assert.deepEqual([session.parts.solving.answer, session.parts.distances.of("A")], [undefined, undefined]);
    await page.play(...moves.slice(1));
    assert.equal(starsOf(session).fewest, fewest);
    assert.equal(
      wordRank(costOf(game.line), session.parts.solving.answer, game.rank, session.setting),
      remark,
    );
  }
});

test("two moves between the same states stay apart", async () => {
  const page = await openPage(`${AWKWARD}&set=loop-free`);
  const { browser, game } = page.session.parts;
  assert.deepEqual([browser.counts.shortest.count, browser.counts["loop-free"].count], ["2", "3"]);
  await page.click(() => game.takeOver(browser.line));
  assert.deepEqual([game.line.moves[0], costOf(game.line)], ["🐸", 8.5]);
  assert.equal(
    spreadPaths(browser.paths.listed, page.session.setting, false, false).edges[0].label,
    "1 (×2)",
  );
});

test("uniform-cost search is offered only where costs differ", async () => {
  for (const [query, algorithm, notices] of [
    [graph(DETOUR), "ucs", []],
    [graph("S - A 2; A - G 2"), "bfs", ["same-costs"]],
    ["puzzle=river", "bfs", ["same-costs"]],
  ]) {
    const { session } = await openPage(`${query}&view=search&algorithm=ucs`);
    assert.equal(session.search.algorithm, algorithm);
    assert.deepEqual(
      session.notices.map(({ code }) => code),
      notices,
    );
    assert.equal(
      session.parts.search.comparison.some(({ method }) => method.algorithm === "ucs"),
      algorithm === "ucs",
    );
  }
});

test("uniform-cost search is told in costs", async () => {
  const sentences = await sentencesOf(`${graph(DETOUR)}&algorithm=ucs`);
  assert.ok(sentences.includes("Go to B: this is a cheaper way to B, so its g drops to 3."));
  assert.ok(sentences.includes("Take C: its g = 5 is the lowest in the queue."));
  assert.match(sentences.at(-1), /no solution is cheaper\. It costs 8\.$/);
});

test("a search says when its solution is not the cheapest, and promises nothing of a user's estimates", async () => {
  const query = graph(DETOUR, { h: "B 50; C 50" });
  for (const algorithm of ["bfs", "bidirectional", "iddfs", "greedy", "astar"]) {
    const sentences = await sentencesOf(`${query}&algorithm=${algorithm}`);
    const cause = algorithm === "astar" ? " A* was misled: h(B) = 50, but the least cost from B is 5." : "";
    assert.ok(
      sentences.at(-1).endsWith(`It costs 13, and is not the cheapest: that costs 8.${cause}`),
      algorithm,
    );
    assert.doesNotMatch(sentences.join(), /no solution is|undefined|NaN/, algorithm);
  }
  const everyWay = (await sentencesOf(`${query}&algorithm=dfs`)).join();
  assert.match(
    everyWay,
    /It costs 8, and this time .* It costs 13, .* It costs 9, .* the cheapest at cost 8\.$/,
  );
  const unitCosts = graph("S - G1; S - A; G1 - G; A - B; B - G", { h: "G1 9" });
  assert.match(
    (await sentencesOf(`${unitCosts}&algorithm=astar`)).at(-1),
    /not the shortest, which takes 2 moves/,
  );
});

test("A* names the estimate that kept it from the cheapest solution", async () => {
  // Its queue is too long for the state to be among those on show.
  const crowd = Array.from({ length: 300 }, (_, at) => `S -> x${at} 10`).join("; ");
  for (const [edges, h, cause] of [
    [DETOUR, "S 7; A 9; B 2; C 1", "h(A) = 9, but the least cost from A is 7."],
    // The estimates of S and A are too high as well, but did no harm.
    [DETOUR, "S 99; A 7.5; C 20.5", "h(C) = 20.5, but the least cost from C is 3."],
    [`${DETOUR}; ${crowd}`, "S 99; A 50", "h(A) = 50, but the least cost from A is 7."],
    ["S - X; S - A; X - G; A - B; B - G", "X 9", "h(X) = 9, but X is only 1 move from the goal."],
  ]) {
    const sentences = await sentencesOf(`${graph(edges, { h })}&algorithm=astar`);
    assert.equal(sentences.at(-1).split(" A* was misled: ")[1], cause);
  }
});

test("A* goes back to a state that it has expanded, and adds decimals exactly", async () => {
  const query = graph("S -> A 0.1; S -> B 0.4; A -> B 0.2; B -> G 2", { h: "A 0.7" });
  const sentences = await sentencesOf(`${query}&algorithm=astar`);
  assert.equal(sentences.filter((sentence) => sentence.startsWith("Take B")).length, 2);
  assert.ok(sentences.includes("Take A: its f = 0.1 + 0.7 = 0.8 is the lowest in the queue."));
});

test("a search from the goal says which way its moves go", async () => {
  const sentences = await sentencesOf(`${graph(DETOUR)}&algorithm=bidirectional`);
  assert.equal(sentences.at(-2), "One move back: A is new, so it joins the back of the queue.");
  const labelled = await sentencesOf(`${AWKWARD}&algorithm=bidirectional`);
  assert.ok(labelled.every((sentence) => sentence.length < 160));
  const twoGoals = await sentencesOf(`${TIES}&algorithm=bidirectional`);
  assert.match(twoGoals.at(-1), /needs one goal state/);
});

test("Compare has each search's cost, and promises the cheapest only where that is sure", async () => {
  const { parts, setting } = (await openPage(`${graph(DETOUR)}&view=search&picture=compare`)).session;
  assert.deepEqual(
    parts.search.comparison.map(({ method, outcome }) => [
      method.algorithm,
      outcome.cost,
      outcome.least,
      presentationOf(method, setting).shortest,
    ]),
    [
      ["dfs", 8, 8, false],
      ["bfs", 13, 8, false],
      ["bidirectional", 13, 8, false],
      ["iddfs", 13, 8, false],
      ["ucs", 8, 8, true],
      ["greedy", 13, 8, false],
      ["astar", 8, 8, true],
    ],
  );
});

test("the paths show every cheapest move with its cost, and mark only the chosen ones", async () => {
  const { parts, setting } = (await openPage(TIES)).session;
  const { listed } = parts.browser.paths;
  const passing = Object.fromEntries(
    passingCounts(listed).map((count, at) => [listed[at].state, Number(count)]),
  );
  assert.deepEqual(passing, { S: 4, A: 2, B: 2, X: 1, G: 3 });
  for (const isDown of [false, true]) {
    const { links, cards } = pathsDrawing(spreadPaths(listed, setting, isDown, false), "light", [
      "S",
      "A",
      "B",
      "G",
    ]);
    const labels = (look) => links.flatMap((link) => (link.look === look && link.label) || []).sort();
    assert.equal(cards.length, 5);
    assert.deepEqual(
      [labels("path"), labels("plain")],
      [
        ["0.1", "0.2", "0.3"],
        ["0.3", "0.5", "0.6"],
      ],
    );
  }
});

test("a map's ribbons pass over columns, and a tap on one takes that move", async () => {
  const { parts, setting } = (await openPage(TIES)).session;
  const atlas = atlasOf(await parts.maps.fetchPaths());
  const projection = new Projection(
    { atlas, setting, thumbnails: setting.scene },
    { width: 900, height: 500 },
    FITTED,
  );
  const [start, goal] = atlas.routeOf(["S", "G"]);
  const routes = (branch, current) =>
    routeThrough(atlas, atlas.routeOf(branch), atlas.routeOf(current)).map((state) => atlas.texts[state]);
  assert.deepEqual(routes(["S", "G"], ["S", "A", "B", "G"]), ["S", "G"]);
  assert.deepEqual(routes(["B"], ["S", "G"]), ["S", "B", "G"]);
  assert.deepEqual(routes(["G"], ["S", "A", "X"]), ["S", "G"]);
  assert.deepEqual(
    atlas.routeOf(["A", "B", "G"]).map((state) => atlas.passingAt(state)),
    [2n, 2n, 3n],
  );
  const picked = [];
  eachRibbon(
    projection,
    (x, y, slope, toX, toY, toSlope, _, from, to) => {
      if (from !== start || to !== goal) return;
      assert.ok(toX > projection.xOf(2));
      const middle = { x: (x + toX) / 2, y: (y + toY) / 2 + (slope - toSlope) / 8 };
      picked.push(spotOnMap(projection, middle, 20).id);
    },
    Infinity,
  );
  assert.deepEqual(picked, [`${start} ${goal}`]);
});

test("the state graph has an arrow for each way where their costs differ, and its ways are the cheapest", async () => {
  const { parts, setting } = (await openPage(TIES)).session;
  const space = await parts.maps.fetchSpace();
  const listed = listedGraph(space, setting);
  const places = listed.states.map((_, at) => ({
    x: 300 * Math.cos(at),
    y: 300 * Math.sin(at),
    width: 30,
    height: 20,
  }));
  const { links } = graphDrawing(listed, { places, shape: "line" }, { path: [], event: {} }, setting);
  const written = (look) =>
    links.filter((link) => link.look === look).map(({ from, to, label }) => `${from.id}${to.id} ${label}`);
  assert.deepEqual(written("plain").sort(), ["BC 1", "CB 5", "CG 9", "SC 0.1"]);
  assert.equal(written("shortest").length, 6);
  assert.deepEqual(atlasOf(space).wayTo("B"), ["S", "A", "B"]);
});

test("names and labels stay text in every figure, and long ones are cut", async () => {
  for (const name of FIGURES) {
    const { session, figure } = await openWidget(
      `${AWKWARD}&figure=${name}&algorithm=ucs&notation=short${name === "solution" ? "&step=3" : ""}`,
    );
    const image = imageOf(figure.data, session.setting);
    const size = { width: 680, height: image.height(680) };
    const svg = svgOf(size, "", (pen) => image.draw(pen, size));
    assert.doesNotMatch(svg, /<b>|W{60}|undefined|NaN/, name);
  }
});

test("the files of solutions have whole names, and costs", async () => {
  const { session } = await openPage(AWKWARD);
  const { signal } = new AbortController();
  const { cost, solutions } = JSON.parse(await (await json(session, signal)).text());
  assert.deepEqual([cost, solutions[1].moves[0], solutions[1].costs], [5.5, "a,b", [1, 2, 2, 0.5]]);
  const text = await (await markdown(session, session.setting, signal)).text();
  assert.ok(text.includes(`| 2 | ${LONG} (cost 2) | a\\|\\\`b |`) && text.includes("4 moves (cost 5.5)"));
});

test("the worker is sent a puzzle once, however many jobs it does", async (t) => {
  const begin = t.mock.method(service, "begin");
  const page = await openPage(`${graph(DETOUR)}&view=play`);
  await page.play("A", "B");
  const requests = begin.mock.calls.map((call) => call.arguments[0]);
  assert.ok(requests.length > 5);
  assert.equal(requests.filter(({ puzzle }) => puzzle).length, 1);
});
