import { readFileSync } from "node:fs";
import {
  button,
  delayWorkers,
  expect,
  parametersOf,
  setWorkerDelay,
  shortenSlices,
  test,
  visit,
} from "./helpers.js";
import {
  counter,
  expectStep,
  FIFTEEN_CUPS,
  footnote,
  frontierRows,
  litLine,
  openSearch,
  plane,
  press,
  SAMPLE,
  sentence,
  settled,
  shownState,
  slider,
} from "./search-helpers.js";

const ALGORITHMS = ["dfs", "bfs", "bidirectional", "iddfs", "greedy", "astar"];

/** Everything that the view says of a step, and the nodes that it draws. */
const readOut = (page) =>
  page.locator("hop-search").evaluate((view) => ({
    texts: [...view.querySelectorAll('.sentence, .subtitle, [aria-current="true"], .ledger')].map(
      (part) => part.textContent,
    ),
    nodes: view.querySelector("hop-plane").drawing.cards.map(({ state, look, x, y }) => [state, look, x, y]),
  }));

test("the view is fetched only when it is opened", async ({ page }) => {
  await visit(page);
  expect(await page.evaluate(() => customElements.get("hop-search"))).toBeUndefined();
  await button(page, "Algorithms").click();
  await expect(sentence(page)).toContainText("The path begins as just the start, 3,3,L.");
});

test("sentence, scene, pseudocode, queue and counters follow a hand trace", async ({ page }) => {
  await openSearch(page, "algorithm=bfs");
  for (const [said, state, line, queue] of [
    ["Take 3,3,L, which has waited longest", "3,3,L", "take the oldest", []],
    ["1 monster crosses: 3,2,R is new", "3,2,R", "add next", ["3,2,R"]],
    ["2 monsters cross: 3,1,R is new", "3,1,R", "add next", ["3,2,R", "3,1,R"]],
    ["3 monsters would outnumber 2 monks on the left bank", "3,3,L", "unsafe", ["3,2,R", "3,1,R"]],
  ]) {
    await press(page, "Step");
    await expect(sentence(page)).toContainText(said);
    await expect(shownState(page)).toHaveText(state);
    await expect(litLine(page)).toContainText(line);
    await expect(frontierRows(page).locator("code")).toHaveText(queue);
  }
  await expect(counter(page, "Generated")).toHaveText("2");
  await expect(counter(page, "Unsafe")).toHaveText("1");
});

for (const algorithm of ALGORITHMS) {
  test(`${algorithm}: stepping back shows exactly what stepping on showed`, async ({ page }) => {
    await openSearch(page, `algorithm=${algorithm}&step=8`);
    await expect(plane(page)).toBeVisible();
    const seen = [];
    for (let step = 8; step < 13; step += 1) {
      seen[step] = await readOut(page);
      await page.keyboard.press("ArrowRight");
      await expectStep(page, step + 1);
      await expect(litLine(page)).toHaveCount(1);
      expect(await readOut(page)).not.toEqual(seen[step]);
    }
    for (let step = 12; step >= 8; step -= 1) {
      await page.keyboard.press("ArrowLeft");
      await expectStep(page, step);
      expect(await readOut(page)).toEqual(seen[step]);
    }
  });
}

test("Next solution stacks up the book's solutions in order", async ({ page }) => {
  const book = readFileSync(new URL("../../../reference/river-3-3-2.txt", import.meta.url), "utf8");
  await openSearch(page);
  for (const [index, line] of book.trim().split("\n").entries()) {
    await press(page, "Next solution");
    await expect(sentence(page)).toContainText(`solution ${index + 1}, in 11 moves`);
    await expect(frontierRows(page).locator("code")).toHaveText(line.split(" ").reverse());
  }
  await press(page, "Next solution");
  await expect(sentence(page)).toContainText("4 solutions, the shortest in 11 moves");
  await expect(button(page, "Step")).toBeDisabled();
  await press(page, "Step back");
  await expect(button(page, "Step")).toBeEnabled();
  await press(page, "Back to the start");
  await expectStep(page, 1);
});

test("it scrubs, plays to the end and pauses", async ({ page }) => {
  await openSearch(page, "algorithm=bfs");
  await expect(slider(page)).toHaveAttribute("max", "64");
  await slider(page).fill("40");
  await expectStep(page, 40);
  await slider(page).press("ArrowDown");
  await expectStep(page, 39);

  await page.getByLabel("Steps a second").selectOption("200");
  await button(page, "Play the search").click();
  await expect(sentence(page)).toContainText("The goal, in 11 moves");
  await page.getByLabel("Steps a second").selectOption("1");
  await button(page, "Play the search").click();
  await expect(sentence(page)).not.toContainText("The goal, in 11 moves");
  await expect(sentence(page)).toHaveAttribute("aria-live", "off");
  await press(page, "Pause");
  await expect(sentence(page)).toHaveAttribute("aria-live", "polite");
  await expect(button(page, "Step")).toBeEnabled();
});

test("A* lists its queue by f, and the link brings back the same moment", async ({ page }) => {
  await openSearch(page, SAMPLE);
  await button(page, "A*").click();
  await page.getByLabel("Estimate h").selectOption("strong");
  await button(page, "State graph").click();
  await expect(plane(page)).toBeVisible();
  await slider(page).fill("30");
  await expectStep(page, 30);
  const costs = await frontierRows(page).evaluateAll((rows) =>
    rows.map((row) => [...row.querySelectorAll("td")].map((cell) => Number(cell.textContent))),
  );
  expect(costs.length).toBeGreaterThan(5);
  expect(costs.map(([g, h]) => [g, h, g + h]).sort((a, b) => a[2] - b[2] || a[1] - b[1])).toEqual(costs);

  await expect
    .poll(() => parametersOf(page))
    .toMatchObject({ algorithm: "astar", estimate: "strong", picture: "graph", step: "30" });
  const before = await readOut(page);
  await page.reload();
  await expect(plane(page)).toBeVisible();
  expect(await readOut(page)).toEqual(before);
});

test("a link past the end opens at the end, and a new puzzle starts afresh", async ({ page }) => {
  await openSearch(page, "algorithm=bfs&step=99999999999");
  await expectStep(page, 64);
  await button(page, "Frogs in cups").click();
  await expect(shownState(page)).toContainText("*");
  await expectStep(page, 1);
  await page.goBack();
  await expectStep(page, 64);
  await expect(shownState(page)).toHaveText("0,0,R");
});

test("a puzzle that is already solved ends at once in every algorithm", async ({ page }) => {
  for (const algorithm of ALGORITHMS) {
    await openSearch(page, `puzzle=frogs&start=W*B&goal=W*B&algorithm=${algorithm}`);
    await press(page, "Next solution");
    await expect(sentence(page)).toContainText("0 moves");
    await expect(plane(page)).toBeVisible();
  }
});

test("the unsolvable river runs out of states", async ({ page }) => {
  await openSearch(page, "monks=4&monsters=4&boat=2&algorithm=bfs&picture=graph");
  await press(page, "Run to the end");
  await expect(sentence(page)).toContainText("not among the 11 states");
  await expect(footnote(page)).toContainText("11 states can be reached. None of them is the goal.");
  expect((await readOut(page)).nodes.map(([, look]) => look)).toEqual(Array(11).fill("done"));
});

test("an exponential search ends at its budget, and says so", async ({ page }) => {
  await openSearch(page, `${FIFTEEN_CUPS}&algorithm=iddfs`);
  await press(page, "Run to the end");
  await expect(sentence(page)).toContainText(/limit of 2,000,000 steps was reached.*may still exist/);
  await slider(page).press("Home");
  await settled(page);
  await expectStep(page, 1);
});

test("Compare measures every algorithm, and opens the one chosen", async ({ page }) => {
  await openSearch(page, `${SAMPLE}&picture=compare`);
  const table = page.getByRole("table", { name: "Compare" });
  await expect(table).toHaveAttribute("aria-busy", "false");
  const rows = await table
    .locator("tbody tr")
    .evaluateAll((all) => all.map((row) => [...row.cells].map((cell) => cell.textContent.trim())));
  expect(rows.map(({ length }) => length)).toEqual(Array(8).fill(5));
  await expect(page.locator("hop-search").locator(".method, .console, .pseudocode")).toHaveCount(0);
  expect(rows.filter(([, , isShortest]) => isShortest === "Yes").map(([, moves]) => moves)).toEqual(
    Array(5).fill("10"),
  );

  const [name, , , expanded] = rows.at(-1);
  await button(table, name).click();
  await expect(page.getByLabel("Estimate h")).toHaveValue("strong");
  await press(page, "Run to the end");
  await expect(counter(page, "Expanded")).toHaveText(expanded);
});

const shownStep = async (page) => Number(await page.locator(".console").getAttribute("data-step"));

test("the address follows a playing search, and its place and speed outlast a reload", async ({ page }) => {
  await openSearch(page, `${FIFTEEN_CUPS}&algorithm=bfs&step=500`);
  await page.getByLabel("Steps a second").selectOption("200");
  await button(page, "Play the search").click();
  await expect.poll(() => Number(parametersOf(page).step)).toBeGreaterThan(700);
  await button(page, "Solutions").click();
  await button(page, "Algorithms").click();
  await settled(page);
  const step = await shownStep(page);
  expect(step).toBeGreaterThan(700);
  await expect.poll(() => parametersOf(page)).toMatchObject({ step: `${step}`, speed: "200" });
  await page.reload();
  await expect.poll(() => shownStep(page)).toBe(step);
  await expect(page.getByLabel("Steps a second")).toHaveValue("200");
});

test("Run to the end gives way at once to Pause, Share and Reset", async ({ page }) => {
  await page.addInitScript(delayWorkers, 0);
  await openSearch(page, `${FIFTEEN_CUPS}&algorithm=bfs&picture=tree`);
  // Before the run begins: once its length is known, the end is a single slice away.
  // It is then some 800 slices on any machine, and so would take several minutes.
  await shortenSlices(page);
  await setWorkerDelay(page, 600);
  await press(page, "Iterative deepening");
  const runOn = async () => {
    const before = await shownStep(page);
    await button(page, "Run to the end").click();
    await expect.poll(() => shownStep(page)).toBeGreaterThan(before);
  };
  await runOn();
  await press(page, "Pause");
  const paused = await shownStep(page);
  await expect.poll(() => parametersOf(page).step).toBe(`${paused}`);

  await runOn();
  await button(page, "Share").click();
  await settled(page);
  await expect(page.getByRole("textbox", { name: "Link to this moment" })).toHaveValue(
    new RegExp(`step=${await shownStep(page)}$`),
  );
  await page.keyboard.press("Escape");

  await runOn();
  await page.evaluate(() => {
    window.shown = [];
    const view = document.querySelector(".console");
    new MutationObserver(() => window.shown.push(view.dataset.step)).observe(view, { attributes: true });
    view.querySelector('[aria-label="Back to the start"]').click();
  });
  await expectStep(page, 1);
  expect(await page.evaluate(() => window.shown)).toEqual(["1"]);
});

test("the step keys work from the speed menu, and a step ends a preview", async ({ page }) => {
  await openSearch(page, "algorithm=bfs&step=7");
  const speed = page.getByLabel("Steps a second");
  await speed.press("PageDown");
  await speed.press("ArrowRight");
  await expectStep(page, 9);
  await expect(speed).toHaveValue("1");
  const preview = page.locator("hop-search-scene").getByText("Preview");
  for (const point of [() => plane(page).press("ArrowLeft"), () => frontierRows(page).first().hover()]) {
    await point();
    await expect(preview).toBeVisible();
    await page.keyboard.press("PageDown");
    await expect(preview).toHaveCount(0);
  }
  await expectStep(page, 11);
});
