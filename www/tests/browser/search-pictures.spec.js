import {
  button,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  PHONE,
  parametersOf,
  pixelsOf,
  publish,
  test,
  widgetScript,
} from "./helpers.js";
import {
  expectStep,
  FIFTEEN_CUPS,
  footnote,
  frontierRows,
  openSearch,
  plane,
  pointAt,
  press,
  SAMPLE,
  sentence,
  shownState,
  slider,
} from "./search-helpers.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const expectGame = (page, moves) =>
  expect
    .poll(() => [parametersOf(page).view, parametersOf(page).moves?.match(/\d+/g).join("")])
    .toEqual(["play", moves]);

test("a projector shows every part at once", async ({ page }) => {
  for (const query of ["step=38", `${SAMPLE}&algorithm=astar&step=30&lang=zh`]) {
    await openSearch(page, query);
    for (const part of [
      ".drive",
      ".sentence",
      "hop-stage",
      ".pseudocode",
      "hop-plane",
      ".frontier",
      ".counters",
    ]) {
      await expect(page.locator(`hop-search ${part}`)).toBeInViewport({ ratio: 0.99 });
    }
  }
});

test("pointing previews a state, and a click plays from it", async ({ page }) => {
  await openSearch(page, "algorithm=bfs&step=7&picture=graph");
  await frontierRows(page).first().hover();
  await expect(shownState(page)).toHaveText("3,2,R");
  await page.mouse.move(...(await pointAt(page, "3,0,R")));
  await expect(shownState(page)).toHaveText("3,0,R");
  await page.mouse.move(0, 0);
  await expect(shownState(page)).toHaveText("2,2,R");
  await page.mouse.click(...(await pointAt(page, "3,0,R")));
  await expectGame(page, "020102");
  await button(page, "Algorithms").click();
  await expectStep(page, 7);
});

test("the keys walk the tree without stepping the search, zoom it, and play from it", async ({ page }) => {
  await openSearch(page, "algorithm=bfs&step=7");
  await plane(page).press("ArrowUp");
  await expect(shownState(page)).toHaveText("3,1,R");
  await plane(page).press("ArrowLeft");
  await expect(shownState(page)).toHaveText("3,3,L");
  await expectStep(page, 7);
  const before = await pixelsOf(plane(page));
  await plane(page).press("-");
  await expect.poll(() => pixelsOf(plane(page))).not.toBe(before);
  await plane(page).press("ArrowRight");
  await plane(page).press("Enter");
  await expect(page.locator("hop-play")).toBeVisible();
});

test("the scene hands over the search's own path", async ({ page }) => {
  await openSearch(page, "algorithm=bfs&step=7");
  await button(page, "Play from here").click();
  await expectGame(page, "11");
});

test("the tree marks each pruned branch with its reason", async ({ page }) => {
  await page.addInitScript(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.written = new Set();
    CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
      window.written.add(text);
      fillText.call(this, text, ...rest);
    };
  });
  await openSearch(page, "algorithm=iddfs&step=29");
  await expect
    .poll(() => page.evaluate(() => [...window.written]))
    .toEqual(expect.arrayContaining(["✕ left bank", "↺ on the path", "depth limit"]));
});

for (const [lang, colorScheme] of [
  ["en", "light"],
  ["zh", "dark"],
]) {
  test(`it meets WCAG 2.2 AA: ${lang}, ${colorScheme}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    for (const [query, part] of [
      ["algorithm=bidirectional&step=6", "hop-plane"],
      ["algorithm=astar&step=3&picture=graph", "hop-plane"],
      [`${FIFTEEN_CUPS}&algorithm=iddfs&step=9999`, "hop-map"],
      [`${SAMPLE}&algorithm=greedy&picture=compare`, 'table[aria-busy="false"]'],
    ]) {
      await openSearch(page, `${query}&lang=${lang}`);
      await expect(page.locator(`hop-search ${part}`)).toBeVisible();
      await expectAccessible(page);
    }
  });
}

test("changing language rewords the same step", async ({ page }) => {
  await openSearch(page, "algorithm=bfs&step=3&picture=graph");
  await button(page, /中文/).click();
  await expect(sentence(page)).toContainText("3,2,R 是新状态");
  await expect(footnote(page)).toContainText("共有 16 个可达状态");
});

test("a widget steps under a strict content security policy", async ({ page }) => {
  const policy =
    "default-src 'none'; script-src http: blob: 'wasm-unsafe-eval'; connect-src http:; worker-src http: blob:";
  const widget = '<hop-cross puzzle="river" view="search" algorithm="bfs" step="6"></hop-cross>';
  await page.goto(await publish(widgetScript() + widget, { "Content-Security-Policy": policy }));
  await expectStep(page, 6);
  await press(page, "Step");
  await page.keyboard.press("ArrowRight");
  await expectStep(page, 8);
  await button(page, "Compare").click();
  await expect(page.locator(".measure")).toHaveCount(18);
  expect((await page.locator(".measure").first().boundingBox()).width).toBeGreaterThan(10);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the controls stay in reach, and a first tap only previews", async ({ page }) => {
    await openSearch(page, "picture=graph");
    await page.getByRole("combobox", { name: "Algorithm" }).selectOption("bfs");
    await expect(sentence(page)).toContainText("goes into the queue");
    await page.locator(".pseudocode").scrollIntoViewIfNeeded();
    await expect(button(page, "Step")).toBeInViewport();
    await page.touchscreen.tap(...(await pointAt(page, "3,1,R")));
    await expect(shownState(page)).toHaveText("3,1,R");
    await button(page.locator(".offer"), "Play from here").tap();
    await expectGame(page, "02");
  });

  test("nothing is too wide or too small, even with 64 cups", async ({ page }) => {
    const row = (first, second) => `${first.repeat(32)}*${second.repeat(31)}`;
    const long = `puzzle=frogs&start=${row("W", "B")}&goal=${[...row("W", "B")].reverse().join("")}`;
    for (const query of [`${long}&algorithm=astar&step=5`, `${SAMPLE}&picture=compare&lang=zh`]) {
      await openSearch(page, query);
      await expectNoSidewaysScroll(page);
      await expectAccessible(page);
    }
  });
});

test("at 320 px the slider keeps its room, and Compare's cells keep apart", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await openSearch(page, `${FIFTEEN_CUPS}&algorithm=bfs&step=200000`);
  await expect(page.locator("hop-search .count")).toContainText(" of ");
  expect((await slider(page).boundingBox()).width).toBeGreaterThan(90);
  await button(page, "Compare").click();
  await expect(page.getByRole("table")).toHaveAttribute("aria-busy", "false", { timeout: 90_000 });
  const overflowing = await page
    .locator("hop-search-compare td")
    .evaluateAll((cells) =>
      cells.filter((cell) => cell.scrollWidth > cell.clientWidth).map((cell) => cell.textContent),
    );
  expect(overflowing).toEqual([]);
});
