// The second half of a double tap must not act on what the first has put under the finger.
import { button, expect, PHONE, parametersOf, status, test, visit } from "./helpers.js";

test.use({ ...PHONE, viewport: { width: 390, height: 664 }, contextOptions: { reducedMotion: "reduce" } });

/** Taps a control, and then again at the same place once `isReady` holds. Gives what the second tap clicked. */
async function doubleTap(page, control, isReady) {
  const box = await control.boundingBox();
  await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2);
  await page.mouse.down();
  await page.mouse.up();
  await isReady();
  await page.evaluate(() => {
    window.reached = [];
    for (const type of ["mousedown", "click"]) addEventListener(type, () => window.reached.push(type));
  });
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  return page.evaluate(() => window.reached);
}

test("a level opens with no move made", async ({ page }) => {
  await visit(page, "puzzle=frogs");
  await button(page, "Levels").click();
  await expect(button(page, /^Level 3/)).toBeVisible();
  const isOpen = () => expect(page.locator("[data-target]")).toHaveCount(5);
  expect(await doubleTap(page, button(page, /^Level 3/), isOpen)).toEqual([]);
  await expect(page.locator(".made")).toHaveText("0");
});

test("the form opens on the same puzzle, and a dialog stays open", async ({ page }) => {
  await visit(page);
  const isShown = (locator) => () => expect(locator).toBeVisible();
  expect(await doubleTap(page, page.locator(".summary"), isShown(page.locator("hop-form")))).toEqual([]);
  expect(await doubleTap(page, button(page, "Done"), isShown(page.locator(".summary")))).toEqual([]);
  expect(await doubleTap(page, button(page, "Levels"), isShown(page.getByRole("dialog")))).toEqual([]);
  await expect(page.getByRole("dialog")).toBeVisible();
});

for (const address of ["index.html", "embed.html"]) {
  test(`Give up stays with the game in ${address}`, async ({ page }) => {
    await page.goto(`${address}?challenge&moves=0-2`);
    await expect(page.locator(".made")).toHaveText("1");
    const isOver = () => expect(status(page)).toContainText("11 crossings");
    expect(await doubleTap(page, button(page, "Give up"), isOver)).toEqual([]);
    await expect(button(page, "Play")).toHaveAttribute("aria-pressed", "true");
  });
}

test("a control that stays takes both taps", async ({ page }) => {
  await visit(page, "step=1");
  await button(page, "Step forward").dblclick();
  await expect.poll(() => parametersOf(page).step).toBe("3");
});

test("a double tap on a jug only pours", async ({ page }) => {
  await visit(page, "puzzle=jugs&view=play");
  await page.locator('[data-target="jug-1"]').tap();
  await page.locator('[data-target="jug-2"]').dblclick();
  await expect(page.locator(".made")).toHaveText("1");
  await page.evaluate(() => document.querySelector("hop-page").session.parts.game.settled());
  await expect(page.locator('[data-target][aria-pressed="true"]')).toHaveCount(0);
});

test("a double tap on Row is one, however late a busy device handles its second half", async ({ page }) => {
  await visit(page, "view=play");
  for (const _ of [1, 2]) await page.locator('[data-target="board-monster"]').tap();
  await expect(page.locator('[data-target="unboard-monster"]')).toBeVisible();
  await page.locator('[data-target="row"]').evaluate(async (row) => {
    const [first, second] = [1, 2].map((detail) => new MouseEvent("click", { detail }));
    row.dispatchEvent(first);
    await new Promise((resume) => setTimeout(resume, 600));
    row.dispatchEvent(second);
    await document.querySelector("hop-page").session.parts.game.settled();
  });
  await expect(page.locator(".coach")).toContainText("2 monsters cross");
});
