import {
  button,
  delayWorkers,
  expect,
  holdBack,
  parametersOf,
  setWorkerDelay,
  status,
  test,
  visit,
} from "./helpers.js";

const counter = (page) => page.locator(".counter");
const chosen = (page) => page.locator('hop-list [aria-current="true"]');
const entries = (page) => page.evaluate(() => history.length);

test("a copied link restores the solution and the step", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await visit(page, "puzzle=frogs");
  await button(page, /^Solution 3, 10 jumps/).click();
  await page.locator("hop-moves button.entry").nth(4).click();
  await button(page, "Share").click();
  await button(page, /^Copy: Link/).click();
  await expect(page.getByText("Copied")).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toBe(page.url());
  expect(link).toContain("start=WWW%2ABBB");

  await page.goto(link);
  await expect(chosen(page)).toHaveAccessibleName(/Solution 3/);
  await expect(counter(page)).toHaveText("4 / 10");
});

test("Back and Forward go through puzzles, solutions and views", async ({ page }) => {
  await visit(page, "step=5");
  await button(page, /^Solution 2, 11 crossings/).click();
  await expect(chosen(page)).toHaveAccessibleName(/Solution 2/);
  await button(page, "Play").click();
  await button(page, "Frogs in cups").click();
  await expect(status(page)).toContainText("10 jumps");

  await page.goBack();
  await expect(button(page, "Row across")).toBeVisible();
  await expect(page.locator("#monks")).toHaveValue("3");
  await page.goBack();
  await expect(chosen(page)).toHaveAccessibleName(/Solution 2/);
  await page.goBack();
  await expect(chosen(page)).toHaveAccessibleName(/Solution 1/);
  await expect(counter(page)).toHaveText("5 / 11");
  await page.goForward();
  await expect(chosen(page)).toHaveAccessibleName(/Solution 2/);
});

for (const name of ["Levels", "Share"]) {
  test(`Back closes ${name} and nothing else, and no way of closing it leaves an entry`, async ({ page }) => {
    const dialog = page.getByRole("dialog");
    const open = async () => {
      await button(page, name).click();
      await expect(dialog).toBeVisible();
    };
    await visit(page, "puzzle=frogs");
    await button(page, "Monks and monsters").click();
    await expect(status(page)).toContainText("11 crossings");
    await open();
    await page.goBack();
    await expect(dialog).toBeHidden();
    await expect(button(page, name)).toBeFocused();
    expect(parametersOf(page).puzzle).toBe("river");

    await open();
    await page.keyboard.press("Escape");
    await open();
    await button(dialog, "Close").click();
    await page.getByRole("slider").press("End");
    await expect.poll(() => parametersOf(page).step).toBe("11");
    await page.goBack();
    await expect(status(page)).toContainText("10 jumps");
    await page.goForward();
    await expect(counter(page)).toHaveText("11 / 11");

    await open();
    await page.evaluate(() => history.go(-2));
    await expect(status(page)).toContainText("10 jumps");
    await expect(dialog).toBeHidden();
  });
}

test("a level is one entry after the page on which it was chosen", async ({ page }) => {
  await visit(page, "step=5");
  const before = await entries(page);
  await button(page, "Levels").click();
  await button(page, /^Level 2/).click();
  await expect.poll(() => parametersOf(page).challenge).toBe("1");
  expect(await entries(page)).toBe(before + 1);
  await page.goBack();
  await expect(counter(page)).toHaveText("5 / 11");
});

test("typing and stepping do not flood the history", async ({ page }) => {
  await visit(page);
  const before = await entries(page);
  for (const monks of [4, 5, 6, 7, 8]) {
    await page.locator("#monks").fill(`${monks}`);
    await expect.poll(() => parametersOf(page).monks).toBe(`${monks}`);
  }
  await expect(chosen(page)).toBeVisible();
  await page.getByRole("slider").press("Home");
  for (let step = 0; step < 5; step++) await button(page, "Step forward").click();
  await expect.poll(() => parametersOf(page).step).toBe("5");
  expect(await entries(page)).toBe(before + 1);
});

test("taking a branch leaves the entry before it as it was, and the list in place", async ({ page }) => {
  await visit(page, "step=1");
  await expect(chosen(page)).toHaveAccessibleName(/Solution 1/);
  const list = await page.locator("hop-list").elementHandle();
  const paths = page.locator("hop-paths canvas");
  const { width, height } = await paths.boundingBox();
  await paths.click({ position: { x: (width * 10.5) / 12, y: height / 2 + 22 } });
  await expect(chosen(page)).toHaveAccessibleName(/Solution 2/);
  expect(await list.evaluate((element) => element.isConnected)).toBe(true);
  await page.goBack();
  await expect(chosen(page)).toHaveAccessibleName(/Solution 1/);
  await expect(counter(page)).toHaveText("1 / 11");
});

test("a link's step does not wait for a long count, nor come back after it", async ({ page }) => {
  await page.addInitScript(delayWorkers, 200);
  await visit(page, "monks=1000&monsters=500&boat=20&step=30");
  await expect(page.getByText("Counting the solutions")).toBeVisible();
  await expect(counter(page)).toHaveText("30 / 157");
  await button(page, "Step forward").click();
  await button(page, "Cancel").click();
  await expect.poll(() => parametersOf(page).step).toBe("31");
  await button(page, "Keep counting").click();
  await setWorkerDelay(page, 0);
  await expect(chosen(page)).toBeVisible({ timeout: 90_000 });
  await expect(counter(page)).toHaveText("31 / 157");
});

test("a view chosen before the solver has arrived stays chosen", async ({ page }) => {
  const arrive = await holdBack(page, /\.wasm$/);
  await page.goto("index.html?boat=3");
  await button(page, "Algorithms").click();
  arrive();
  await expect(page.locator("hop-search .sentence")).toContainText("3,3,L");
  expect(parametersOf(page)).toMatchObject({ view: "search", boat: "3" });
});

test("a damaged link says what is wrong and keeps the rest", async ({ page }) => {
  await visit(page, "monks=5&monsters=5&boat=3&view=plai&step=x&solution=2");
  await expect(page.getByRole("alert")).toContainText("“view” cannot be “plai”");
  await expect(page.getByRole("alert")).toContainText("“step” cannot be “x”");
  await expect(chosen(page)).toHaveAccessibleName(/^Solution 2, 11 crossings/);
  await button(page, "Dismiss").click();
  await expect(page.getByRole("alert")).toHaveCount(0);

  await visit(page, "view=play&moves=0-2.0-1.2-");
  await expect(page.getByRole("alert")).toContainText("Move 3 of the saved game is not legal");
  await expect(page.locator(".made")).toHaveText("2");

  await visit(page, "solution=5");
  await expect(page.getByRole("alert")).toHaveText("There is no solution number 5.");

  await visit(page, "puzzle=frogs&start=WWWBBB&goal=BBBWWW");
  await expect(page.locator("#fault")).toContainText("needs an empty cup, written *");
  await expect(page.locator("#start")).toHaveValue("WWWBBB");
  await expect(page.locator("hop-stage canvas")).toBeVisible();
  expect(parametersOf(page).start).toBe("WWWBBB");
});

test.describe("language", () => {
  test.use({ locale: "zh-TW" });

  test("comes from the link, then the saved choice, then the browser", async ({ page }) => {
    await visit(page);
    await expect(status(page)).toContainText("11 次渡河");
    await expect(page.locator("html")).toHaveAttribute("lang", "zh-CN");
    await button(page, "English").click();
    await visit(page);
    await expect(status(page)).toContainText("11 crossings");
    await visit(page, "lang=zh&boat=99");
    await expect(page.locator("#fault")).toHaveText("船载人数必须是 1 到 20 之间的整数。");
  });
});

test("the theme follows the system until one is chosen", async ({ page }) => {
  await visit(page);
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await button(page, "Switch to the light theme").click();
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "light");
});

test("blocked storage breaks nothing", async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("blocked", "SecurityError");
      },
    });
  });
  await visit(page);
  await button(page, "Switch to the dark theme").click();
  await button(page, "中文").click();
  await expect(status(page)).toContainText("11 次渡河");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
});
