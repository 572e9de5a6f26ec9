// A table that is too large for a link: kept for a reload, shared as a file, and embedded with `src`.
import { readFileSync } from "node:fs";
import { picture } from "./figure-helpers.js";
import {
  button,
  expect,
  expectAccessible,
  holdBack,
  openForm,
  parametersOf,
  publish,
  said,
  status,
  test,
  visit,
} from "./helpers.js";

const HOSTILE = '<img src=x onerror=alert(1)>&"';
// Long lines, since the browser takes its time to type many.
const EDGES = Array.from({ length: 200 }, (_, at) => `s${at},s${at + 1},2\n#${" a remark".repeat(12)}`).join(
  "\n",
);

test("of the edits made while the code that keeps it is on its way, the last is kept", async ({ page }) => {
  const release = await holdBack(page, /kept-[^/]*\.js/);
  await visit(page, "puzzle=custom&edges=s0+s9&start=s0&goal=s9");
  await openForm(page);
  await page.locator("#edges").fill(EDGES);
  for (let goal = 1; goal <= 20; goal++) await page.locator("#goal").fill(`s${goal}`);
  await expect(status(page)).toContainText("Cost 40");
  release();
  const second = await page.context().newPage();
  await expect(async () => {
    await second.goto(page.url());
    await expect(status(second)).toContainText("Cost 40", { timeout: 4000 });
  }).toPass({ timeout: 20_000 });
});

test("it outlasts the tab, and its file gives the same puzzle to a widget with no Python", async ({
  page,
  context,
}) => {
  await visit(page, "puzzle=custom&edges=s0+s9&start=s0&goal=s9");
  await openForm(page);
  await page.locator("#edges").fill(`${EDGES}\ns9,far,1.5`);
  await page.locator("#goal").fill("far");
  await expect(status(page)).toContainText("19.5");
  await expect.poll(() => parametersOf(page).src).toMatch(/^kept:/);
  const second = await context.newPage();
  for (const address of [page.url(), "index.html?puzzle=custom"]) {
    await second.goto(address);
    await expect(status(second)).toContainText("19.5");
  }
  await second.close();

  await button(page, "Share").click();
  await expect(page.locator("hop-copy")).toHaveCount(0);
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, /^Download/).click()]);
  const file = readFileSync(await download.path(), "utf8");
  await page.getByLabel("Address of the file").fill("graph.json");
  await expectAccessible(page);
  await button(page, "Embed").click();
  await expect(page.locator(".preview canvas")).toBeVisible();
  const tag = await page.getByRole("textbox", { name: "Tag" }).inputValue();
  expect(tag).not.toContain("kept");

  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  await page.route("**/graph.json", (route) => route.fulfill({ body: file }));
  await page.goto(await publish(`${tag}<hop-cross src="graph.json" start="s8"></hop-cross>`));
  const [figure, whole] = await page.locator("hop-cross").all();
  await expect(picture(figure)).toBeVisible();
  await whole.scrollIntoViewIfNeeded();
  await expect(status(whole)).toContainText("3.5");
  expect(asked.filter((url) => /graph\.json|python/.test(url))).toHaveLength(1);
});

test("a small table's names stay text in its tag, and its answer is checked by cost", async ({ page }) => {
  const edges = JSON.stringify(
    [
      { from: "S", to: HOSTILE, cost: 1 },
      { from: HOSTILE, to: "G", cost: 1.5 },
      { from: "S", to: "G", cost: 4 },
    ],
    null,
    1,
  ).replaceAll("\n", "\n\n");
  await visit(page, `${new URLSearchParams({ edges, start: "S", goal: "G" })}`);
  await button(page, "Share").click();
  await button(page, "Embed").click();
  await button(page, "Whole puzzle").click();
  const tag = await page.getByRole("textbox", { name: "Tag" }).inputValue();
  expect(tag).not.toMatch(/<img|\n\n/);
  await page.keyboard.press("Escape");
  for (const name of ["Code", "Answer"]) await button(page, name).press("Enter");
  await page.locator(".pasted-text").fill("S -> G");
  await button(page, "Check my answer").press("Enter");
  await expect(said(page)).toContainText(/It costs 4\..*2\.5/s);

  await page.goto(await publish(tag));
  const solved = await page.locator("hop-cross").evaluate(async (widget, name) => {
    const heard = new Promise((resolve) =>
      widget.addEventListener("solved", ({ detail }) => detail.by === "player" && resolve(detail)),
    );
    await widget.goTo(0);
    for (const move of [name, "G"]) await widget.move(move);
    return heard;
  }, HOSTILE);
  expect(solved).toEqual({ by: "player", moves: 2, cost: 2.5 });
  await expect(page.locator("img")).toHaveCount(0);
});
