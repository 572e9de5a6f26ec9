// The map, from the real wasm to the marks that are painted.
import "./font.js";
import assert from "node:assert/strict";
import test from "node:test";
import { svgOf } from "../../src/canvas/in-svg.js";
import { Pen } from "../../src/canvas/pen.js";
import { ribbonAt, washRibbons } from "../../src/canvas/wash.js";
import { imageOf } from "../../src/diagram/figures/index.js";
import { atlasOf } from "../../src/diagram/map/atlas.js";
import { paintMap } from "../../src/diagram/map/paint.js";
import { spotOnMap, stateTowards } from "../../src/diagram/map/pick.js";
import { FITTED, Projection, zoomingOf } from "../../src/diagram/map/projection.js";
import { passingCounts, routeThrough } from "../../src/diagram/paths.js";
import { openPage, openWidget } from "./page.js";

const swap = (each) =>
  `start=${"W".repeat(each)}*${"B".repeat(each)}&goal=${"B".repeat(each)}*${"W".repeat(each)}`;
const SIZE = { width: 900, height: 400 };
const PUZZLES = [
  swap(5),
  swap(7),
  "puzzle=tiles&start=867254301&goal=123456780",
  "monks=14&monsters=12&boat=4",
  "passengers=a,b,c,d,e,f&boat=3",
];

/** Every shortest solution, as the solver lists them. It knows nothing of the map. */
async function solutionsOf({ parts }) {
  const { lines, next } = await parts.context.connection.run("page", ["shortest", "1", 50_000, Infinity]);
  assert.equal(next, null);
  return lines.map(({ states }) => states);
}

const opened = new Map();
async function mapOf(query) {
  if (!opened.has(query)) {
    const { session } = await openPage(query);
    const { setting } = session;
    const scene = { atlas: atlasOf(session.parts.maps.paths), setting, thumbnails: setting.scene };
    const solutions = (await solutionsOf(session)).map((states) =>
      states.map((text) => scene.atlas.find(text)),
    );
    const moves = new Map();
    for (const states of solutions)
      for (let step = 1; step < states.length; step++) {
        const key = `${states[step - 1]} ${states[step]}`;
        moves.set(key, { from: states[step - 1], to: states[step], count: (moves.get(key)?.count ?? 0) + 1 });
      }
    opened.set(query, { scene, atlas: scene.atlas, solutions, moves: [...moves.values()] });
  }
  return opened.get(query);
}

/** The pixels of the ribbons that something paints. */
function ribbonPixels(size, draw) {
  const pixels = new Uint32Array(size.width * size.height);
  const surface = {
    pixels: (_box, name, _inputs, fill) => name === "ribbons" && fill(pixels, size.width, size.height),
  };
  draw(new Pen(new Proxy(surface, { get: (own, name) => own[name] ?? (() => {}) })));
  return (x, y) => pixels[Math.floor(y) * size.width + Math.floor(x)] >>> 24;
}

function middleOf(projection, { from, to }) {
  const [a, b] = [from, to].map((state) => projection.pointOf(state));
  const [slope, toSlope] = [from, to].map((state) => projection.atlas.data.slopes[state] * projection.height);
  return { x: (a.x + b.x) / 2, y: ribbonAt(a.y, slope, b.y, toSlope, 0.5) };
}

for (const query of PUZZLES) {
  test(`every move of every shortest solution is drawn, and no other: ${query}`, async () => {
    const { scene, moves } = await mapOf(query);
    const bare = { ...scene, isBare: true };
    const projection = new Projection(bare, SIZE, FITTED);
    const svg = svgOf(SIZE, "", (pen) => paintMap(pen, SIZE, bare, FITTED));
    const starts = new Map();
    for (const [, x, y, curve] of svg.matchAll(/M([\d.]+) ([\d.]+)c([-\d. ]+)/g))
      starts.set(`${x} ${y}`, [...(starts.get(`${x} ${y}`) ?? []), Number(y) + Number(curve.split(" ")[5])]);
    assert.equal([...starts.values()].flat().length, moves.length);
    const inkAt = ribbonPixels(SIZE, (pen) => paintMap(pen, SIZE, bare, FITTED));
    for (const move of moves) {
      const [from, to] = [move.from, move.to].map((state) => projection.pointOf(state));
      const ends = starts.get([from.x, from.y].map((value) => Math.round(10 * value) / 10).join(" "));
      assert.ok(ends.some((y) => Math.abs(y - to.y) < 0.11));
      const { x, y } = middleOf(projection, move);
      assert.ok(inkAt(x, y) > 0);
    }
  });

  test(`a move's share is that of the solutions that make it, and each column's add up to 1: ${query}`, async () => {
    const { atlas, solutions, moves } = await mapOf(query);
    const { firstMoves, shares } = atlas.data;
    const [sums, passing] = [atlas.columns.slice(1).map(() => 0), atlas.texts.map(() => 0n)];
    for (const { from, to, count } of moves) {
      const share = shares[firstMoves[from] + atlas.nextOf(from).indexOf(to)];
      assert.ok(Math.abs(share * solutions.length - count) < 0.01);
      sums[atlas.depthOf(from)] += share;
    }
    assert.ok(sums.every((sum) => Math.abs(sum - 1) < 1e-6));
    for (const state of solutions.flat()) passing[state] += 1n;
    assert.deepEqual(
      atlas.texts.map((_, state) => atlas.passingAt(state)),
      passing,
    );
  });

  test(`zoomed all the way in, every state is a card that is clear of the next: ${query}`, async () => {
    const { scene, atlas } = await mapOf(query);
    for (const size of [SIZE, { width: 330, height: 250 }, { width: 300, height: 90 }]) {
      const projection = new Projection(scene, size, {
        x: 0,
        y: 0,
        k: zoomingOf(scene, size).mostAt(FITTED),
      });
      assert.ok(projection.cardScale >= 1 && projection.stride > projection.card.width);
      assert.ok(atlas.texts.every((_, state) => projection.isCard(state)));
    }
  });
}

test("a ribbon's ink is its width times its length, however thin or steep it is", () => {
  const box = { x: 0, y: 0, width: 60, height: 300 };
  const inkOf = (fall, width, times) => {
    const inkAt = ribbonPixels(box, (pen) =>
      washRibbons(pen, { box, inputs: [] }, ["#000000", "#000000"], (ribbon) => {
        for (let time = 0; time < times; time++) ribbon(10.3, 20.5, fall, 50.3, 20.5 + fall, fall, width);
      }),
    );
    return Array.from({ length: 60 * 300 }, (_, at) => inkAt(at % 60, at / 60)).reduce((a, b) => a + b);
  };
  assert.ok(Math.abs(inkOf(0, 0.001, 100) / inkOf(0, 0.1, 1) - 1) < 0.02);
  assert.ok(Math.abs(inkOf(240, 0.05, 1) / inkOf(0, 0.05, 1) / Math.hypot(1, 6) - 1) < 0.15);
});

test("a tap on a branch gives the solution through it that is most like the one playing", async () => {
  const { scene, atlas, solutions, moves } = await mapOf(swap(5));
  const projection = new Projection(scene, SIZE, FITTED);
  const current = solutions[40];
  const changes = (states) => states.filter((state, step) => state !== current[step]).length;
  let meant = 0;
  for (const move of moves) {
    const spot = spotOnMap(projection, middleOf(projection, move), 22);
    meant += Number(spot.from === move.from && spot.state === move.to);
    const through = solutions.filter((states) => states.includes(move.from) && states.includes(move.to));
    const route = routeThrough(atlas, [move.from, move.to], current);
    assert.ok(through.some((states) => `${states}` === `${route}`));
    assert.equal(changes(route), Math.min(...through.map(changes)));
  }
  // The rest are where two ribbons cross.
  assert.ok(meant > 0.85 * moves.length, `${meant} of ${moves.length}`);
  assert.equal(spotOnMap(projection, { x: 30, y: 30 }, 22), undefined);
});

test("the arrow keys reach every state", async () => {
  const { atlas } = await mapOf(swap(5));
  const reached = new Set([0]);
  for (const state of reached)
    for (const [x, y] of [
      [1, 0],
      [0, 1],
      [0, -1],
    ])
      reached.add(stateTowards(atlas, state, { x, y }));
  assert.equal(reached.size, 334);
  assert.equal(stateTowards(atlas, stateTowards(atlas, 0, { x: 1, y: 0 }), { x: -1, y: 0 }), 0);
});

test("a small puzzle is listed, needs no map, and says how many solutions pass through each state", async () => {
  for (const query of ["puzzle=river", "puzzle=frogs", "puzzle=jugs", "puzzle=tiles", "puzzle=ferry"]) {
    const { session } = await openPage(query);
    const [{ browser, maps }, solutions] = [session.parts, await solutionsOf(session)];
    const { listed } = browser.paths;
    assert.equal(maps.paths, undefined);
    assert.deepEqual(
      passingCounts(listed).map(Number),
      listed.map(({ state }) => solutions.filter((states) => states.includes(state)).length),
    );
  }
});

test("past the limit, the figure says so and has the one solution", async () => {
  const { session, figure } = await openWidget("figure=paths&monks=1000&monsters=500&boat=5");
  assert.deepEqual([figure.data.states, figure.data.picture.length], [251_006, figure.data.moves + 1]);
  assert.match(imageOf(figure.data, session.setting).description, /too large to map/);
});

test("the player's route has a map after a win, and none before", async () => {
  const page = await openPage("start=*WWBB&goal=WWBB*&challenge=1");
  const { parts } = page.session;
  await page.play("2>1", "1>2", "3>1");
  assert.deepEqual([parts.routeMap, parts.maps.space, parts.maps.paths], [undefined, undefined, undefined]);
  await page.play("5>3");
  const atlas = atlasOf(parts.routeMap);
  assert.deepEqual(
    page.game.line.states.map((text) => atlas.depthOf(atlas.find(text))),
    [0, 1, 0, 1, 2],
  );
  await page.click(({ game }) => game.retrace(-1));
  assert.equal(parts.routeMap, undefined);
});

test("where the goal is beyond the map of the space, the route is on that of the shortest solutions", async () => {
  const page = await openPage("puzzle=tiles&start=5,1,7,3/9,2,11,4/13,6,15,8/10,0,14,12&view=play");
  await page.play("6", "6");
  await page.click(({ game }) => game.solveFromHere());
  const { maps, routeMap } = page.session.parts;
  assert.ok(page.game.won);
  assert.equal(routeMap, maps.space.goals.length ? maps.space : maps.paths);
  assert.equal(maps.space.goals.length, 0);
});

test("a heuristic of one's own and the map share the worker", async () => {
  const { connection } = (await openPage(swap(3))).session.parts.context;
  await connection.run("allStates", []);
  assert.equal((await connection.run("spaceMap", [[]])).places.length, 140);
});

test("a state that all of a huge number of solutions pass through has exactly their count", async () => {
  const atlas = atlasOf((await openPage("monks=40&monsters=30&boat=3")).session.parts.maps.paths);
  assert.ok(atlas.passingAt(0) > 2n ** 53n && atlas.passingAt(1) < atlas.passingAt(0));
  assert.equal(atlas.passingAt(atlas.ends[0]), atlas.passingAt(0));
});
