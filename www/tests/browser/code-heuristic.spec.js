// Try a heuristic, in real Python.
import { PUZZLES } from "../../src/puzzles/index.js";
import { chooseExample, openCode, paste, result, run } from "./code-helpers.js";
import { button, expect, expectAccessible, parametersOf, status, swap, test } from "./helpers.js";
import { slider } from "./search-helpers.js";

async function openHeuristic(page, query) {
  await openCode(page, query);
  await button(page, "Heuristic").click();
}

/** The slider reaches the end only once the search's length is known. */
async function slideToEnd(page) {
  await expect(slider(page)).toHaveAttribute("aria-valuetext", /of \d+$/);
  await slider(page).press("End");
}

/** The moves found and the states expanded. */
const race = async (page, name) =>
  (await page.getByRole("row", { name }).locator("td").allTextContents()).slice(0, 2).map(Number);

test("every puzzle's example is admissible and consistent", async ({ page }) => {
  await openCode(page);
  for (const { name, titles } of PUZZLES) {
    await button(page, titles.en).click();
    await expect.poll(() => parametersOf(page).puzzle ?? "river").toBe(name);
    await button(page, "Code").click();
    await button(page, "Heuristic").click();
    await run(page);
    await expect(result(page).locator(".verdict"), name).toHaveText(["✓Admissible", "✓Consistent"]);
    await expect(status(page)).toContainText(`${(await race(page, "Your h"))[0]} `);
    if (name === "tiles") {
      await expect(result(page)).toContainText("181,440 states");
      expect(await race(page, "Your h")).toEqual(await race(page, "Manhattan"));
    }
  }
});

test("twice the misplaced frogs has a counterexample, and leads A* astray", async ({ page }) => {
  await openHeuristic(page, "puzzle=frogs");
  await chooseExample(page, "Twice that: A* goes wrong");
  await run(page);
  await expect(result(page).locator(".verdict")).toHaveText(["✗Not admissible", "✗Not consistent"]);
  await expect(page.locator("hop-estimate-plot > svg .over").first()).toBeVisible();
  await expectAccessible(page);
  const caption = page.locator("hop-code-scene .caption");
  await button(page, "Show: Not admissible").click();
  await expect(caption).toContainText("h = 2, true distance 1");
  await button(page.locator("hop-code-scene"), "Step forward").click();
  await expect(caption).toHaveText("BBB*WWW h = 0, true distance 0");
  await page.locator("hop-estimate-plot > svg .over").last().click();
  await expect(caption).toContainText("h = 12, true distance 10");

  await button(page, /^Try it on one/).click();
  await expect(result(page)).toContainText("it finds 7 moves, and the fewest is 5");
  await button(page, "Watch: Your h").click();
  await slideToEnd(page);
  await expect(page.locator("hop-search")).toContainText(/7 (moves|jumps)/);
  await button(page, "Compare").click();
  await expect(page.locator("hop-search")).toContainText("Your h");

  await page.goBack();
  await page.goBack();
  await expect(status(page)).toContainText("10 jumps");
  await page.goForward();
  await expect(result(page)).toContainText("it finds 7 moves");
  await page.goForward();
  await expect(page.locator("hop-search")).toContainText("Your h");

  // The heuristic is of that puzzle alone, and no link holds it.
  await page.reload();
  await expect(page.locator("hop-search")).toContainText("Misplaced frogs");
  await expect(page.locator("hop-search")).not.toContainText("Your h");
});

test("an admissible heuristic may be inconsistent, and one that is no heuristic is named", async ({
  page,
}) => {
  await openHeuristic(page, "puzzle=frogs");
  for (const [body, says] of [
    ["return 10 * (state == 'WWW*BBB')", /✓Admissible.*✗Not consistent.*WWW\*BBB has h = 10/s],
    ["return 0.001", /✗Not admissible.*BBB\*WWW has h = 0.001, but is the goal/s],
    ["return 0 if state == goal else float('inf')", /✗Not admissible.*139 of 140/s],
    ["pass", /h returned None/],
    ["return -1", /h returned -1/],
    ["return float('nan')", /h returned nan/],
    ["return 1 / state.index('*')", /state\s*\*\w{6}.*line 2.*ZeroDivisionError/s],
    ["return 0\ndel h", /no function h/],
  ]) {
    await paste(page, `def h(state, goal):\n    ${body}\n`);
    await run(page);
    await expect(result(page), body).toContainText(says);
  }
});

test("on an unsolvable puzzle, a heuristic is not praised", async ({ page }) => {
  await openHeuristic(page, "puzzle=river&monks=4&monsters=4");
  await run(page);
  await expect(result(page).locator(".verdict").first()).toHaveText("Nothing to compare it with");
});

test("too large a puzzle is refused before Python is downloaded", async ({ page }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  // 17 cups have 218,790 rows.
  await openHeuristic(page, swap(8));
  await run(page);
  await expect(result(page)).toContainText("more than 200,000 states");
  expect(requests.filter((url) => url.includes("/python/"))).toEqual([]);
});

test("h may take the state alone; Back returns to its search, and a reload says that it is gone", async ({
  page,
}) => {
  await openHeuristic(page, "puzzle=frogs");
  await paste(page, "def h(state, goal, more):\n    return 0\n");
  await run(page);
  await expect(result(page)).toContainText("There is no function h(state, goal) or h(state)");
  await paste(page, "def h(state, cache={}):\n    return cache.setdefault(state, 0)\n");
  await run(page);
  await expect(result(page)).toContainText("✓Admissible");
  await expect(result(page)).not.toContainText("rounded up");
  await paste(page, "def h(state):\n    return 0.5 * (state != 'BBB*WWW')\n");
  await run(page);
  await expect(result(page)).toContainText("A* takes your h rounded up");
  await paste(page, "def h(state):\n    return 0\n");
  await run(page);
  await button(page, "Watch: Your h").click();
  const estimate = page.locator("hop-search select option:checked", { hasText: "Your h" });
  await slideToEnd(page);
  await expect(page.locator("hop-search")).toContainText(/10 (moves|jumps)/);
  const step = await slider(page).inputValue();
  await expect.poll(() => page.evaluate(() => history.state.ownStep)).toBeGreaterThan(1);
  await button(page, "Water jugs").click();
  await expect(status(page)).toContainText("7 pours");
  await page.goBack();
  await expect(estimate).toHaveCount(1);
  await expect(slider(page)).toHaveValue(step);
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("Your h was not kept");
});
