import { button, expect, expectAccessible, parametersOf, status, test, visit } from "./helpers.js";

test("a stuck player is told so, and goes back to the last position that could still win", async ({
  page,
}) => {
  await visit(page, "puzzle=frogs&one-way&reach=2&view=play&moves=3-4.2-3");
  await expect(page.locator(".coach")).toContainText("The goal can no longer be reached");
  await button(page, /^Cup 3:/).click();
  await expect(page.locator(".coach")).toContainText("The frog in cup 3 cannot jump back.");
  await button(page, /^Cup 1:/).click();
  await expect(page.locator(".coach")).toContainText("You are stuck");
  await expectAccessible(page);
  await button(page, "Undo until I can win").dblclick();
  await expect(page.locator(".made")).toHaveText("1");
  await expect(page.locator(".remaining")).toHaveText("14");
  await button(page, "Redo").click();
  await expect(page.locator(".made")).toHaveText("2");
});

test("it is switched on in the form, reads arrows, and refuses a third colour", async ({ page }) => {
  await visit(page, "puzzle=frogs&reach=2");
  await button(page, "More").click();
  await page.getByRole("checkbox", { name: /^One way/ }).check();
  await page.getByRole("textbox", { name: "Start" }).fill(">>>>_<<");
  await page.getByRole("textbox", { name: "Goal" }).fill("<<_>>>>");
  await expect(status(page)).toContainText("14 jumps");
  await expect.poll(() => parametersOf(page)).toMatchObject({ start: "WWWW*BB", "one-way": "1" });
  await button(page, "Swap start and goal").click();
  await expect(status(page)).toContainText("Unsolvable some frog would have to jump back");
  await visit(page, "start=W*R&goal=R*W&one-way=1");
  await expect(page.locator("#fault")).toContainText("cup 3 holds a red one");
});
