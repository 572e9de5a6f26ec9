import assert from "node:assert/strict";
import { test } from "node:test";
import { createScene } from "../../src/puzzles/river/scene/index.js";
import { layOut } from "../../src/puzzles/river/scene/layout.js";
import { arrange } from "../../src/puzzles/river/scene/motion.js";
import {
  assertApart,
  assertInside,
  assertTappable,
  COLLAPSED_BOXES,
  TIGHT_BOXES,
  tapTarget,
  WIDTHS,
} from "./scene-checks.js";

const BOOK = { monks: 3, monsters: 3, boat: 2 };
const CROWD = { monks: 1000, monsters: 1000, boat: 20 };
const DESKTOP = { width: 760, height: 300 };

function* playFrames() {
  for (const [puzzle, states, selections] of [
    [BOOK, ["3,3,L", "1,1,R"], [undefined, "1,0", "0,2", "1,1"]],
    [CROWD, ["1000,1000,L", "500,500,R"], ["2,1", "1,2", "1,19", "19,1", "0,20"]],
  ]) {
    for (const state of states) {
      for (const selection of selections)
        yield [createScene(puzzle), { state, play: { options: [], selection } }];
    }
  }
}

const tap = (id, selection) => tapTarget(createScene(BOOK), id, "3,3,L", { selection });

const arranged = (puzzle, frame) => arrange(puzzle, layOut(puzzle, DESKTOP), frame);

test("at the preferred height the targets are apart and tappable", () => {
  for (const [scene, frame] of playFrames()) {
    for (const width of WIDTHS) {
      const box = { width, height: scene.height(width) };
      const targets = scene.targets({ ...box, ...frame });
      assertInside(targets, box);
      assertApart(targets);
      assertTappable(targets);
    }
  }
});

test("the targets fit a tight box", () => {
  for (const [scene, frame] of playFrames()) {
    for (const box of TIGHT_BOXES) assertInside(scene.targets({ ...box, ...frame }), box);
  }
});

test("targets count those on the boat's bank and those aboard", () => {
  const frame = { ...DESKTOP, state: "2,1,R", play: { options: [], selection: "1,1" } };
  const targets = createScene(BOOK).targets(frame);
  assert.deepEqual(
    targets.map(({ role, detail }) => [role, detail]),
    [
      ["board", { who: "monster", count: 1 }],
      ["unboard", { who: "monk", count: 1 }],
      ["unboard", { who: "monster", count: 1 }],
      ["row", {}],
    ],
  );
  assert.ok(targets[0].x > DESKTOP.width / 2);
});

test("taps load and unload the boat", () => {
  assert.deepEqual(tap("board-monk"), { selection: "1,0" });
  assert.deepEqual(tap("board-monster", "1,0"), { selection: "1,1" });
  assert.deepEqual(tap("unboard-monk", "1,1"), { selection: "0,1" });
  assert.deepEqual(tap("unboard-monster", "0,1"), {});
});

test("rowing and overloading are put to the core", () => {
  assert.deepEqual(tap("row", "0,2"), { move: "0,2" });
  assert.deepEqual(tap("row"), { move: "0,0" });
  assert.deepEqual(tap("board-monk", "1,1"), { move: "2,1" });
});

test("a crossing starts and ends as the states at rest look", () => {
  const look = ({ actors, tallies, boat, joy }) => {
    const place = [boat.x, boat.y, boat.stroke].map((value) => value.toFixed(6));
    return { actors, tallies, place, joy };
  };
  for (const [puzzle, state, move, next] of [
    [BOOK, "3,3,L", "1,1", "2,2,R"],
    [BOOK, "1,1,R", "1,1", "2,2,L"],
    [BOOK, "0,2,L", "0,2", "0,0,R"],
    [BOOK, "0,0,R", "0,1", "0,1,L"],
    [CROWD, "1000,1000,L", "10,10", "990,990,R"],
    [CROWD, "2,2,R", "2,2", "4,4,L"],
  ]) {
    const at = (progress) => look(arranged(puzzle, { state, move, progress }));
    assert.deepEqual(at(0), look(arranged(puzzle, { state })));
    assert.deepEqual(at(1), look(arranged(puzzle, { state: next })));
    assert.notDeepEqual(at(0.5), at(0));
  }
});

test("the counts of a crowd add up all through a crossing", () => {
  for (let step = 0; step <= 50; step++) {
    const { tallies } = arranged(CROWD, { state: "600,600,L", move: "12,7", progress: step / 50 });
    const counted = tallies.reduce((sum, { count }) => sum + count, 0);
    assert.equal(counted, 2000);
  }
});

test("selected passengers are aboard as their crossing starts", () => {
  const frame = { state: "3,3,L", play: { options: [], selection: "1,1" } };
  const { actors } = arranged(BOOK, { ...frame, move: "1,1", progress: 0 });
  assert.deepEqual(actors, arranged(BOOK, frame).actors);
  assert.equal(actors.filter(({ afloat }) => afloat === 1).length, 2);
});

test("only the monks who would be outnumbered are alarmed", () => {
  const reason = { code: "monks-outnumbered", place: "left", monks: 2, monsters: 3 };
  const play = { options: [], selection: "1,0", refused: { move: "1,0", reason, progress: 1 } };
  const { actors } = arranged(BOOK, { state: "3,3,L", play });
  assert.deepEqual(
    actors.map(({ mood }) => mood),
    ["alarmed", "alarmed", "calm", "hungry", "hungry", "hungry"],
  );
});

test("a collapsed box still has a finite layout", () => {
  for (const box of COLLAPSED_BOXES) {
    const { width, height } = layOut(BOOK, box);
    assert.ok(Number.isFinite(width + height));
  }
});
