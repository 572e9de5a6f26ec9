import {
  button,
  delayWorkers,
  dragFinger,
  expect,
  expectAccessible,
  holdBack,
  openForm,
  PHONE,
  parametersOf,
  setWorkerDelay,
  status,
  test,
  visit,
} from "./helpers.js";

const field = (page, name) => page.getByRole("textbox", { name, exact: true });

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

async function paste(page, name, text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await field(page, name).selectText();
  await page.keyboard.press("ControlOrMeta+v");
}

test("a pasted contest sample fills both boards, and a pasted grid keeps its shape", async ({ page }) => {
  await visit(page, "puzzle=tiles");
  await paste(page, "Goal", "样例输入\n13524678.\n46758123.\n样例输出\n22\n");
  await expect(status(page)).toHaveText("22 slides proven shortest");
  await expect(field(page, "Start")).toHaveValue("1,3,5/2,4,6/7,8,0");
  await paste(page, "Start", "4 5 _\n1 2 3");
  await expect(status(page)).toContainText("21 slides");
  await expect(field(page, "Goal")).toHaveValue("");
  await expect(page.getByRole("alert")).toContainText("goal was cleared");
  // A goal of the user's own stays.
  await paste(page, "Goal", "123804765");
  await paste(page, "Start", "2 8 3\n1 6 4\n7 0 5");
  await expect(status(page)).toContainText("5 slides");
  await paste(page, "Start", "13524678.\n46758124.");
  await expect(page.locator("#fault")).toHaveText("The goal board has more than one tile 4.");
  await expect(field(page, "Goal")).toHaveValue("4,6,7,5,8,1,2,4,0");
  await field(page, "Start").fill("1,2,3/4,5,6/7,8,8");
  await expect(page.locator("#fault")).toHaveText("The start board has more than one tile 8.");
  await expect(field(page, "Start")).toHaveAttribute("aria-invalid", "true");
});

test("arranging by hand can spoil the parity, and shuffling never does", async ({ page }) => {
  await visit(page, "puzzle=tiles&start=1,2/3,0&goal=0,3/2,1");
  await button(page, "Arrange").click();
  const start = page.getByRole("group", { name: "Arrange: Start" });
  for (const tile of [1, 2]) await button(start, new RegExp(`tile ${tile}$`)).click();
  await expect(status(page)).toContainText("(the wrong parity)");
  await expectAccessible(page);
  const seen = new Set();
  for (let shuffles = 0; shuffles < 12; shuffles++) {
    await field(page, "Start").clear();
    await field(page, "Start").pressSequentially("0321");
    await expect(status(page)).toContainText("0 slides");
    await button(page, "Random puzzle").click();
    await expect(status(page)).toHaveText(/^[1-6] slides? proven shortest/);
    seen.add(await field(page, "Start").inputValue());
  }
  expect(seen.size).toBeGreaterThan(1);
  await page.getByLabel("Columns").selectOption("4");
  await expect.poll(() => parametersOf(page)).toEqual({ puzzle: "tiles", start: "1,2,3,4/5,6,7,0" });
});

test("the menus keep the board's size while its text is being read", async ({ page }) => {
  await page.addInitScript(delayWorkers, 0);
  await visit(page, "puzzle=tiles&start=1,2/3,0");
  await button(page, "Arrange").click();
  await expect(page.getByRole("combobox", { name: "Rows" })).toHaveValue("2");
  await setWorkerDelay(page, 500);
  await field(page, "Start").fill("0321");
  await page.getByLabel("Columns").selectOption("4");
  await expect(field(page, "Start")).toHaveValue("1,2,3,4/5,6,7,0");
});

test("it is played by keyboard, and a tile away from the gap is refused", async ({ page }) => {
  await visit(page, "puzzle=tiles&start=123450786&view=play");
  await button(page, "Row 1, column 1: tile 1").press("Enter");
  await expect(page.locator(".coach")).toContainText("Tile 1 is not next to the gap.");
  await page.keyboard.press("ArrowDown");
  await expect(button(page, "Row 2, column 1: tile 4")).toBeFocused();
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("Enter");
  await expect(page.locator(".coach")).toContainText("Solved in 1 slide!");
  await expect(button(page, "Row 3, column 3: gap")).toBeFocused();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  const swipe = (page, tile, right, down) =>
    dragFinger(button(page, new RegExp(`tile ${tile}$`)), 60 * right, 60 * down);

  test("quick swipes all count while the worker is slow", async ({ page }) => {
    await page.addInitScript(delayWorkers, 0);
    await visit(page, "puzzle=tiles&start=123406758&view=play");
    await expect(page.locator(".remaining")).toHaveText("2");
    await setWorkerDelay(page, 1500);
    await swipe(page, 4, 1, 0);
    await swipe(page, 7, 0, 1); // Away from the gap.
    await swipe(page, 1, 0, 1);
    await swipe(page, 2, -1, 0);
    await setWorkerDelay(page, 0);
    await expect.poll(() => parametersOf(page).moves).toBe("4.1.2");
  });

  test("a tile can be swiped into the gap, and no other way", async ({ page }) => {
    await visit(page, "puzzle=tiles&start=123406758&view=play");
    await swipe(page, 2, 0, -1);
    await swipe(page, 5, 0, -1);
    await expect(button(page, "Row 3, column 2: gap")).toBeVisible();
    await swipe(page, 8, -1, 0);
    await expect.poll(() => parametersOf(page).moves).toBe("5.8");
  });

  test("the boards stay where they are as they are arranged", async ({ page }) => {
    await visit(page, "puzzle=tiles");
    await openForm(page);
    await button(page, "Arrange").tap();
    const start = page.getByRole("group", { name: "Arrange: Start" });
    const before = await start.boundingBox();
    for (const tile of [1, 3]) await button(start, new RegExp(`tile ${tile}$`)).tap();
    await expect(status(page)).toContainText("Unsolvable");
    expect(await start.boundingBox()).toEqual(before);
  });
});

test("a short drag of the mouse slides a tile once", async ({ page }) => {
  await visit(page, "puzzle=tiles&start=123406758&view=play");
  const { x, y } = await button(page, /tile 4$/).boundingBox();
  await page.mouse.move(x + 10, y + 10);
  await page.mouse.down();
  await page.mouse.move(x + 40, y + 10);
  await page.mouse.up();
  await button(page, /tile 1$/).click();
  await expect.poll(() => parametersOf(page).moves).toBe("4.1");
});

test("a hard 15-puzzle shows a solution first, and is then proven and counted", async ({ page }) => {
  const release = await holdBack(page, /hopcross_wasm_bg/);
  await visit(page, "puzzle=tiles");
  await page.getByRole("combobox", { name: "Examples" }).selectOption({ label: "The 15-puzzle" });
  await expect(status(page)).toContainText(/between \d+ and \d+ slides/i);
  release();
  await expect(status(page)).toContainText("proven shortest");
  await expect(page.locator("hop-paths canvas")).toBeVisible();
});
