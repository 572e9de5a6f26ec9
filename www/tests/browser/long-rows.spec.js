import { button, expect, pixelsOf, status, swap, test, visit } from "./helpers.js";

const BEYOND_PROOF = swap(25);
const bounds = async (page) => (await status(page).textContent()).match(/\d+/g).map(Number);

test("a row beyond proof plays its best solution and never says shortest", async ({ page }) => {
  await visit(page, BEYOND_PROOF);
  await expect(status(page)).toHaveText(/^between \d+ and \d+ jumps searching for a proof$/);
  await expect(page.getByRole("progressbar")).toBeVisible();
  const first = await pixelsOf(page.locator("hop-stage canvas"));
  await expect.poll(() => pixelsOf(page.locator("hop-stage canvas"))).not.toBe(first);

  await button(page, "Cancel").click();
  await expect(status(page)).toContainText("not proven shortest");
  await expect(button(page, "Keep searching")).toBeFocused();
  const [low, high] = await bounds(page);
  expect(low).toBeLessThan(high);
  await button(page, "Keep searching").click();
  await expect(status(page)).toContainText("searching for a proof");
  await button(page, "Cancel").click();
  const [laterLow, laterHigh] = await bounds(page);
  expect(laterLow).toBeGreaterThanOrEqual(low);
  expect(laterHigh).toBeLessThanOrEqual(high);
});

test("a new input supersedes a running search, whose answer never shows", async ({ page }) => {
  await visit(page, BEYOND_PROOF);
  await page.getByLabel("Examples").selectOption("Move the gap (Lanqiao sample 1)");
  await expect(status(page)).toHaveText("2 jumps proven shortest");
  await status(page).evaluate((element) => {
    window.changes = 0;
    new MutationObserver(() => window.changes++).observe(element, {
      subtree: true,
      characterData: true,
      childList: true,
    });
  });
  await page.waitForTimeout(1000);
  expect(await page.evaluate(() => window.changes)).toBe(0);
});

test("29 cups are proven, counted exactly and hinted", async ({ page }) => {
  await visit(page, swap(14));
  await expect(status(page)).toHaveText("153 jumps proven shortest");
  await expect(page.locator("hop-list h2")).toHaveText(/^51,103,768 .*solutions$/, { timeout: 60_000 });
  await button(page, "Play").click();
  await button(page, "Cup 14: white frog").click();
  await expect(page.locator(".made")).toHaveText("1");
  await button(page, "Hint").click();
  await expect(page.locator(".coach")).toContainText(/Hint: \w+ frog, cup \d+ to 14\./);
});

test("the memory of heavy work is given back by ending its worker", async ({ page }) => {
  await visit(page, "monks=1000&monsters=500&boat=20");
  await expect(page.locator("hop-list")).toBeVisible({ timeout: 60_000 });
  await button(page, "Frogs in cups").click();
  const [white, black] = ["W", "B"].map((frog) => frog.repeat(18));
  await page.locator("#start").fill(`${white}*${black}`);
  await page.locator("#goal").fill(`${black}*${white}`);
  await expect(status(page)).toHaveText("244 jumps proven shortest", { timeout: 60_000 });
  const [heavy] = page.workers();
  await page.getByLabel("Examples").selectOption("Move the gap (Lanqiao sample 1)");
  await expect.poll(() => page.workers().includes(heavy), { timeout: 60_000 }).toBe(false);
  await page.getByLabel("Examples").selectOption("Change sides (Lanqiao sample 2)");
  await expect(status(page)).toContainText("10 jumps");
});

test("a search that was stopped is as it was left, after another puzzle and Back", async ({ page }) => {
  await visit(page, BEYOND_PROOF);
  await expect(status(page)).toContainText("between");
  await button(page, "Cancel").click();
  await expect(button(page, "Keep searching")).toBeVisible();
  const shown = () =>
    Promise.all([status(page).textContent(), page.locator("hop-moves .move").allTextContents()]);
  await page.getByRole("slider").press("Home");
  const left = await shown();
  await button(page, "Water jugs").click();
  await expect(status(page)).toContainText("7 pours");
  await page.goBack();
  await expect(button(page, "Keep searching")).toBeVisible();
  await expect.poll(shown).toEqual(left);
});
