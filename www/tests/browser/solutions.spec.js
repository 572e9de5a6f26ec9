import { readFileSync } from "node:fs";
import {
  button,
  expect,
  PHONE,
  parametersOf,
  pixelsOf,
  publish,
  status,
  swap,
  test,
  visit,
  widgetScript,
} from "./helpers.js";

const BOOK = readFileSync("../reference/river-3-3-2.txt", "utf8").trim().split("\n");

const scene = (page) => page.locator("hop-stage canvas");
const currentMove = (page) => page.locator('hop-moves [aria-current="true"]');
const chosen = (page) => page.locator('hop-list [aria-current="true"]');

test("the page opens on a solved example that plays by itself", async ({ page }) => {
  await page.goto("./");
  await expect(status(page)).toHaveText("11 crossings proven shortest");
  const first = await pixelsOf(scene(page));
  await expect.poll(() => pixelsOf(scene(page))).not.toBe(first);
  await expect(currentMove(page)).toContainText("1 monster returns");
});

for (const query of ["", "puzzle=frogs", "lang=zh", swap(7)]) {
  test(`input, scene, answer and paths share the first screen (${query})`, async ({ page }) => {
    await visit(page, query);
    for (const part of ["hop-form", "hop-stage", "hop-answer", "hop-paths", "hop-list"]) {
      await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
    }
  });
}

test("the book's four solutions can each be walked, in the book's order", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await visit(page, "notation=book");
  expect(BOOK).toHaveLength(4);
  for (const [index, solution] of BOOK.entries()) {
    await button(page, new RegExp(`^Solution ${index + 1}, 11 crossings`)).click();
    await expect(chosen(page)).toHaveAccessibleName(new RegExp(`^Solution ${index + 1}, 11 crossings`));
    const slider = page.getByRole("slider");
    await button(page, "Pause").click();
    await slider.press("Home");
    const pictures = new Set();
    for (const state of solution.split(" ")) {
      const [monks, monsters, side] = state.split(",");
      const notation = `[${monks}, ${monsters}, ${3 - monks}, ${3 - monsters}, ${side === "L" ? 0 : 1}]`;
      await expect(currentMove(page)).toContainText(notation);
      pictures.add(await pixelsOf(scene(page)));
      await slider.press("ArrowRight");
    }
    expect(pictures.size).toBe(12);
  }
});

test("the speed menu waits for the player to be used, a link's speed or a long solution", async ({
  page,
}) => {
  const [speed, slider] = [page.getByLabel("Speed"), page.getByRole("slider")];
  await visit(page, "step=0");
  await expect(chosen(page)).toBeVisible();
  await slider.hover();
  await page.mouse.down();
  await expect(slider).not.toHaveValue("0");
  await expect(speed).toHaveCount(0);
  await page.mouse.up();
  await expect(speed).toHaveValue("1");

  await visit(page, "speed=2");
  await speed.selectOption("1");
  await expect(speed).toHaveValue("1");
  await visit(page, "monks=20&monsters=10");
  await expect(speed).toBeVisible();
});

test("a tap on the scene starts a game, which opens with its goal", async ({ page }) => {
  for (const [puzzle, goal] of [
    ["river", "Bring everyone across."],
    ["ferry", "Bring everyone across."],
    ["frogs", "Make the row match the goal."],
    ["jugs", "4 L in jug 1"],
  ]) {
    await visit(page, `puzzle=${puzzle}`);
    await scene(page).click();
    await expect(page.locator(".coach p")).toContainText(goal);
  }
  await visit(page, "step=4");
  await expect(chosen(page)).toBeVisible();
  await scene(page).click();
  await expect(page.locator(".made")).toHaveText("4");
});

test("a tap on a widget's scene starts a game only if Play is offered", async ({ page }) => {
  const tags = '<hop-cross views="solutions"></hop-cross><hop-cross></hop-cross>';
  await page.goto(await publish(widgetScript() + tags));
  const [without, whole] = await page.locator("hop-cross").all();
  for (const widget of [without, whole]) {
    await widget.scrollIntoViewIfNeeded();
    await scene(widget).click();
  }
  await expect(whole.locator("hop-play")).toBeVisible();
  await expect(without.locator("hop-player")).toBeVisible();
});

test("playback pauses, steps both ways, scrubs and changes speed", async ({ page }) => {
  await visit(page, "puzzle=frogs&step=0");
  await expect(chosen(page)).toBeVisible();
  const slider = page.getByRole("slider");
  await button(page, "Step forward").click();
  await button(page, "Step forward").click();
  await expect(slider).toHaveValue("2");
  await button(page, "Step back").click();
  await expect(slider).toHaveValue("1");
  const resting = await pixelsOf(scene(page));
  await slider.fill("1.5");
  await expect.poll(() => pixelsOf(scene(page))).not.toBe(resting);

  await button(page, "Play the moves").click();
  await button(page, "Pause").click();
  const paused = await slider.inputValue();
  await page.waitForTimeout(300);
  await expect(slider).toHaveValue(paused);
  await page.getByLabel("Speed").selectOption("8");
  await button(page, "Play the moves").click();
  await expect(currentMove(page)).toContainText(/^\s*10\s/);
});

test("a branch of the paths picture is taken by pointer and by keyboard", async ({ page }) => {
  await visit(page, "step=0");
  await expect(chosen(page)).toHaveAccessibleName(/Solution 1/);
  const paths = page.locator("hop-paths canvas");
  const { width, height } = await paths.boundingBox();
  await paths.click({ position: { x: (width * 1.5) / 12, y: height / 2 + 22 } });
  await expect(chosen(page)).toHaveAccessibleName(/Solution 3/);

  await button(page, "Pause").click();
  await page.mouse.move(0, 0);
  await page.getByRole("slider").press("End");
  await paths.press("ArrowLeft");
  await paths.press("ArrowDown");
  await expect(page.locator("hop-paths [aria-live]")).toContainText(
    "Step 10. Left bank: 1 monk and 1 monster.",
  );
  await paths.press("Enter");
  await expect(chosen(page)).toHaveAccessibleName(/Solution 4/);
});

test("any of 141,203,739,190,461,248 solutions opens by its number", async ({ page }) => {
  await visit(page, "monks=30&monsters=20&boat=3");
  await button(page, /1\.41.×.10¹⁷ solutions/).click();
  await expect(page.getByText("141,203,739,190,461,248")).toBeVisible();
  await button(page, "More solutions").click();
  const goTo = async (text) => {
    await page.getByLabel("Go to number").fill(text);
    await page.getByLabel("Go to number").press("Enter");
  };
  await goTo("141,203,739,190,461,248");
  await expect.poll(() => parametersOf(page).solution).toBe("141203739190461248");
  await goTo("141203739190461249");
  await expect(page.getByRole("alert")).toContainText("There is no solution number");
  await goTo("two");
  await expect(page.getByRole("alert")).toContainText("Type a solution’s number");
  await goTo(" ７ ");
  await expect(chosen(page)).toHaveAccessibleName(/^Solution 7, 49 crossings/);
  await button(page, "Next solutions").click();
  await expect(button(page, /^Solution 9, 49 crossings/)).toBeVisible();
});

test("loop-free solutions are listed for small puzzles, and explained away for long rows", async ({
  page,
}) => {
  await visit(page, "boat=3");
  await expect(page.getByText("6 solutions")).toBeVisible();
  await button(page, "More solutions").click();
  await button(page, "Loop-free").click();
  await expect(page.getByText("94 solutions")).toBeVisible();
  await button(page, "Last").click();
  await expect.poll(() => parametersOf(page)).toMatchObject({ set: "loop-free", solution: "94" });

  await visit(page, swap(7));
  await button(page, "More solutions").click();
  await button(page, "Loop-free").click();
  await expect(page.getByRole("alert")).toContainText("up to 7 cups");
});

test("an unfinished count says at least, and can be cancelled", async ({ page }) => {
  await visit(page, "puzzle=frogs&set=loop-free");
  await expect(page.locator("hop-list")).toContainText(/at least [1-9]/);
  await button(page.locator("hop-list"), "Cancel").click();
  await expect(button(page, "Keep counting")).toBeVisible();
});

test("unsolvable says why", async ({ page }) => {
  await visit(page, "monks=4&monsters=4");
  await expect(status(page)).toHaveText("Unsolvable all 11 reachable states were tried");
  await visit(page, "start=WW*BB&goal=BB*WW&reach=1");
  await expect(status(page)).toContainText("none of the 5 reachable states is the goal");
});

test("a start that is the goal takes no moves", async ({ page }) => {
  await visit(page, "start=W*B&goal=W*B");
  await expect(status(page)).toHaveText("0 jumps the start is already the goal");
  await expect(page.getByText("1 solution", { exact: true })).toBeVisible();
});

test("a solution of thousands of moves can be followed to its end", async ({ page }) => {
  await visit(page, "monks=1000&monsters=500&boat=2&notation=book");
  await expect(status(page)).toHaveText("2,997 crossings proven shortest");
  await page.getByRole("slider").press("End");
  await expect(currentMove(page)).toContainText("[0, 0, 1000, 500, 1]");
  await expect(currentMove(page)).toBeInViewport();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("on its side, the scene and its controls are seen together", async ({ page }) => {
    await visit(page, "step=1");
    for (const [width, height] of [
      [740, 360],
      [844, 390],
    ]) {
      await page.setViewportSize({ width, height });
      for (const part of ["hop-stage", ".take-over"])
        await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
    }
  });

  test("a listed solution plays where it can be seen", async ({ page }) => {
    await visit(page);
    await button(page, /^Solution 4, /).tap();
    await expect(scene(page)).toBeInViewport({ ratio: 0.99 });
  });
});

test("the paths have zoom buttons only while they are cut off or zoomed", async ({ page }) => {
  await visit(page, "step=1");
  const paths = page.locator("hop-paths canvas");
  await expect(paths).toBeVisible();
  await expect(button(page, "Zoom in")).toBeHidden();
  await paths.press("-");
  await expect(button(page, "Show all")).toBeVisible();
});
