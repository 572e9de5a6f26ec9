// The small wasm modules come first, and the full one takes over.
import { gzipSync } from "node:zlib";
import { budgetOf } from "../../build/download-budget.js";
import { PUZZLES } from "../../src/puzzles/index.js";
import { button, expect, holdBack, publish, status, swap, test, visit, widgetScript } from "./helpers.js";

const FULL = /hopcross_wasm_bg/;

for (const { name } of PUZZLES) {
  test(`${name}: the first screen needs ${budgetOf(name)} bytes at most, and neither it nor a hint waits for the full module`, async ({
    page,
  }) => {
    const sizes = new Map();
    page.on("response", (response) => sizes.set(response.url(), response.body()));
    const release = await holdBack(page, /gestures-/);
    await holdBack(page, FULL);
    await visit(page, `puzzle=${name}`);
    await expect(status(page)).toContainText(/proven (shortest|cheapest)/);
    for (const part of ["hop-paths canvas[width]", "hop-moves li", "hop-list li"])
      await expect(page.locator(part).first()).toBeVisible();
    const bodies = await Promise.all(sizes.values());
    expect([...sizes.keys()].filter((url) => url.endsWith(".wasm"))).toEqual([expect.stringContaining(name)]);
    expect(bodies.reduce((sum, body) => sum + gzipSync(body).length, 0)).toBeLessThan(budgetOf(name));
    release();
    await button(page, "Play").first().click();
    await button(page, "Hint").click();
    await expect(page.locator(".remaining")).toHaveText(/^\d+$/);
  });
}

test("a hard row shows a solution while the full module is on its way, and is then proven", async ({
  page,
}) => {
  const release = await holdBack(page, FULL);
  await visit(page, swap(12));
  await expect(status(page)).toContainText(/between \d+ and \d+ jumps/i);
  await button(page, "Play").first().click();
  await button(page, /^Cup 12:/).click();
  await expect(page.locator(".made")).toHaveText("1");
  release();
  await expect(status(page)).toContainText("115 jumps proven");
  await expect(page.locator(".made")).toHaveText("1");
  expect(page.workers()).toHaveLength(1);
});

// The values are those of the benchmark's plain breadth-first search.
for (const [name, query, answer, count] of [
  ["five jugs", "sizes=31,29,23,19,17&goal=15,15,15,15,0&tap", /^16 \w+ proven/, "510"],
  ["a ferry of 16", `passengers=${[..."abcdefghijklmnop"]}&boat=8`, /^5 \w+ proven/, "2.85 × 10¹²"],
  ["21 one-way cups", `${swap(10)}&one-way`, /^83 \w+ proven/, "1,441,118"],
]) {
  test(`${name}: the full module takes over, and gives the proof and the exact count`, async ({ page }) => {
    const release = await holdBack(page, FULL);
    await visit(page, query);
    await expect(status(page)).toBeVisible();
    release();
    await expect(status(page)).toContainText(answer);
    await expect(page.locator("hop-list h2")).toHaveText(`${count} solutions`);
    await expect(page.locator("hop-list li").first()).toBeVisible();
  });
}

test("a change of mind while it is on its way is not taken back", async ({ page }) => {
  const release = await holdBack(page, FULL);
  await visit(page, swap(12));
  await button(page, "Monks and monsters").click();
  await expect(page.locator("hop-list h2")).toHaveText("4 solutions");
  const arrived = page.waitForResponse(FULL);
  release();
  await (await arrived).finished();
  await button(page, "Algorithms").click();
  await expect(page.locator("hop-search hop-plane canvas")).toBeVisible();
  await expect(status(page).first()).toContainText("11 crossings");
});

test("if it cannot be loaded, small puzzles go on, and a hard one can be tried again", async ({
  page,
  errors,
}) => {
  await page.route(FULL, (route) => route.abort());
  const hard = swap(11).replace(/=([^&]*)&?/g, '="$1" ');
  await page.goto(await publish(`<hop-cross ${hard}></hop-cross><hop-cross></hop-cross>${widgetScript()}`));
  const [frogs, river] = await page.locator("hop-cross").all();
  await expect(frogs.getByRole("alert")).toContainText("could not be downloaded");
  expect(await river.evaluate((widget) => widget.move("1,1"))).toEqual({ ok: true, state: "2,2,R" });
  await page.unroute(FULL);
  await button(frogs, "Try again").click();
  await expect(status(frogs)).toContainText("98 jumps");
  expect(await river.evaluate((widget) => widget.move("1,0"))).toEqual({ ok: true, state: "3,2,L" });
  errors.splice(0, errors.length, ...errors.filter((error) => !error.includes("ERR_FAILED")));
});

for (const [lack, remove] of Object.entries({
  SIMD: () => {
    WebAssembly.validate = () => false;
    delete ShadowRoot.prototype.adoptedStyleSheets;
  },
  ":has()": () => {
    CSS.supports = (test) => !test.includes(":has");
  },
})) {
  test(`a browser with no ${lack} gets a plain message`, async ({ page }) => {
    await page.addInitScript(remove);
    await page.goto("index.html");
    await expect(page.locator("body")).toHaveText(/^\s*This browser is too old.*Safari 16\.4/);
    await page.goto(await publish(`<hop-cross lang="zh"></hop-cross>${widgetScript()}`));
    await expect(page.getByRole("alert")).toContainText("浏览器版本太旧");
    const code = await page
      .locator("hop-cross")
      .evaluate((widget) => widget.goTo(1).catch((error) => error.code));
    expect([code, page.workers()]).toEqual(["unavailable", []]);
  });
}
