// Challenges, levels and stars, on screen. Their rules are tested in Node.
import {
  button,
  coach,
  delayWorkers,
  expect,
  expectAccessible,
  fillStorage,
  PHONE,
  parametersOf,
  pixelsOf,
  publish,
  status,
  test,
  visit,
  widgetScript,
} from "./helpers.js";

const TWO_JUMPS = "puzzle=frogs&start=*WWBB&goal=WWBB*";
const VERDICTS =
  /proven|Unsolvable|unsolvable|needed|fewest|detour|no longer|cannot be reached|Solve from here|Check my answer/;

const stars = (scope) =>
  scope
    .locator(".stars [role=img]")
    .evaluateAll((all) => all.map((star) => star.ariaLabel.endsWith("a star")));
const saved = (page) => page.evaluate(() => JSON.parse(localStorage.getItem("hopcross.stars")));

async function jump(scope, ...cups) {
  for (const cup of cups) {
    const made = Number(await scope.locator(".made").textContent());
    await scope.locator(`[data-target="cup-${cup}"]`).click();
    await expect(
      scope
        .locator(".made")
        .filter({ hasText: `${made + 1}` })
        .or(scope.locator(".stars")),
    ).toBeVisible();
  }
}

/** Keeps all the text that the document ever holds, shown or not, from its first moment. */
const recordText = (page) =>
  page.addInitScript(() => {
    window.everShown = new Set();
    new MutationObserver(() => {
      const labels = [...document.querySelectorAll("[aria-label], [title]")].map(
        (one) => `${one.ariaLabel} ${one.title}`,
      );
      window.everShown.add(`${document.title} ${document.querySelector("main")?.textContent} ${labels}`);
    }).observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
  });
const everShown = (page) => page.evaluate(() => [...window.everShown].join("\n"));
const isSolved = (page) =>
  page.waitForFunction(() => document.querySelector("hop-page")?.session.parts?.isBusy === false);

test.use({ contextOptions: { reducedMotion: "reduce" } });

for (const [query, answer] of [
  ["puzzle=river&moves=0-1", "11 crossings"],
  ["monks=4&monsters=4&moves=0-2", "Unsolvable"],
  ["puzzle=frogs&one-way=1&reach=2&moves=3-4.2-3", "15 jumps"],
  ["puzzle=jugs&sizes=16,9,7&goal=8,8,0&view=solutions", "15 pours"],
  ["puzzle=tiles&start=867254301&view=search", "31 slides"],
  ["puzzle=ferry&story=family", "17 crossings"],
]) {
  test(`${query} tells nothing until the player gives up`, async ({ page }) => {
    await recordText(page);
    await visit(page, `${query}&challenge`);
    await isSolved(page);
    await button(page, "Hint").click();
    await expect(coach(page)).toContainText(/^Hint: |No way from here/);
    await button(page, "Share").click();
    await button(page, "Embed").click();
    await expect(status(page.locator("hop-cross"))).toHaveText("Challenge");
    await expect(button(page, "Files").or(page.locator("hop-gallery"))).toHaveCount(0);
    await page.keyboard.press("Escape");
    await expectAccessible(page);
    const text = `${await everShown(page)} ${await page.locator("body").ariaSnapshot()}`;
    expect(text).not.toMatch(VERDICTS);
    expect(text).not.toContain(answer);

    const { moves } = parametersOf(page);
    await button(page, "Give up").click();
    await expect(status(page)).toContainText(answer);
    await expect(button(page, "Solutions")).toBeVisible();
    await expect.poll(() => parametersOf(page).challenge).toBeUndefined();
    expect(parametersOf(page).moves).toBe(moves);
  });
}

test("Back and a look at another puzzle return to the challenge, with no trace of the answer", async ({
  page,
}) => {
  await recordText(page);
  await page.addInitScript(delayWorkers, 60);
  await visit(page, "challenge&moves=0-2");
  await isSolved(page);
  await button(page, "Water jugs").click();
  await expect(status(page)).toContainText("7 pours");
  await button(page, "Monks and monsters").click();
  await expect(status(page)).toContainText("Level 7");
  await expect(page.locator(".made")).toHaveText("1");
  expect(await everShown(page)).not.toContain("11 crossings");

  await button(page, "Give up").click();
  await button(page, "Solve from here").click();
  await expect(page.locator("hop-moves li")).toHaveCount(12);
  await page.goBack();
  await expect(status(page)).toContainText("Level 7");
  await expect(page.locator("hop-moves li")).toHaveCount(2);
  await expect(button(page, "Redo")).toBeDisabled();
});

test("Challenge a friend gives the puzzle alone, as a link or a tag", async ({ page }) => {
  await visit(page, "monks=4&solution=2&step=5&moves=0-2&lang=en");
  await button(page, "Share").click();
  const link = await page.getByRole("textbox", { name: "Challenge a friend" }).inputValue();
  expect(new URL(link).search).toBe("?puzzle=river&monks=4&monsters=3&boat=2&challenge=1&lang=en");
  await button(page, "Embed").click();
  await button(page, "Whole puzzle").click();
  await page.getByLabel("Hide the answer").check();
  const tag = await page.getByRole("textbox", { name: "Tag", exact: true }).inputValue();
  expect(tag).not.toMatch(/step=|solution=|moves=|autoplay/);
  for (const address of [link, await publish(tag)]) {
    await page.goto(address);
    await expect(page.locator(".made")).toHaveText("0");
    await expect(status(page)).toHaveText("Challenge");
  }
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a level gives a star each for solving, no hints and the fewest moves, and keeps the best", async ({
    page,
  }) => {
    await visit(page, "puzzle=frogs");
    await button(page, "Levels").tap();
    await expect(button(page, /^Level 1/)).toBeFocused();
    await expectAccessible(page);
    await button(page, /^Level 1/).tap();
    await expect(status(page)).toContainText("Level 1");
    await button(page, "Hint").tap();
    await jump(page, 2, 3, 5);
    expect(await stars(page)).toEqual([true, false, false]);
    await expect(status(page)).toContainText("2 jumps");
    await expect.poll(() => saved(page)).toEqual({ version: 1, stars: { "frogs/gap": 1 } });
    await expectAccessible(page);

    await button(page, "Restart").tap();
    await expect(status(page)).toContainText("Level 1");
    await jump(page, 3, 5);
    expect(await stars(page)).toEqual([true, true, true]);
    await expect(button(page, "Next level")).toBeInViewport();
    await button(page, "Restart").tap();
    await jump(page, 2, 3, 5);
    expect(await stars(page)).toEqual([true, true, false]);

    await button(page, "Next level").dblclick();
    await expect(status(page)).toContainText("Level 2");
    await expect(coach(page)).not.toContainText("Hint");
    await page.reload();
    await button(page, "Levels").tap();
    await expect(button(page, /^Level 1/)).toHaveAccessibleName(/3 of 3 stars$/);
    expect(await page.evaluate(() => Object.keys(localStorage))).toEqual(["hopcross.stars"]);
  });
});

test("stars are saved even if the levels come after the player has gone on", async ({ page }) => {
  let resolve;
  const promise = new Promise((done) => {
    resolve = done;
  });
  await page.route(/\/levels-/, (route) => promise.then(() => route.continue()));
  await visit(page, `${TWO_JUMPS}&challenge`);
  await jump(page, 3, 5);
  await button(page, "Solutions").click();
  expect(await saved(page)).toBe(null);
  resolve();
  await expect.poll(() => saved(page)).toEqual({ version: 1, stars: { "frogs/gap": 3 } });
});

test("a challenge can be played without its levels", async ({ page, errors }) => {
  await page.route(/\/levels-/, (route) => route.fulfill({ status: 404 }));
  await visit(page, `${TWO_JUMPS}&challenge`);
  await expect(status(page)).toHaveText("Challenge");
  await jump(page, 3, 5);
  await page.unroute(/\/levels-/);
  await button(page, "Try again").click();
  await expect.poll(() => saved(page)).toEqual({ version: 1, stars: { "frogs/gap": 3 } });
  errors.length = 0;
});

test("a damaged challenge shows its fault, and no answer", async ({ page }) => {
  await recordText(page);
  await visit(page, "challenge&monks=x");
  await expect(page.locator("#fault")).toContainText("monks must be a whole number");
  await isSolved(page);
  await expect(page.locator(".made")).toHaveText("0");
  expect(await everShown(page)).not.toMatch(/11 crossings|needed|Solve from here/);
});

test("the keyboard goes from Next level to the board, and from a dialog's backdrop to its button", async ({
  page,
}) => {
  await visit(page, `${TWO_JUMPS}&challenge`);
  await jump(page, 3, 5);
  await button(page, "Next level").press("Enter");
  await expect(status(page)).toContainText("Level 2");
  await expect(page.locator("[data-target]:focus")).toHaveCount(1);
  await button(page, "Levels").click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.mouse.click(5, 700);
  await expect(button(page, "Levels")).toBeFocused();
});

test("a win from a link, or outside a challenge, earns nothing but leads to the levels", async ({ page }) => {
  await visit(page, `${TWO_JUMPS}&challenge&moves=3-1.5-3`);
  await expect(button(page, "Next level")).toBeVisible();
  await visit(page, `${TWO_JUMPS}&view=play`);
  await jump(page, 3, 5);
  await button(page, "Choose a level").click();
  await expect(page.getByRole("img", { name: "0 of 3 stars" })).toHaveCount(8);
  expect(await saved(page)).toBe(null);
});

test("a widget's challenge gives stars, stores nothing, and ends when its attribute goes", async ({
  page,
}) => {
  await page.goto(
    await publish(`<hop-cross start="*WWBB" goal="WWBB*" challenge autoplay></hop-cross>${widgetScript()}`),
  );
  const widget = page.locator("hop-cross");
  await jump(widget, 3);
  await widget.evaluate((element) => element.setAttribute("view", "solutions"));
  await expect(status(widget)).toHaveText("Challenge");
  await expect(widget.getByRole("link")).toHaveAttribute("href", /challenge=1/);
  await jump(widget, 5);
  expect(await stars(widget)).toEqual([true, true, true]);
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
  await button(widget, "Undo").click();
  await expect(status(widget)).toHaveText("Challenge");
  await widget.evaluate((element) => element.removeAttribute("challenge"));
  await expect(status(widget)).toContainText("2 jumps");
  await expect(widget.locator(".made")).toHaveText("1");
});

for (const [query, targets, said] of [
  ["puzzle=river", ["board-monk", "row"], "and eat them!"],
  ["puzzle=ferry", ["passenger-1", "passenger-2", "row"], "The goat would eat the cabbage"],
]) {
  test(`${query}: a broken rule plays out, and then undoes itself`, async ({ page }) => {
    const scene = page.locator("hop-stage canvas");
    const breakRule = async () => {
      await visit(page, `${query}&challenge`);
      for (const target of targets) await page.locator(`[data-target="${target}"]`).click();
      await expect(coach(page)).toContainText(said);
    };
    await breakRule();
    const atRest = await pixelsOf(scene);

    await page.emulateMedia({ reducedMotion: "no-preference" });
    await page.addInitScript(() => {
      window.pictures = new Set();
      setInterval(() => window.pictures.add(document.querySelector("hop-stage canvas")?.toDataURL()), 150);
    });
    await breakRule();
    await page.waitForFunction(
      () => document.querySelector("hop-page").session.parts.game.refusalHead.position === 1,
    );
    await expect.poll(async () => (await pixelsOf(scene)) === atRest).toBe(true);
    expect(await page.evaluate(() => window.pictures.size)).toBeGreaterThan(10);
    await expect(page.locator(".made")).toHaveText("0");
  });
}

test("a won level keeps its stars and its name through a reload, but a copied link earns none", async ({
  page,
}) => {
  await visit(page, `${TWO_JUMPS}&challenge`);
  await jump(page, 3, 5);
  await expect.poll(() => parametersOf(page).moves).toBe("3-1.5-3");
  await page.reload();
  await expect.poll(() => stars(page)).toEqual([true, true, true]);
  await expect(page.locator(".summary")).toContainText("Level 1 Move the gap");
  const friend = await page.context().newPage();
  await friend.goto(page.url());
  await expect(coach(friend)).toContainText("Solved in 2 jumps");
  expect(await stars(friend)).toEqual([]);
});

test("stars that cannot be saved are said to be lost", async ({ page }) => {
  await visit(page, `${TWO_JUMPS}&challenge`);
  await page.evaluate(fillStorage, true);
  await jump(page, 3, 5);
  await expect(page.getByRole("alert")).toHaveText("This browser could not save your stars.");
});

test("with no move left, Hint is off and costs nothing", async ({ page }) => {
  await visit(page, "start=WW*BB&goal=BB*WW&reach=2&one-way&challenge&moves=2-3.1-2");
  await expect(coach(page)).toContainText("stuck");
  await expect(button(page, "Hint")).toBeDisabled();
  await button(page, "Hint").click({ force: true });
  await button(page, "Undo").click();
  await expect.poll(() => parametersOf(page).step).toBe("1");
  expect(await page.evaluate(() => history.state.hintUse)).toBeUndefined();
});

test("Share's preview cannot give a challenge up", async ({ page }) => {
  await visit(page, `${TWO_JUMPS}&challenge`);
  await button(page, "Share").click();
  await button(page.getByRole("dialog"), /^Embed/).click();
  const preview = page.locator("hop-share hop-cross");
  await preview.locator("button", { hasText: "Give up" }).click({ force: true });
  await expect(preview.locator("[data-target]")).toHaveCount(5);
  await expect(preview.locator("[role=status]")).toHaveText("Challenge");
});
