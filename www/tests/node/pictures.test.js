// Every scene and figure, against the SVG files in tests/golden. To accept a change, look at the
// files that `UPDATE_GOLDEN=1 node --test tests/node/pictures.test.js` writes.
import "./font.js";
import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { svgOf } from "../../src/canvas/in-svg.js";
import { poseAt } from "../../src/canvas/pose.js";
import { drawScene } from "../../src/diagram/figures/common.js";
import { imageOf } from "../../src/diagram/figures/index.js";
import { pathsSheet, stepsSheet } from "../../src/diagram/figures/sheets.js";
import { paintIn } from "../../src/diagram/fit.js";
import { graphPicture, treePicture } from "../../src/diagram/search-picture.js";
import { PUZZLES } from "../../src/puzzles/index.js";
import { FIGURES } from "../../src/session/figure-link.js";
import { openPage, openWidget } from "./page.js";

const GOLDEN = new URL("../golden/", import.meta.url);
const PHONE = { x: 0, y: 0, width: 360, height: 230 };
const FOX = "passengers=farmer,fox,hen,corn,Ann&rowers=farmer&boat=3";
/** Its cheapest solutions have one, two and three moves, and end at two goals. */
const TIES =
  "puzzle=custom&edges=S->A 1;A->B 2;B->G 3.5;S->B 3;S->G 6.5;A->X 5.5;S->C 2;C->G 9&start=S&goal=G,X";
/** Small ones, so that their files are. */
const EXAMPLES = { frogs: "start=WW*BB&goal=BB*WW", tiles: "start=123405786" };
const SMALL_SPACES = { tiles: "puzzle=tiles&start=412/503" };
const REFUSED = { river: "2,0", frogs: "2>1", jugs: "2>1", tiles: "1", ferry: "1", custom: "G" };

const names = [];

function golden(name, make) {
  names.push(`${name}.svg`);
  test(name, async () => {
    const { size, title = name, draw } = await make();
    const [file, made] = [new URL(`${name}.svg`, GOLDEN), svgOf(size, title, draw)];
    if (process.env.UPDATE_GOLDEN) writeFileSync(file, made);
    assert.equal(made, readFileSync(file, "utf8"));
  });
}

async function figureAt(query, width) {
  const { session, figure } = await openWidget(query);
  const image = imageOf(figure.data, session.setting);
  const size = { width, height: image.height(width) };
  return { size, title: image.title, draw: (pen) => image.draw(pen, size) };
}

const sceneAt = ({ session }, pose) => ({
  size: PHONE,
  draw: (pen) => drawScene(pen, session.setting, PHONE, pose),
});

for (const { name } of PUZZLES) {
  const puzzle = `puzzle=${name}&${EXAMPLES[name] ?? ""}`;
  for (const figure of FIGURES)
    golden(`${name}-${figure}`, () =>
      figureAt(
        `${(figure === "graph" && SMALL_SPACES[name]) || puzzle}&figure=${figure}&algorithm=bfs${figure === "solution" ? "&step=99" : ""}`,
        680,
      ),
    );

  golden(`${name}-scene-moving`, async () => {
    const page = await openPage(`${puzzle}&theme=dark&lang=zh`);
    return sceneAt(page, poseAt(page.session.parts.browser.line, 0.45));
  });

  for (const [pose, act] of Object.entries({
    hint: (game) => game.showHint(),
    refused: (game) => game.make(REFUSED[name]),
  })) {
    golden(`${name}-scene-${pose}`, async () => {
      const page = await openPage(`${puzzle}&view=play`);
      await page.click(({ game }) => act(game));
      const { state, play } = page.game;
      assert.ok(play[pose]);
      return sceneAt(page, { state, play });
    });
  }
}

for (const [name, query] of Object.entries({
  "book-tree": "figure=tree&notation=book&lang=zh",
  "broken-state": "figure=state&at=1,3,R&theme=dark",
  "own-ferry-paths": `figure=paths&${FOX}&solution=1`,
  "jugs-graph": "figure=graph&puzzle=jugs&step=30&theme=dark",
  "river-moves": "figure=moves&at=3,1,R",
  "tiles-astar": "figure=tree&start=283164705&goal=123804765&puzzle=tiles&algorithm=astar&estimate=strong",
  "tree-and-map": "figure=tree&start=WWWWW*BBBBB&goal=BBBBB*WWWWW&algorithm=bidirectional",
  "paths-map": "figure=paths&start=WWWWW*BBBBB&goal=BBBBB*WWWWW&solution=40&theme=dark",
  island: "figure=graph&puzzle=tiles&start=213/450&goal=123/450&algorithm=bfs&step=500&lang=zh",
  unsolvable: "figure=paths&monks=4&monsters=4",
  "cheapest-paths": `figure=paths&${TIES}&solution=3`,
  "uniform-cost": `figure=tree&${TIES}&algorithm=ucs`,
}))
  golden(`phone-${name}`, () => figureAt(query, 360));

// A post's column is narrower than the phone, and this heading barely fits it.
golden("phone-frogs-graph", () => figureAt(`figure=graph&${EXAMPLES.frogs}&algorithm=bfs`, 336));

for (const [name, make, query] of [
  ["tree", treePicture, "algorithm=dfs&step=14"],
  ["graph", graphPicture, "puzzle=ferry&algorithm=bfs&step=20&picture=graph"],
]) {
  golden(`view-${name}`, async () => {
    const { parts, setting } = (await openPage(`view=search&${query}`)).session;
    const { drawing } = make({ ...parts.search.run, space: parts.maps.space }, setting, name === "tree");
    const { width, height } = drawing.bounds;
    return {
      size: { width, height },
      draw: (pen) => paintIn(pen, { x: 0, y: 0, width, height }, drawing, 1),
    };
  });
}

golden("sheet-steps", async () => {
  const { parts, setting } = (await openPage("start=*WWBB&goal=WWBB*")).session;
  return stepsSheet(parts.browser.line, parts.browser.chosen, setting);
});

golden("sheet-paths", async () => {
  const { session, figure } = await openWidget("figure=paths&solution=2");
  return pathsSheet(figure.data, session.setting);
});

test("there is no other golden file", () => assert.deepEqual(readdirSync(GOLDEN).sort(), names.sort()));

test("a passenger's name stays text in an SVG file", async () => {
  const names = encodeURIComponent(JSON.stringify(['<a&"b>', "]]>"]));
  const { size, title, draw } = await figureAt(`figure=paths&passengers=${names}`, 680);
  const svg = svgOf(size, `${title}\0\ud800`, draw);
  assert.ok(svg.includes(">&#60;a&#38;&#34;b&#62;</text>") && svg.includes(">]]&#62;</text>"));
  assert.doesNotMatch(svg.replaceAll("\n", ""), /[\p{Cc}\p{Cs}]/u);
});

for (const name of ["river", "ferry"])
  test(`the ${name} has no Row button after a win, until someone boards again`, async () => {
    const page = await openPage(`puzzle=${name}`);
    const { states, moves } = page.session.parts.browser.line;
    const hasRow = (state, selection) => {
      const { size, draw } = sceneAt(page, { state, play: { options: [], selection } });
      return svgOf(size, name, draw).includes(">Row<");
    };
    assert.deepEqual(
      [hasRow(states[1]), hasRow(states.at(-1)), hasRow(states.at(-1), moves.at(-1))],
      [true, false, true],
    );
  });
