// What a challenge hides, and what costs a star.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PUZZLES } from "../../src/puzzles/index.js";
import { isLevel, loadLevels } from "../../src/session/levels.js";
import { starsOf } from "../../src/session/stars.js";
import { openPage, whileStalled } from "./page.js";

const TWO_JUMPS = "puzzle=frogs&start=*WWBB&goal=WWBB*";
const [FIRST, SECOND] = ["3>1", "5>3"];
const levels = new Map(await Promise.all(PUZZLES.map(async (puzzle) => [puzzle, await loadLevels(puzzle)])));

const stars = ({ session }) => Object.values(starsOf(session));
const hint = (page) => page.click(({ game }) => game.showHint());
const giveUp = (page) => page.click(({ session }) => session.endChallenge());
const chooseLevel = (page, number) =>
  page.click(({ editor }) => editor.setChallenge(levels.get(editor.definition)[number - 1].fields));

/** The number of the level whose answer is hidden, or 0. */
function levelOf({ session }) {
  const { definition, fields } = session.parts.context;
  return session.hidesAnswer ? 1 + levels.get(definition).findIndex((level) => isLevel(level, fields)) : 0;
}

test("views are given no answer until the player wins or gives up, though a hint works", async () => {
  const page = await openPage(`${TWO_JUMPS}&challenge`);
  const given = () => {
    const { solving, browser, distances, context } = page.session.parts;
    return [
      solving.answer?.moves,
      browser.line.moves.length,
      browser.counts.shortest?.count,
      distances.of(context.start)?.moves,
    ];
  };
  await hint(page);
  assert.deepEqual([page.game.hint, given()], [FIRST, [undefined, 0, undefined, undefined]]);
  await page.show("solutions");
  assert.equal(page.session.view, "play");
  await page.play(FIRST, SECOND);
  assert.deepEqual(given(), [2, 2, "1", 2]);
  await page.click(({ game }) => game.retrace(-1));
  assert.equal(given()[0], undefined);
  await giveUp(page);
  assert.deepEqual(given(), [2, 2, "1", 2]);
});

for (const [name, help, leave] of [
  ["a hint", hint, (page) => page.switchTo("jugs")],
  ["giving up", giveUp, (page) => page.show("solutions")],
]) {
  test(`${name} still costs a star after Back, and a refused move does not undo the win`, async () => {
    const page = await openPage(`${TWO_JUMPS}&challenge`);
    await page.play(FIRST);
    await help(page);
    await leave(page);
    assert.equal(page.parameters.challenge, undefined);
    await page.go(-page.at);
    assert.equal(levelOf(page), 1);
    await page.play(SECOND, "1>5");
    assert.deepEqual(stars(page), [true, false, true]);
  });
}

test("giving up before the first move still costs a star after Back", async () => {
  const page = await openPage(`${TWO_JUMPS}&challenge`);
  await giveUp(page);
  assert.equal(page.parameters.challenge, undefined);
  await page.go(-1);
  assert.equal(levelOf(page), 1);
  await page.play(FIRST, SECOND);
  assert.deepEqual(stars(page), [true, false, true]);
});

test("a level goes on where it was left, unless its answer has been seen", async () => {
  const page = await openPage(`${TWO_JUMPS}&challenge`);
  await hint(page);
  await page.play(FIRST);
  for (const level of [2, 1]) await chooseLevel(page, level);
  assert.deepEqual([levelOf(page), page.game.step], [1, 1]);
  await page.play(SECOND);
  assert.deepEqual(stars(page), [true, false, true]);

  await page.show("solutions");
  await page.show("play");
  await chooseLevel(page, 2);
  await giveUp(page);
  await page.click(({ game }) => game.solveFromHere());
  assert.deepEqual([page.game.won, page.game.history.current.lastMover], [true, "solver"]);
  for (const level of [2, 1]) {
    await chooseLevel(page, level);
    assert.deepEqual(
      [levelOf(page), page.game.line.moves, page.game.history.canGo(0, 1)],
      [level, [], false],
    );
  }
});

test("seeing a level solved by going Back costs a star", async () => {
  const page = await openPage(TWO_JUMPS);
  await chooseLevel(page, 1);
  await page.play(FIRST);
  assert.equal(page.parameters.moves, "3-1");
  await page.go(-1);
  assert.equal(page.session.parts.solving.answer.moves, 2);
  await page.go(1);
  assert.equal(levelOf(page), 1);
  await page.play(SECOND);
  assert.deepEqual(stars(page), [true, false, true]);
});

test("under a slow worker the last level chosen opens, with its answer hidden", async () => {
  const page = await openPage();
  await whileStalled(async () => {
    await chooseLevel(page, 4);
    await page.switchTo("jugs");
  });
  assert.equal(page.session.parts.solving.answer.moves, 7);
  await page.switchTo("river");
  assert.equal(levelOf(page), 4);
  await whileStalled(async () => {
    for (const level of [5, 4]) await chooseLevel(page, level);
  });
  await page.play("0,1");
  assert.deepEqual([levelOf(page), page.game.step], [4, 1]);
});

test("a hint still costs a star after a reload, until Restart and a new first move", async () => {
  const page = await openPage(`${TWO_JUMPS}&challenge`);
  await hint(page);
  await page.play(FIRST);
  await page.reload();
  assert.equal(page.game.step, 1);
  await page.play(SECOND);
  assert.deepEqual(stars(page), [true, false, true]);

  await page.click(({ game }) => game.restart());
  assert.equal(page.parameters.step, "0");
  await page.reload();
  await page.play(FIRST, SECOND);
  assert.deepEqual(stars(page), [true, true, true]);
});

test("Back from a level to an address with a typo leaves the level", async () => {
  const page = await openPage("monks=x");
  await chooseLevel(page, 3);
  assert.deepEqual([levelOf(page), page.parameters.challenge], [3, "1"]);
  await page.go(-1);
  const { session, editor, parameters } = page;
  assert.deepEqual(
    [editor.fields.monks, session.view, session.isChallenge, parameters.view],
    ["x", "solutions", false, undefined],
  );
  await page.go(1);
  assert.equal(levelOf(page), 3);
});

for (const { name } of PUZZLES) {
  test(`every level of ${name} opens as itself, also from its link`, async () => {
    const page = await openPage(`puzzle=${name}`);
    for (let level = 1; level <= 8; level++) {
      await chooseLevel(page, level);
      assert.equal(levelOf(page), level);
      assert.equal(levelOf(await page.reload()), level);
    }
  });
}
