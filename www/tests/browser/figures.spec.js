// One picture alone, on a blog at another origin.
import { readFileSync } from "node:fs";
import { PUZZLES } from "../../src/puzzles/index.js";
import { FIGURES } from "../../src/session/figure-link.js";
import { altOf, coloursOf, picture, recordTexts, textsOf } from "./figure-helpers.js";
import {
  button,
  delayWorkers,
  expect,
  expectAccessible,
  pixelsOf,
  publish,
  status,
  swap,
  test,
  widgetScript,
} from "./helpers.js";
import { BARE_SITE } from "./setting.js";

const column = (content, width = 680) => `<main style="flex:none;width:${width}px">${content}</main>`;

async function embed(page, attributes, width) {
  await page.goto(await publish(column(`<hop-cross ${attributes}></hop-cross>`, width) + widgetScript()));
  return page.locator("hop-cross");
}

const set = (widget, name, value) =>
  widget.evaluate((element, [name, value]) => element.setAttribute(name, value), [name, value]);

test.beforeEach(({ page }) => page.addInitScript(recordTexts));

for (const { name, titles: inPicker } of PUZZLES) {
  const titles = name === "custom" ? { en: "From S to G", zh: "从 S 到 G" } : inPicker;
  test(`every figure of ${name} is a picture alone that never shifts, in the tag and the iframe`, async ({
    page,
  }) => {
    await page.setViewportSize({ width: 1100, height: 4200 });
    await page.addInitScript(() => {
      window.heights = new Map();
      const observer = new ResizeObserver((entries) => {
        for (const { target, contentRect } of entries)
          heights.set(target, [...(heights.get(target) ?? []), contentRect.height]);
      });
      customElements
        .whenDefined("hop-cross")
        .then(() => document.querySelectorAll("hop-cross").forEach((each) => void observer.observe(each)));
    });
    const tags = FIGURES.map((figure) => `<hop-cross puzzle="${name}" figure="${figure}"></hop-cross>`);
    const frames = FIGURES.map(
      (figure) =>
        `<iframe title="${figure}" src="${BARE_SITE}embed.html?puzzle=${name}&figure=${figure}&algorithm=bfs&lang=zh" width="336" height="560" style="border:0"></iframe>`,
    );
    await page.goto(
      await publish(
        `<div style="display:flex">${column(tags.join(""))}<div>${frames.join("")}</div></div>${widgetScript()}`,
      ),
    );
    for (const [index, figure] of FIGURES.entries()) {
      const frame = page.frameLocator("iframe").nth(index);
      for (const [scope, title, width] of [
        [page.locator("hop-cross").nth(index), titles.en, 680],
        [frame, titles.zh, 336],
      ]) {
        await expect(picture(scope)).toHaveAccessibleName(new RegExp(`^${title}.{4}`));
        await expect.poll(() => coloursOf(scope)).toBeGreaterThan(200);
        expect((await picture(scope).boundingBox()).width).toBe(width - 2);
        await expect(scope.getByRole("button")).toHaveCount(Number(figure === "solution"));
        await expect(scope.getByRole("slider")).toHaveCount(
          Number(["solution", "tree", "graph"].includes(figure)),
        );
        await expect(scope.getByRole("link").or(scope.getByRole("alert"))).toHaveCount(0);
        for (const slider of await scope.getByRole("slider").all()) {
          const before = await altOf(scope);
          await slider.press(figure === "solution" ? "End" : "Home");
          await expect.poll(() => altOf(scope)).not.toBe(before);
        }
      }
      expect(await frame.locator("html").evaluate((root) => root.scrollHeight)).toBe(560);
    }
    const heights = await page.evaluate(() => [...window.heights.values()]);
    expect(heights.map(({ length }) => length)).toEqual(FIGURES.map(() => 1));
    expect(new Set(heights.flat()).size).toBeGreaterThan(4);
  });
}

test.describe("the book's puzzle at 680 px", () => {
  const SOLUTIONS = readFileSync("../reference/river-3-3-2.txt", "utf8").trim().split(/\s+/);
  const asList = (state) => {
    const [monks, monsters, side] = state.split(",");
    return `[${monks},${monsters},${3 - monks},${3 - monsters},${Number(side === "R")}]`;
  };

  for (const figure of ["paths", "tree", "graph"]) {
    test(`${figure} writes every state of the four solutions legibly, in the book's lists`, async ({
      page,
    }) => {
      const widget = await embed(page, `figure="${figure}" notation="book"`);
      await expect.poll(() => altOf(widget)).toContain("[0, 0, 3, 3, 1]");
      const lists = (await textsOf(widget)).filter(({ text }) => text.startsWith("["));
      expect(lists.map(({ text }) => text.replaceAll(" ", ""))).toEqual(
        expect.arrayContaining(SOLUTIONS.map(asList)),
      );
      for (const one of lists) {
        expect([one.text, one.size >= 9.99, one.left >= 0, one.right <= 678]).toEqual([
          one.text,
          true,
          true,
          true,
        ]);
        const covered = lists.filter(
          ({ left, right, y }) => Math.abs(y - one.y) < one.size && left < one.right && right > one.left,
        );
        expect(covered).toEqual([one]);
      }
    });
  }

  test("the tree is still labelled on a phone, and in a low frame", async ({ page }) => {
    for (const [style, width] of [
      ["", 336],
      ["height:480px", 680],
    ]) {
      const texts = await textsOf(await embed(page, `figure="tree" style="${style}"`, width));
      expect(texts.map(({ text }) => text)).toEqual(expect.arrayContaining(SOLUTIONS));
    }
  });

  test("moves are the book's ten actions, or those from a state", async ({ page }) => {
    const widget = await embed(page, 'figure="moves" notation="book"');
    const lists = async () =>
      (await textsOf(widget)).map(({ text }) => text).filter((text) => text.startsWith("["));
    expect((await lists()).join(" ")).toBe(
      "[0, -1, 0] [0, -2, 0] [-1, 0, 0] [-2, 0, 0] [-1, -1, 0] [0, 1, 1] [0, 2, 1] [1, 0, 1] [2, 0, 1] [1, 1, 1]",
    );
    await set(widget, "at", "［1，1，2，2，1］");
    await expect.poll(() => altOf(widget)).toContain("5 moves, 2 allowed");
    const alt = await altOf(widget);
    expect(alt).toContain("[1, 1, 1] → [2, 2, 1, 1, 0]");
    expect(alt).toContain("1 monster returns [0, 1, 1]: 2 monsters would outnumber 1 monk on the left bank");
    expect(await widget.evaluate((element) => element.state)).toBe("1,1,R");
  });
});

test("a state that breaks the rules is drawn, with what is wrong", async ({ page }) => {
  for (const [attributes, wrong] of [
    ['at="1,3,R"', "3 monsters would outnumber 1 monk on the left bank"],
    ['puzzle="ferry" at="RLLR,R"', "The wolf would eat the goat on the left bank"],
    ['puzzle="jugs" at="0 8 0"', "8 L, but jug 2 holds only 5"],
    ['puzzle="frogs" at="WWWW*BB"', "This row has 4 white frogs"],
    ['puzzle="tiles" at="123456870"', "wrong parity"],
  ]) {
    const widget = await embed(page, `figure="state" ${attributes}`);
    expect((await textsOf(widget)).map(({ text }) => text).join(" ")).toContain(wrong);
    expect(await altOf(widget)).toContain(wrong);
  }
});

test("what cannot be drawn is explained in place, and mended by the next attribute", async ({ page }) => {
  const widget = await embed(page, 'figure="moves" at="3,3,L"');
  await expect(picture(widget)).toBeVisible();
  const failed = widget.evaluate(
    (element) =>
      new Promise((resolve) => element.addEventListener("error", ({ detail }) => resolve(detail.code))),
  );
  await set(widget, "at", "<img src=x>");
  await expect(widget.getByRole("alert")).toContainText("States look like 3,3,L");
  expect(await failed).toBe("bad-state");
  await set(widget, "at", "3,1,R");
  await expect.poll(() => altOf(widget)).toContain("2 allowed");
  await set(widget, "monks", "lots");
  await expect(widget.getByRole("alert")).toContainText("The number of monks");
  await set(widget, "monks", "4");
  await set(widget, "monsters", "4");
  await set(widget, "figure", " Paths ");
  await expect.poll(() => altOf(widget)).toContain("Unsolvable");
  await set(widget, "figure", "trie");
  await expect(widget.getByRole("alert")).toContainText("“figure” cannot be “trie”");
  await expect(status(widget)).toContainText("Unsolvable");
});

test("a puzzle and its state change together, and a hard puzzle is solved only for a figure that shows it", async ({
  page,
}) => {
  await page.addInitScript(delayWorkers, 30);
  const widget = await embed(page, 'figure="state" at="3,3,L" onerror="console.error(event.detail.code)"');
  await expect(picture(widget)).toBeVisible();
  async function showSwap(each) {
    await widget.evaluate(
      (element, row) => {
        const attributes = { figure: "state", start: row, goal: [...row].reverse().join(""), at: row };
        for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
      },
      `${"W".repeat(each)}*${"B".repeat(each)}`,
    );
    await expect.poll(() => altOf(widget)).toContain("Cups: white");
  }
  const solver = () =>
    widget.locator("hop-frame").evaluate(({ session }) => {
      const { running, answer, exhausted, spentMs, budgetMs } = session.parts.solving;
      return { running, status: answer?.status, isSpent: exhausted || spentMs >= budgetMs };
    });

  await showSwap(12);
  await expect.poll(solver).toMatchObject({ running: false });
  await set(widget, "figure", "solution");
  await expect.poll(() => altOf(widget), { timeout: 60_000 }).toContain("115 jumps");

  // A fast machine proves that row before it can be paused. This one is beyond proof.
  await showSwap(25);
  await expect.poll(solver).toEqual({ running: false, status: "bounded", isSpent: false });
  await set(widget, "figure", "solution");
  await expect.poll(solver).toMatchObject({ running: true });
});

test("a solution plays, by itself if asked, and given moves take its place", async ({ page }) => {
  const frogs = 'figure="solution" start="*WWBB" goal="WWBB*"';
  await expect((await embed(page, `${frogs} autoplay`)).getByRole("slider")).toHaveValue("2");
  const widget = await embed(page, `${frogs} moves="2-1.3-2.5-3"`);
  await expect.poll(() => altOf(widget)).toMatch(/3 jumps\nStart/);
  await button(widget, "Play the moves").click();
  await expect.poll(() => widget.evaluate((element) => element.state)).toBe("WWBB*");
  await widget.evaluate((element) => element.goTo(1));
  await expect.poll(() => altOf(widget)).toContain("White frog, cup 2 to 1");
  await expectAccessible(page);
});

test("a search stops at its step, keeps its nodes still, and follows a slider under a slow worker", async ({
  page,
}) => {
  await page.addInitScript(delayWorkers, 60);
  const widget = await embed(page, 'figure="tree" step="40"');
  await expect.poll(() => altOf(widget)).toContain("Step 40: The path has reached the goal");
  const root = async () => (await textsOf(widget)).find(({ text }) => text === "3,3,L");
  const [atEnd, place] = [await pixelsOf(picture(widget)), await root()];
  const slider = widget.getByRole("slider");
  await expect(slider).toHaveAttribute("max", "40");
  for (const step of ["30", "2", "39", "5"]) await slider.fill(step);
  await expect.poll(() => altOf(widget)).toContain("Step 5:");
  expect(await root()).toEqual(place);
  await slider.press("End");
  await expect.poll(() => pixelsOf(picture(widget))).toBe(atEnd);
  await set(widget, "step", "9999");
  await set(widget, "lang", "zh");
  await expect.poll(() => altOf(widget)).toMatch(/151 \/ 151.*4 个解/);
  await expect(widget.getByRole("alert")).toContainText("9,999");
  await expectAccessible(page);
});

test("a figure takes a column's width from a parent that has none to give", async ({ page }) => {
  const tag = '<hop-cross figure="state"></hop-cross>';
  const parents = ["display:flex", "display:table", "display:flex;flex-direction:column;align-items:center"];
  await page.goto(
    await publish(parents.map((style) => `<div style="${style}">${tag}</div>`).join("") + widgetScript()),
  );
  const widths = () =>
    page.locator("hop-cross").evaluateAll((all) => all.map(({ offsetWidth }) => offsetWidth));
  await expect.poll(widths).toEqual([680, 680, 680]);
  await page.setViewportSize({ width: 360, height: 740 });
  await expect.poll(widths).toEqual([344, 344, 344]);
});

test("in a box of any height, no words of a search lie over each other", async ({ page }) => {
  const tags = ["tree", "graph"].flatMap((figure) =>
    [150, 200, 260, 340].map(
      (height) =>
        `<hop-cross figure="${figure}" puzzle="frogs" step="900" style="height:${height}px"></hop-cross>`,
    ),
  );
  await page.setViewportSize({ width: 400, height: 2000 });
  await page.goto(await publish(column(tags.join(""), 336) + widgetScript()));
  for (const widget of await page.locator("hop-cross").all()) {
    const words = (await textsOf(widget)).filter(({ text }) => /[a-z]{3}/.test(text));
    for (const one of words)
      expect(
        words.filter(
          ({ left, right, y }) => Math.abs(y - one.y) < 10 && left < one.right && right > one.left,
        ),
      ).toEqual([one]);
  }
});

test("on a phone a tree keeps its f, or its counts of rejected moves", async ({ page }) => {
  for (const [attributes, note] of [
    ['puzzle="tiles" start="283164705" goal="123804765" algorithm="A*"', "f=5+0"],
    ['notation="book"', "✕3"],
  ]) {
    const texts = await textsOf(await embed(page, `figure="tree" ${attributes}`, 336));
    expect(texts.map(({ text }) => text)).toContain(note);
  }
});

test("on a phone a tree's badges keep within their cards, and its counts go under their states", async ({
  page,
}) => {
  const texts = await textsOf(await embed(page, 'figure="tree" notation="book" style="height:1000px"', 344));
  const states = texts.filter(({ text }) => text.startsWith("["));
  const [badges, counts] = [/^\d\d$/, /^[✕↺]\d$/].map((form) => texts.filter(({ text }) => form.test(text)));
  const isUnder = (upper, lower, reach) => lower.y > upper.y && lower.y < upper.y + reach * upper.size;
  const spans = (state, { left, right }) => left >= state.left && right <= state.right + 4;
  expect([badges.length, counts.length > 30]).toEqual([17, true]);
  expect(
    badges.filter((one) => !states.some((state) => spans(state, one) && isUnder(one, state, 5))),
  ).toEqual([]);
  expect(
    counts.filter((one) => !states.some((state) => spans(state, one) && isUnder(state, one, 1.5))),
  ).toEqual([]);
});

test("a tree that is too large says so, and shows the map", async ({ page }) => {
  await page.goto(`embed.html?${swap(7)}&figure=tree&algorithm=bfs`);
  const texts = (await textsOf(page)).map(({ text }) => text).join("\n");
  expect(texts).toMatch(/Too large to draw whole.*The states that it has reached.*The goal, in 44 moves/s);
});

test("in the device's own font too, no text is under 10 px at any width", async ({ page }) => {
  const tags = PUZZLES.flatMap(({ name }) =>
    FIGURES.map(
      (figure) =>
        `<hop-cross puzzle="${name}" figure="${figure}" algorithm="bfs" style="position:absolute;inset:0 0 auto"></hop-cross>`,
    ),
  );
  await page.goto(await publish(`<body style="margin:0">${tags.join("")}${widgetScript()}`));
  await expect(picture(page)).toHaveCount(tags.length);
  for (const width of [360, 390, 412, 600, 680]) {
    await page.setViewportSize({ width, height: 1000 });
    const drawn = () =>
      picture(page).evaluateAll((all) =>
        all.map(({ width, texts = [] }) => ({ width, least: Math.min(...texts.map(({ size }) => size)) })),
      );
    await expect.poll(async () => (await drawn()).every((one) => one.width === width - 2)).toBe(true);
    expect((await drawn()).filter(({ least }) => !(least >= 9.99 && least < 20))).toEqual([]);
  }
});
