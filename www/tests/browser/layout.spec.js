// The picture comes first: on a phone, on a laptop and in the widget.
import { PUZZLES } from "../../src/puzzles/index.js";
import {
  button,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  PHONE,
  parametersOf,
  status,
  swap,
  test,
  visit,
} from "./helpers.js";
import { counter, openSearch, plane, sentence } from "./search-helpers.js";

const EVERY_PUZZLE = [...PUZZLES.map(({ name }) => `puzzle=${name}`), "puzzle=ferry&story=family"];
const CONTROLS = {
  "step=1": ".transport",
  "view=play": ".controls",
  challenge: ".controls",
  "view=search&step=9": ".drive",
};

test.use({ contextOptions: { reducedMotion: "reduce" } });

test.describe("on a phone", () => {
  test.use({ ...PHONE, viewport: { width: 390, height: 664 } });

  for (const lang of ["en", "zh"]) {
    test(`the scene starts within 200 px, and its controls are on the screen (${lang})`, async ({ page }) => {
      for (const puzzle of EVERY_PUZZLE) {
        for (const [view, controls] of Object.entries(CONTROLS)) {
          const query = `${puzzle}&${view}&lang=${lang}`;
          await visit(page, query);
          await expect(page.locator(controls), query).toBeInViewport({ ratio: 0.99 });
          expect((await page.locator("hop-stage").boundingBox()).y, query).toBeLessThanOrEqual(200);
          await expectNoSidewaysScroll(page);
        }
      }
    });
  }

  test("the scene stays within 200 px while a hard row is searched, and after Cancel", async ({ page }) => {
    await page.goto(`?${swap(25)}`);
    for (const label of ["Cancel", "Keep searching"]) {
      await expect(status(page)).toContainText("between");
      await expect(button(page, label)).toBeInViewport({ ratio: 1 });
      expect((await page.locator("hop-stage").boundingBox()).y, label).toBeLessThanOrEqual(200);
      await expectNoSidewaysScroll(page);
      await button(page, label).tap();
    }
  });

  test("a search's controls cover neither the scene's cups nor the map", async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 664 });
    await openSearch(page, `${swap(7)}&algorithm=bfs&step=5000`);
    const [stage, playFromHere, map, controls] = await Promise.all(
      [
        page.locator("hop-stage"),
        button(page, "Play from here"),
        page.locator("hop-map"),
        page.locator(".console"),
      ].map((part) => part.boundingBox()),
    );
    expect(playFromHere.y + playFromHere.height - stage.y).toBeLessThanOrEqual(14);
    expect(map.y + map.height).toBeLessThanOrEqual(controls.y);
  });

  test("a frog row is one tap away, and a typo keeps the form open until it is mended", async ({ page }) => {
    await visit(page, "puzzle=frogs");
    await expect(page.locator("hop-form")).toBeHidden();
    await button(page, /^WWW\*BBB → BBB\*WWW/).tap();
    await expect(page.getByText("W is a white frog, B a black one and * an empty cup.")).toBeInViewport();
    await page.keyboard.type("WBW*BW(");
    await expect(page.locator("#fault")).toContainText("Cup 7");
    await button(page, "Done").tap({ force: true });
    await page.locator("#start").fill("WBW*BWB");
    await expect(status(page)).toContainText("proven shortest");
    await expectAccessible(page);
    await button(page, "Done").tap();
    await expect(page.locator("hop-form")).toBeHidden();
    await expect(button(page, /^WBW\*BWB → BBB\*WWW/)).toBeFocused();

    for (const key of ["Enter", "Escape"]) {
      await page.keyboard.press("Enter");
      await expect(page.locator("#start")).toBeFocused();
      await page.keyboard.press(key);
      await expect(page.locator("hop-form")).toBeHidden();
    }

    await visit(page, "start=WW(B");
    await expect(page.locator("#fault")).toBeInViewport();
  });

  test("the picker shows a picture of each puzzle, and closes on a choice, a tap elsewhere or Escape", async ({
    page,
  }) => {
    await visit(page);
    const [current, list] = [button(page, /^Puzzle:/), page.getByRole("group", { name: "Puzzle" })];
    await current.tap();
    await expectAccessible(page);
    const pictures = await list
      .locator("i")
      .evaluateAll((all) => all.map(({ style }) => style.backgroundImage.slice(5, -2)));
    expect(new Set(pictures).size).toBe(PUZZLES.length);
    for (const address of pictures) expect(await (await fetch(address)).text()).toContain("<svg");
    await page.touchscreen.tap(200, 600);
    await expect(list).toBeHidden();
    await current.tap();
    await page.keyboard.press("Escape");
    await expect(list).toBeHidden();
    await current.tap();
    await button(list, "Water jugs").tap();
    await expect(list).toBeHidden();
    await expect(status(page)).toContainText("7 pours");
  });

  test("an unsolvable river names the smallest boat that works, and leads to it and to the map", async ({
    page,
  }) => {
    for (const [query, seats] of [
      ["monks=6&monsters=6", 4],
      ["monks=1000&monsters=1000&boat=1", 4],
      ["boat=1", 2],
      ["monks=4&monsters=4", 3],
    ]) {
      await visit(page, query);
      await expect(page.getByText(`The smallest boat that works has ${seats} seats.`)).toBeVisible();
    }
    await expect(button(page, "Use 3 seats")).toBeInViewport({ ratio: 1 });
    await button(page, "Compare all boats").tap();
    await expect(button(page, "4 of each, boat for 3: 9 crossings")).toBeInViewport();
    await button(page, "Use 3 seats").tap();
    await expect(status(page)).toContainText("9 crossings");
    await expect(page.locator("header")).toBeInViewport();
  });

  test("Notation stays under the finger, though it changes the picture above", async ({ page }) => {
    await visit(page, "start=*WWBB&goal=WWBB*&step=0");
    await expect(page.locator("hop-paths canvas")).toBeVisible();
    const top = () => button(page, "Notation").evaluate((it) => it.getBoundingClientRect().top + scrollY);
    const before = await top();
    await button(page, "Notation").tap();
    await expect(page.locator("hop-moves code").first()).toBeVisible();
    expect(await top()).toBe(before);
  });

  test("on its side, the bar fits, and the summary has room and covers nothing", async ({ page }) => {
    await page.setViewportSize({ width: 640, height: 360 });
    for (const lang of ["en", "zh"]) {
      await visit(page, `lang=${lang}`);
      await expectNoSidewaysScroll(page);
      const [picker, summary, levels, language] = await Promise.all(
        [".current", ".summary", ".levels", "header > button"].map((it) => page.locator(it).boundingBox()),
      );
      expect(summary.width).toBeGreaterThan(170);
      expect(summary.x).toBeGreaterThan(picker.x + picker.width);
      expect(language.x).toBeGreaterThan(levels.x + levels.width);
    }
  });

  test("Hint's bulb is whole or absent", async ({ page }) => {
    await visit(page, "view=play");
    for (const [width, bulb] of [
      [330, 0],
      [360, 16],
    ]) {
      await page.setViewportSize({ width, height: 664 });
      await expect(page.locator(".hint .icon")).toHaveCSS("width", `${bulb}px`);
    }
  });

  test("on its side, a search's tabs stay clear of the full-screen button", async ({ page }) => {
    await openSearch(page, "step=9");
    for (const width of [640, 667]) {
      await page.setViewportSize({ width, height: 375 });
      const tab = await button(page, "Compare").boundingBox();
      const expand = await button(page, "Full screen").boundingBox();
      expect(tab.x + tab.width, `${width}`).toBeLessThanOrEqual(expand.x);
    }
  });

  for (const [width, height] of [
    [320, 568],
    [667, 375],
    [844, 390],
  ]) {
    test(`at ${width} × ${height}, a search's picture and its controls are seen together`, async ({
      page,
    }) => {
      await page.setViewportSize({ width, height });
      await openSearch(page, "step=9");
      await expect(page.locator(".drive")).toBeInViewport({ ratio: 0.99 });
      const [picture, controls] = [
        await plane(page).boundingBox(),
        await page.locator(".console").boundingBox(),
      ];
      const coveredFrom = controls.x < picture.x + picture.width ? controls.y : height;
      expect(Math.min(picture.y + picture.height, coveredFrom) - picture.y).toBeGreaterThan(120);
      await expectNoSidewaysScroll(page);
      if (width < height) return;
      await visit(page, "challenge");
      for (const part of ["hop-stage", ".controls", ".coach"])
        await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
    });
  }
});

test.describe("on a laptop", () => {
  test.use({ viewport: { width: 1366, height: 768 } });

  test("the search's picture has 35% of the screen", async ({ page }) => {
    for (const query of [
      ...EVERY_PUZZLE,
      "picture=graph",
      "puzzle=frogs&algorithm=astar&estimate=strong",
      "puzzle=tiles&algorithm=astar&lang=zh",
    ]) {
      await openSearch(page, `${query}&step=9`);
      await expect(plane(page)).toBeInViewport({ ratio: 0.99 });
      await expect(page.locator(".console")).toBeInViewport({ ratio: 0.99 });
      const { width, height } = await plane(page).boundingBox();
      expect((width * height) / (1366 * 768), query).toBeGreaterThanOrEqual(0.35);
    }
  });

  for (const isAllowed of [true, false]) {
    test(`it fills the screen, where the browser ${isAllowed ? "allows" : "has no"} full screen`, async ({
      page,
    }) => {
      if (!isAllowed) await page.addInitScript(() => delete Element.prototype.requestFullscreen);
      await openSearch(page, "step=9");
      await button(page, "Full screen").click();
      await expect.poll(() => page.evaluate(() => Boolean(document.fullscreenElement))).toBe(isAllowed);
      await expect.poll(async () => (await plane(page).boundingBox()).width).toBeGreaterThan(1300);
      await page.keyboard.press("PageDown");
      await expect.poll(() => parametersOf(page).step).toBe("10");
      await expectAccessible(page);
      await (isAllowed ? button(page, "Leave full screen").click() : page.keyboard.press("Escape"));
      await expect(button(page, "Full screen")).toBeFocused();
      await expect.poll(() => page.evaluate(() => document.fullscreenElement)).toBe(null);
    });
  }

  test("thumbnails can show their text, in the one notation of the whole screen", async ({ page }) => {
    await page.addInitScript(() => {
      window.written = new Set();
      const { fillText } = CanvasRenderingContext2D.prototype;
      CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
        window.written.add(text);
        fillText.call(this, text, ...place);
      };
    });
    const written = () => page.evaluate(() => [...window.written]);
    const everything = async () =>
      `${(await written()).join(" ")} ${await page.locator("hop-app").textContent()}`;
    const [SHORT, BOOK] = [/\d,\d(,[LR]|\))/, /\[-?\d, /];

    await visit(page, "step=1");
    await expect(page.locator("hop-list code").first()).toHaveText("(0,2) (0,1) … (0,1) (0,2)");
    await expect(page.locator("hop-moves code")).toHaveCount(0);
    expect(await written()).not.toContain("3,1,R");
    await button(page, "Notation").click();
    await expect.poll(written).toContain("3,1,R");
    await expect(page.locator("hop-moves code").nth(1)).toHaveText("(0,2) → 3,1,R");
    expect(await everything()).not.toMatch(BOOK);

    await button(page, "Lists, as in the book").click();
    await expect(page.locator("hop-moves code").nth(1)).toHaveText("[0, -2, 0] → [3, 1, 0, 2, 1]");
    await expect.poll(written).toContain("[3, 1, 0, 2, 1]");
    await expect.poll(() => parametersOf(page).notation).toBe("book");
    await page.evaluate(() => window.written.clear());
    await button(page, "Algorithms").click();
    await expect(sentence(page)).toContainText("[3, 3, 0, 0, 0]");
    await button(page, "Next solution").click();
    await expect.poll(written).toContain("[0, -2, 0]");
    expect(await everything()).not.toMatch(SHORT);
  });

  test("what few need waits behind a fold, and a random puzzle does not", async ({ page }) => {
    await visit(page, "puzzle=frogs&start=WWWW*BBBB&goal=BBBB*WWWW&reach=1");
    await button(page, "Random puzzle").click();
    await expect(status(page)).toContainText("proven shortest");
    await expect(page.locator("#start")).toHaveValue(/^[WB*]{9}$/);
    await visit(page, "monks=5&monsters=5&boat=3");
    await expect(button(page, "More solutions")).toBeVisible();
    await expect(button(page, "Loop-free").or(page.getByLabel("Go to number"))).toHaveCount(0);
  });
});

test.describe("on a projector", () => {
  test.use({ viewport: { width: 1280, height: 720 } });

  test("the longest ideas and pseudocode leave the controls and the counts on the screen", async ({
    page,
  }) => {
    for (const query of ["puzzle=tiles&algorithm=astar&estimate=strong", "algorithm=iddfs&lang=zh"]) {
      await openSearch(page, `${query}&step=9`);
      for (const viewport of [
        { width: 1024, height: 768 },
        { width: 1280, height: 720 },
      ]) {
        await page.setViewportSize(viewport);
        for (const part of [".picture-card", ".console", ".counters"])
          await expect(page.locator(part), query).toBeInViewport({ ratio: 0.99 });
      }
    }
  });

  test("Compare fills the screen, and leads to a search that shows its name and counts", async ({ page }) => {
    await openSearch(page, "puzzle=tiles&start=283164705&goal=123804765&picture=compare");
    await button(page, "Full screen").click();
    const screen = page.getByRole("dialog");
    const row = button(screen, "A* · Manhattan distance");
    await expect(row).toBeInViewport({ ratio: 1 });
    expect(await row.evaluate((name) => Number.parseFloat(getComputedStyle(name).fontSize))).toBeGreaterThan(
      20,
    );
    await row.click();
    await expect(screen.getByRole("heading")).toHaveText("A* · Manhattan distance");
    await expect(button(screen, "Step")).toBeFocused();
    await button(screen, "Run to the end").click();
    await expect(counter(screen, "Solutions")).toHaveText("1");
    await button(screen, "Compare").click();
    await button(screen, "Leave full screen").click();
    await expect(button(page, "Full screen")).toBeFocused();
    await expect(page.getByRole("table", { name: "Compare" })).toBeVisible();
  });
});

/** Runs in the page: the panels that hold more than they show. */
const overflowing = (frame) =>
  [frame, ...frame.querySelectorAll("hop-app, .view, hop-search, .card, .coach p, hop-search-compare")]
    .filter(({ scrollHeight, clientHeight }) => scrollHeight > clientHeight + 1)
    .map(
      ({ localName, className, scrollHeight, clientHeight }) =>
        `${localName}.${className}: ${scrollHeight} in ${clientHeight}`,
    );

for (const width of [360, 680]) {
  test(`the widget at its default height cuts nothing in half, ${width} px wide`, async ({ page }) => {
    await page.setViewportSize({ width, height: 480 });
    const views = {
      "step=1": "hop-paths canvas",
      challenge: ".coach",
      "view=search&algorithm=astar&step=9": "hop-plane canvas",
      "view=search&picture=compare": "table",
    };
    for (const [index, puzzle] of EVERY_PUZZLE.entries()) {
      for (const [view, ready] of Object.entries(views)) {
        const query = `${puzzle}&${view}&lang=${index % 2 ? "en" : "zh"}`;
        await page.goto(`embed.html?${query}`);
        await expect(page.locator(ready)).toBeVisible();
        await expect.poll(() => page.locator("hop-frame").evaluate(overflowing), query).toEqual([]);
      }
    }
    await page.goto("embed.html?view=search&algorithm=iddfs&step=9");
    await button(page, "Show the pseudocode").click();
    await expect(page.locator(".pseudocode li").last()).toBeInViewport({ ratio: 1 });
    await expect.poll(() => page.locator("hop-frame").evaluate(overflowing)).toEqual([]);
    await expectAccessible(page);
  });
}

test("the puzzle's summary is whole in a narrow window", async ({ page }) => {
  for (const width of [800, 900, 1000]) {
    await page.setViewportSize({ width, height: 600 });
    for (const query of ["view=search", "challenge", "puzzle=frogs&view=code"]) {
      await visit(page, query);
      const summary = page.locator(".summary span").first();
      await expect(summary).not.toBeEmpty();
      const cutOff = () => summary.evaluate((text) => text.scrollWidth - text.clientWidth);
      await expect.poll(cutOff, `${query} at ${width}`).toBe(0);
    }
  }
});

test("at every width, the form can be left or Levels stays in reach", async ({ page }) => {
  await visit(page, "puzzle=tiles");
  await page.locator("#start").focus();
  for (const width of [599, 600, 620, 959, 960, 980, 1000]) {
    await page.setViewportSize({ width, height: 800 });
    await expect(button(page, "Levels").or(button(page, "Done")), `${width}`).toHaveCount(1);
    expect(
      await page.locator("#start").evaluate((field) => field.scrollWidth - field.clientWidth),
      `${width}`,
    ).toBe(0);
  }
});
