// What has been released. Add to it, but change nothing: links and posts out there rely on it.
import { readFileSync } from "node:fs";
import { documented } from "../documented.js";
import { button, expect, publish, status, test, widgetScript } from "./helpers.js";
import { SITE } from "./setting.js";

const here = (text) => text.replaceAll("https://example.org/hopcross/", SITE);
const PINNED = JSON.parse(readFileSync("tests/browser/pinned.json", "utf8"));

async function expectWhole(page, answer) {
  await expect(status(page)).toContainText(answer);
  await expect(page.locator("hop-stage canvas")).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);
}

for (const { parameters, answer, state } of PINNED) {
  test(`${parameters || "no parameters"} opens on the page, in the iframe and as attributes`, async ({
    page,
  }) => {
    const pairs = [...new URLSearchParams(here(parameters).replace("#", "&"))];
    const tag = `<hop-cross ${pairs.map(([name, value]) => `${name}='${value}'`).join(" ")}></hop-cross>`;
    const pictures = [];
    for (const address of [`embed.html?${here(parameters)}`, await publish(tag + widgetScript())]) {
      await page.goto(address);
      await expectWhole(page, answer);
      if (state)
        await expect.poll(() => page.locator("hop-cross").evaluate((widget) => widget.state)).toBe(state);
      pictures.push(await page.locator("hop-stage canvas").getAttribute("aria-label"));
    }
    await page.goto(`index.html?${here(parameters)}`);
    await expectWhole(page, answer);
    if (state) await expect(page.locator("hop-stage canvas")).toHaveAccessibleName(pictures[0]);
  });
}

test("figures open on the page, in the iframe and as attributes", async ({ page }) => {
  for (const [parameters, text] of [
    ["figure=state&at=1,3,R&notation=book", "[1, 3, 2, 0, 1]"],
    ["figure=moves", "10 actions"],
    ["figure=solution&solution=3&step=1", "1 monk and 1 monster cross"],
    ["figure=paths&puzzle=ferry", "2 shortest"],
    ["figure=tree&algorithm=bfs&step=9", "Step 9"],
    ["figure=graph&puzzle=jugs", "16 solutions"],
  ]) {
    const attributes = [...new URLSearchParams(parameters)].map(([name, value]) => `${name}="${value}"`);
    const post = await publish(`<hop-cross ${attributes.join(" ")}></hop-cross>${widgetScript()}`);
    for (const address of [`index.html?${parameters}`, `embed.html?${parameters}`, post]) {
      await page.goto(address);
      await expect.poll(() => page.getByRole("img").getAttribute("aria-label")).toContain(text);
    }
  }
});

test("the widget's own attributes", async ({ page }) => {
  const tag =
    '<hop-cross theme="dark" lang="zh" views="solutions search" autoplay page="https://example.org/hop/"></hop-cross>';
  await page.goto(await publish(tag + widgetScript()));
  await expect(page.locator("[data-theme=dark] .counter")).toHaveText("1 / 11");
  await expect(button(page, "算法演示")).toBeVisible();
  await expect(page.getByRole("link")).toHaveAttribute("href", /^https:\/\/example.org\/hop\/\?puzzle=river/);
});

test("saved preferences", async ({ page }) => {
  await page.addInitScript(() =>
    Object.assign(localStorage, { "hopcross.lang": "zh", "hopcross.theme": "dark" }),
  );
  await page.goto("./");
  await expect(page.locator("html[lang=zh-CN][data-theme=dark]")).toBeVisible();
});

test("saved stars, version 1", async ({ page }) => {
  const levels = {
    river: "1-1-2 2-1-2 2-2-2 3-3-3 3-2-2 4-4-3 3-3-2 5-5-3",
    frogs: "gap swap-1 swap-2 one-way-2 colours swap-3 one-way-3 swap-4",
    jugs: "left-over halve-4 one-litre four-litres halve-8 six-litres halve-10 halve-16",
    tiles: "tiny two-rows easy stirred large shaken mixed hardest",
    ferry: "farm-3 parents-3 couples-3 farm family-3 parents couples family",
    custom: "two-roads five-towns one-way romania two-harbours city-blocks across-romania mountain-pass",
  };
  const keys = Object.entries(levels).flatMap(([puzzle, ids]) =>
    ids.split(" ").map((id) => `${puzzle}/${id}`),
  );
  const saved = JSON.stringify({ version: 1, stars: Object.fromEntries(keys.map((key) => [key, 2])) });
  await page.addInitScript((text) => localStorage.setItem("hopcross.stars", text), saved);
  for (const puzzle of Object.keys(levels)) {
    await page.goto(`./?puzzle=${puzzle}`);
    await button(page, "Levels").click();
    await expect(page.getByRole("img", { name: "2 of 3 stars" })).toHaveCount(8);
  }
});

test("view=code, and saved code, version 1", async ({ page }) => {
  const examples = {
    frogs:
      "program/breadth-first program/slow program/greedy heuristic/misplaced heuristic/twice-misplaced program/watch",
    river: "program/breadth-first program/every-solution heuristic/boatloads program/watch",
    tiles: "program/breadth-first heuristic/manhattan program/watch",
    jugs: "program/breadth-first heuristic/wrong-jugs",
    ferry: "program/breadth-first heuristic/boatloads",
    custom:
      "puzzle/hanoi puzzle/bridge puzzle/maze puzzle/klotski program/dijkstra heuristic/own heuristic/doubled",
  };
  await page.goto("./");
  for (const [puzzle, files] of Object.entries(examples)) {
    for (const file of files.split(" ").map((name) => `${puzzle}/${name}`)) {
      const saved = JSON.stringify({ version: 1, drafts: { [file]: `# ${file}` }, open: { [puzzle]: file } });
      await page.evaluate((text) => localStorage.setItem("hopcross.code", text), saved);
      await page.goto(`./?puzzle=${puzzle}&view=code`);
      await expect(page.getByRole("textbox", { name: /Python/ })).toHaveText(`# ${file}`);
    }
  }
});

test("saved graphs, small and large, version 1", async ({ page }) => {
  await page.goto("./");
  await page.evaluate(async () => {
    const small = { puzzle: "custom", edges: "a,b,4.5", start: "a", goal: "b", h: " ", directed: "1" };
    const typed = { custom: [{ puzzle: "custom", src: "kept:pinned" }, small] };
    localStorage.setItem("hopcross.puzzles", JSON.stringify({ version: 1, typed }));
    const opening = indexedDB.open("hopcross");
    opening.onupgradeneeded = () =>
      opening.result
        .createObjectStore("puzzles")
        .put({ version: 1, parameters: { ...small, edges: "a,b,7.5" } }, "kept:pinned");
    await new Promise((resolve) => (opening.onsuccess = resolve));
  });
  for (const query of ["src=kept:pinned", "puzzle=custom"]) {
    await page.goto(`./?${query}`);
    await expectWhole(page, "7.5");
  }
  for (const cost of ["4.5", "7.5"]) {
    await page.getByLabel("Examples").selectOption({ label: `a → b, 1 row: a,b,${cost}` });
    await expectWhole(page, cost);
  }
});

test("a saved answer, version 1", async ({ page }) => {
  await page.goto("./");
  const saved = JSON.stringify({ version: 1, text: "0,2 0,1", isOpen: true });
  await page.evaluate((text) => sessionStorage.setItem("hopcross.answer", text), saved);
  await page.goto("./?view=code");
  await expect(page.locator(".pasted-text")).toHaveValue("0,2 0,1");
  await page.locator(".pasted-text").fill("1,1");
  await page.reload();
  await expect(page.locator(".pasted-text")).toHaveValue("1,1");
});

test.describe("the docs", () => {
  test("every link example opens whole", async ({ page }) => {
    for (const link of documented("docs/links.md", "url").flatMap((block) => block.split("\n"))) {
      await page.goto(here(link));
      await expectWhole(page, /\d/);
    }
  });

  test("every HTML example shows a solved puzzle", async ({ page }) => {
    for (const example of [
      "README.md",
      "README.zh-CN.md",
      "docs/tour.md",
      "docs/tour.zh-CN.md",
      "docs/embedding.md",
    ].flatMap((file) => documented(file, "html"))) {
      await page.goto(await publish(here(example)));
      await expect(status(example.includes("<iframe") ? page.frameLocator("iframe") : page)).toContainText(
        /^(\d|最少跳 \d)/,
      );
    }
  });

  test("every figure in the examples is drawn", async ({ page }) => {
    const examples = documented("docs/figures.md", "html").join("\n");
    await page.setViewportSize({ width: 700, height: 4000 });
    await page.goto(await publish(here(examples)));
    await expect(page.locator("hop-plate canvas")).toHaveCount(examples.match(/<hop-cross/g).length);
    await expect(page.frameLocator("iframe").locator("hop-plate canvas")).toBeVisible();
    await expect(page.getByRole("alert")).toHaveCount(0);
  });

  test("the widget's API example logs what it says", async ({ page }) => {
    const [example] = documented("docs/embedding.md", "js");
    const logged = [];
    page.on("console", (message) => logged.push(message.text()));
    await page.goto(
      await publish(`<hop-cross></hop-cross>${widgetScript()}<script type="module">${example}</script>`),
    );
    await expect
      .poll(() => logged)
      .toEqual([...example.matchAll(/console\.log.*\/\/ (.*)/g)].map(([, text]) => text));
  });
});
