import {
  button,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  openForm,
  PHONE,
  pixelsOf,
  status,
  swap,
  test,
  visit,
} from "./helpers.js";

const NAMES = {
  en: {
    more: "More",
    play: "Play",
    share: "Share",
    embed: "Embed",
    tabs: ["Whole puzzle", "Link", "Files"],
    row: "Row across",
  },
  zh: {
    more: "更多",
    play: "自己玩",
    share: "分享",
    embed: "嵌入",
    tabs: ["整道题", "链接", "文件"],
    row: "开船",
  },
};

for (const [lang, names] of Object.entries(NAMES)) {
  for (const colorScheme of ["light", "dark"]) {
    // Each language and each theme is seen on each screen.
    const isPhone = (lang === "zh") === (colorScheme === "light");
    test.describe(`${lang}, ${colorScheme}, ${isPhone ? "phone" : "desktop"}`, () => {
      test.use({ colorScheme, reducedMotion: "reduce", ...(isPhone && PHONE) });

      async function audit(page, ready) {
        await expect(page.locator(ready).first()).toBeVisible();
        await expectAccessible(page);
        await expectNoSidewaysScroll(page);
      }

      test("the page has no violation", async ({ page }) => {
        await visit(page, `lang=${lang}&monks=30&monsters=20&boat=3&step=x`);
        await openForm(page);
        await button(page, names.more).click();
        await audit(page, "hop-list");
        await button(page, names.play).click();
        await button(page, names.row).click();
        await audit(page, ".coach.bad");

        await visit(page, `lang=${lang}&${swap(7)}`);
        await openForm(page);
        await button(page, names.more).click();
        await audit(page, "hop-list");
        await button(page, names.play).click();
        await openForm(page);
        await page.locator("#goal").fill("?");
        await audit(page, "#fault");

        for (const picture of ["tree", "compare"]) {
          await visit(page, `lang=${lang}&view=search&algorithm=astar&step=9&picture=${picture}`);
          await audit(page, "hop-search hop-stage canvas");
        }
      });

      test("the Share dialog and the widget have no violation", async ({ page }) => {
        await visit(page, `lang=${lang}`);
        await button(page, names.share).click();
        await button(page, names.embed).click();
        await audit(page, "hop-plate canvas");
        await button(page, names.tabs[0]).click();
        await audit(page, "hop-cross hop-paths canvas");
        await button(page, names.tabs[1]).click();
        await audit(page, "hop-copy");
        await button(page, names.tabs[2]).click();
        await audit(page, ".takeaway li");
        await page.goto(`embed.html?lang=${lang}&puzzle=frogs&view=play`);
        await audit(page, ".coach");
      });
    });
  }
}

test.describe("phone", () => {
  test.use(PHONE);

  test("a swipe over the paths scrolls the page, and a pinch or a sideways swipe moves the picture", async ({
    page,
  }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await visit(page, swap(7));
    const paths = page.locator("hop-paths canvas[width]");
    await paths.scrollIntoViewIfNeeded();
    const screen = await page.context().newCDPSession(page);
    /** Each finger goes from a place by a distance, both measured from the picture's middle. */
    async function gesture(...fingers) {
      const { x, y, width, height } = await paths.boundingBox();
      const before = [await page.evaluate(() => scrollY), await pixelsOf(paths)];
      for (let part = 0; part <= 5; part++) {
        const touchPoints = fingers.map(([from, across, down], id) => ({
          id,
          x: x + width / 2 + from + (across * part) / 5,
          y: y + height / 2 + (down * part) / 5,
        }));
        await screen.send("Input.dispatchTouchEvent", {
          type: part ? "touchMove" : "touchStart",
          touchPoints,
        });
      }
      await page.waitForTimeout(200);
      await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      await page.waitForTimeout(600);
      return {
        scrolled: (await page.evaluate(() => scrollY)) !== before[0],
        moved: (await pixelsOf(paths)) !== before[1],
      };
    }
    await page.waitForTimeout(500);
    expect(await gesture([-20, -60, 0], [20, 60, 0])).toEqual({ scrolled: false, moved: true });
    expect(await gesture([0, -100, 0])).toEqual({ scrolled: false, moved: true });
    expect(await gesture([0, 0, -120])).toEqual({ scrolled: true, moved: false });
  });

  test("at 320 px nothing is cut off", async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 640 });
    for (const file of ["index.html", "embed.html"]) {
      await page.goto(`${file}?view=play`);
      await button(page, "Solve from here").scrollIntoViewIfNeeded();
      await expect(button(page, "Solve from here")).toBeInViewport({ ratio: 0.99 });
      await expectNoSidewaysScroll(page);
    }
  });

  test("64 cups do not widen the page", async ({ page }) => {
    const row = `${"WB".repeat(31)}R*`;
    await visit(page, `start=${row}&goal=${[...row].reverse().join("")}`);
    await openForm(page);
    await button(page, "More").click();
    await expectNoSidewaysScroll(page);
    await button(page, "Play").click();
    await expect(page.locator("hop-stage button")).toHaveCount(64);
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
  });
});

test("with reduced motion nothing plays by itself, and a step is a cut", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await visit(page);
  await expect(page.locator("hop-list")).toBeVisible();
  await page.waitForTimeout(1000);
  await expect(page.getByRole("slider")).toHaveValue("0");
  await button(page, "Step forward").click();
  const first = await pixelsOf(page.locator("hop-stage canvas"));
  await page.waitForTimeout(400);
  expect(await pixelsOf(page.locator("hop-stage canvas"))).toBe(first);
});

test("each move that the reader asks for is spoken, and the canvas says what it shows", async ({ page }) => {
  await visit(page);
  await expect(status(page)).toHaveCount(1);
  await expect(page.locator("hop-list")).toBeVisible();
  await expect(page.locator(".caption")).toHaveAttribute("aria-live", "off");
  await button(page, /^Solution 1, 11 crossings/).click();
  await page.getByRole("slider").press("Home");
  await button(page, "Step forward").click();
  await expect(page.locator('.caption[aria-live="polite"]')).toHaveText("2 monsters cross");
  await expect(page.locator("hop-stage canvas")).toHaveAccessibleName(
    "Left bank: 3 monks and 1 monster. Right bank: 2 monsters. The boat is on the right.",
  );
});
