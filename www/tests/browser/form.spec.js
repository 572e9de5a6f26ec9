import { readFileSync } from "node:fs";
import {
  button,
  delayWorkers,
  expect,
  PHONE,
  parametersOf,
  pixelsOf,
  setWorkerDelay,
  status,
  swap,
  test,
  visit,
} from "./helpers.js";

const start = (page) => page.locator("#start");
const goal = (page) => page.locator("#goal");
const fault = (page) => page.locator("#fault");

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

async function paste(field, text) {
  await field.evaluate((_, text) => navigator.clipboard.writeText(text), text);
  await field.selectText();
  await field.press("ControlOrMeta+v");
}

test("presets open their puzzles, and only someone who enters the misprinted sample is told of it", async ({
  page,
}) => {
  await visit(page);
  const choose = async (name, answer) => {
    await page.getByLabel("Examples").selectOption(name);
    await expect(status(page)).toContainText(answer);
  };
  await choose("Four of each: unsolvable", "Unsolvable");
  await choose("Missionaries and cannibals", "11 crossings");
  await button(page, "Frogs in cups").click();
  await choose("Move the gap (Lanqiao sample 1)", "2 jumps");
  const note = page.getByText("Were you told that the answer is 10?");
  await expect(note).toHaveCount(0);
  await choose("Change sides, 15 cups", "44 jumps");
  await choose("Change sides (Lanqiao sample 2)", "10 jumps");
  await expect(note).toHaveCount(0);
  await page.locator("#start").fill("*WWBB");
  await page.locator("#goal").fill("wwbb*");
  await note.click();
  await expect(page.getByText("belongs to WWW*BBB and BBB*WWW")).toBeVisible();
});

test("bad input is named at its field, and the text and the last picture stay", async ({ page }) => {
  await visit(page, "puzzle=frogs&step=0");
  await expect(page.locator("hop-list")).toBeVisible();
  const picture = await pixelsOf(page.locator("hop-stage canvas"));
  for (const [text, message] of [
    ["BBX*WWW", "Cup 3 of the goal row holds “X”"],
    ["BBBWWW", "The goal row needs an empty cup"],
    ["BBB*WW", "The start row has 7 cups, but the goal row has 6"],
    ["BBB*WWB", "The start row has 3 white frogs, but the goal row has 2"],
    [`${"B".repeat(70)}*`, "The limit is 64"],
    ["", "Type the goal row"],
  ]) {
    await goal(page).fill(text);
    await expect(fault(page)).toContainText(message);
    await expect(goal(page)).toHaveValue(text);
    await expect(goal(page)).toHaveAttribute("aria-invalid", "true");
    await expect(status(page)).not.toContainText("10 jumps");
    expect(await pixelsOf(page.locator("hop-stage canvas"))).toBe(picture);
  }
  await goal(page).fill("ｂｂｂ＊ｗｗｗ ");
  await expect(status(page)).toContainText("10 jumps");
  await expect(fault(page)).toBeEmpty();
});

test("river numbers are read as people type them, and limits are named", async ({ page }) => {
  await visit(page);
  const boat = page.locator("#boat");
  for (const text of ["21", "0", "2.5", "-2", "two", ""]) {
    await boat.fill(text);
    await expect(fault(page)).toHaveText("The boat’s size must be a whole number from 1 to 20.");
    await boat.fill(" ３ ");
    await expect(status(page)).toContainText("5 crossings");
  }
  await button(page, "Monsters: one more").click();
  await expect(fault(page)).toHaveText("4 monsters outnumber 3 monks before anyone has crossed.");
});

test("an input method raises no error until it has finished", async ({ page }) => {
  await visit(page, "start=*WWBB&goal=WWBB*");
  const keyboard = await page.context().newCDPSession(page);
  const compose = (text) =>
    keyboard.send("Input.imeSetComposition", {
      text,
      selectionStart: text.length,
      selectionEnd: text.length,
    });
  await goal(page).selectText();
  for (const text of ["w", "w'w", "w'w'xing"]) {
    await compose(text);
    await page.waitForTimeout(150);
    await expect(goal(page)).toHaveValue(text);
    expect(await fault(page).textContent()).toBe("");
  }
  await keyboard.send("Input.insertText", { text: "WW＊BB" });
  await expect(status(page)).toContainText("1 jump");
  await compose("wa");
  await keyboard.send("Input.insertText", { text: "娃" });
  await expect(fault(page)).toContainText("“娃”");
});

test("a pasted sample fills both rows, from either field", async ({ page }) => {
  const samples = readFileSync("../reference/frog-inputs.jsonl", "utf8").trim().split("\n").map(JSON.parse);
  const valid = samples.filter((sample) => "moves" in sample);
  expect(valid.length).toBeGreaterThan(10);
  await visit(page, swap(4));
  for (const [index, { text, moves }] of valid.entries()) {
    await page.getByLabel("Examples").selectOption("Change sides, 15 cups");
    await expect(status(page)).toContainText("44 jumps");
    await paste([start, goal][index % 2](page), text);
    await expect(status(page), JSON.stringify(text)).toHaveText(new RegExp(`^${moves} jump`));
    await expect(start(page)).toHaveValue(/^[WB*]+$/);
  }
});

test("both rows typed into one field are shared out when it is finished", async ({ page }) => {
  await visit(page, "puzzle=frogs");
  await start(page).fill("*WWBB WWBB*");
  await start(page).press("Enter");
  await expect(goal(page)).toHaveValue("WWBB*");
});

test("typed rows keep the form's rules, unless they switch one off", async ({ page }) => {
  await visit(page, "start=WWW*BBB&goal=BBB*WWW&reach=2&one-way");
  for (const [text, oneWay] of [
    ["WW*BB BB*WW", "1"],
    ["W*B B*W oneWay=false", undefined],
  ]) {
    await start(page).clear();
    await start(page).pressSequentially(text);
    await start(page).press("Enter");
    await expect.poll(() => parametersOf(page).goal).toBe(text.split(" ")[1]);
    expect([parametersOf(page).reach, parametersOf(page)["one-way"]]).toEqual(["2", oneWay]);
  }
});

test("an unusual reach is never hidden, and a preset's does not outlive a pasted sample", async ({
  page,
}) => {
  await visit(page, "start=*WWBB&goal=WWBB*&reach=1");
  await expect(page.getByText("The longest jump is set to 1.")).toBeVisible();
  await button(page, "Use 3").click();
  await expect(status(page)).toContainText("2 jumps");
  await page.getByLabel("Examples").selectOption("No hopping: unsolvable");
  await paste(start(page), "WWW*BBB\nBBB*WWW");
  await expect(status(page)).toContainText("10 jumps");
});

test("a pasted puzzle replaces the whole puzzle, and Undo brings back the last", async ({ page }) => {
  await visit(page, "puzzle=frogs");
  for (const [text, answer] of [
    ['{"start":"WWW*BBB","goal":"BBB*WWW","reach":2,"oneWay":true}', "15 jumps"],
    ["*WWBB\nWWBB*", "2 jumps"],
    ["{ start: 'WW*BB', goal: 'BB*WW', reach: 2, oneWay: true }", "8 jumps"],
    ['{"kind":"jugs","sizes":[3,5],"goal":4,"tap":true,"taps":2}', "6 pours"],
  ]) {
    await paste(start(page), text);
    await expect(status(page), text).toHaveText(`${answer} proven shortest`);
  }
  await expect(page.getByRole("alert")).toContainText("“taps” is not understood");
  await button(page, "Undo the change to the puzzle").click();
  await expect(status(page)).toContainText("7 pours");
  await button(page, "Frogs in cups").click();
  await expect(status(page)).toContainText("8 jumps");
});

test("each pasted puzzle has its own place in the history", async ({ page }) => {
  await visit(page, swap(7));
  await paste(start(page), "*WWBB\nWWBB*");
  await expect(status(page)).toContainText("2 jumps");
  await paste(start(page), "WWW*BBB\nBBB*WWW");
  await expect(status(page)).toContainText("10 jumps");
  await button(page, "Share").click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(status(page)).toContainText("10 jumps");
  await page.goBack();
  await expect(status(page)).toContainText("2 jumps");
});

test("rows are swapped, edited by tapping, and drawn at random", async ({ page }) => {
  await page.addInitScript(delayWorkers, 0);
  await visit(page, "start=*WWBB&goal=WWBB*");
  await button(page, "Swap start and goal").click();
  await expect(start(page)).toHaveValue("WWBB*");
  await button(page, "More").click();
  const cup = (row, number) => button(page.getByRole("group", { name: row }), new RegExp(`^Cup ${number}:`));
  await cup("Start", 1).click();
  await expect.poll(() => parametersOf(page)).toMatchObject({ start: "BWBB*", goal: "*BWBB" });
  await cup("Goal", 1).click();
  await cup("Goal", 3).click();
  await expect(goal(page)).toHaveValue("WB*BB");
  await button(page, "Add a cup").click();
  await expect.poll(() => parametersOf(page)).toMatchObject({ start: "BWBB*W", goal: "WWB*BB" });

  // The new size holds even before the worker has read it.
  await setWorkerDelay(page, 500);
  await page.getByRole("combobox", { name: "Cups" }).selectOption("13");
  const rows = async () => `${await start(page).inputValue()} ${await goal(page).inputValue()}`;
  const sized = await rows();
  await button(page, "Random puzzle").click();
  await setWorkerDelay(page, 0);
  await expect.poll(rows).not.toBe(sized);
  await expect(start(page)).toHaveValue(/^[WB*]{13}$/);
  await expect(status(page)).toHaveText(/^[1-9]\d* jumps? proven shortest/);
});

test("the hardest goal is found for a contest row, and refused at once for a long one", async ({ page }) => {
  await visit(page, `start=${"W".repeat(7)}*${"B".repeat(7)}&goal=oops`);
  await button(page, "More").click();
  await button(page, "Hardest goal from this start").click();
  await expect(status(page)).toContainText("proven shortest");
  // The swap takes 44, so the hardest goal takes no fewer.
  expect(Number.parseInt(await status(page).textContent(), 10)).toBeGreaterThanOrEqual(44);
  await start(page).fill(`${"WB".repeat(12)}*`);
  await button(page, "Hardest goal from this start").click();
  await expect(page.getByRole("alert")).toContainText("at most 1,000,000");
});

test("the river map shows where the puzzle turns unsolvable, and opens a cell", async ({ page }) => {
  await visit(page);
  await button(page, "More").click();
  await expect(button(page, "3 of each, boat for 2: 11 crossings")).toHaveAttribute("aria-current", "true");
  await expect(button(page, "4 of each, boat for 2: Unsolvable")).toBeVisible();
  await expect(button(page, "6 of each, boat for 3: Unsolvable")).toBeVisible();
  await button(page, "6 of each, boat for 4: 9 crossings").click();
  await expect(status(page)).toContainText("9 crossings");
  await page.getByRole("checkbox").check();
  await expect.poll(() => parametersOf(page)).toMatchObject({ monks: "6", boat: "4", "banks-only": "1" });
});

test.describe("typed text", () => {
  const cups = (page, row) => page.getByRole("group", { name: row }).locator(".cup");
  const undo = (page) => button(page, "Undo the change to the puzzle");

  test("a typo names its cup, and leaves the other row alone", async ({ page }) => {
    await visit(page, "puzzle=frogs");
    const typos = [...`(/;:="'~>。（[}`].map((mark) => [`WWW${mark}BBB`, 4, mark]);
    for (const [text, cup, mark] of [...typos, ["WWW*B,B", 6, ","], ["WWW*BB;", 7, ";"]]) {
      await start(page).fill(text);
      await start(page).press("Tab");
      await expect(fault(page)).toContainText(`Cup ${cup} of the start row holds “${mark}”`);
      await expect(page.locator(".typo mark")).toHaveText(mark);
      expect([await start(page).inputValue(), await goal(page).inputValue()]).toEqual([text, "BBB*WWW"]);
    }
  });

  test("the cups follow the text, valid or not, and change only the row that was tapped", async ({
    page,
  }) => {
    await visit(page, "puzzle=frogs");
    await button(page, "More").click();
    for (const [text, swapped] of [
      ["WWWWBBBB*", "WBB*WWB"],
      ["wwww bbbb _", "BBB*WWW"],
    ]) {
      await start(page).fill(text);
      await expect(cups(page, "Start")).toHaveCount(9);
      await cups(page, "Goal").first().click();
      await cups(page, "Goal").last().click();
      await expect(goal(page)).toHaveValue(swapped);
      await expect(start(page)).toHaveValue(text);
    }
    await cups(page, "Start").first().click();
    await expect(start(page)).toHaveValue("BWWWBBBB*");
    await expect(goal(page)).toHaveValue("BBB*WWW");
    await start(page).fill("WW?*");
    await expect(cups(page, "Start")).toHaveCount(0);
  });

  test("Undo brings back what a preset or a pasted sample wrote over", async ({ page }) => {
    await visit(page, "puzzle=frogs");
    await start(page).fill("WB*oops");
    await expect(undo(page)).toHaveCount(0);
    await page.getByLabel("Examples").selectOption("Change sides, 15 cups");
    await undo(page).click();
    await expect(start(page)).toHaveValue("WB*oops");
    await paste(goal(page), "*WWBB\nWWBB*");
    await expect(status(page)).toContainText("2 jumps");
    await page.keyboard.press("ControlOrMeta+z");
    await expect(start(page)).toHaveValue("WB*oops");
    await expect(goal(page)).toHaveValue("BBB*WWW");
  });

  test("a slow reading of a paste does not overwrite what was typed since", async ({ page }) => {
    await page.addInitScript(delayWorkers, 0);
    await visit(page, "puzzle=frogs");
    await setWorkerDelay(page, 500);
    await paste(start(page), "*WWBB\nWWBB*");
    await page.keyboard.press("ControlOrMeta+a");
    await page.keyboard.type("WW*WBBB");
    await expect.poll(() => parametersOf(page).start).toBe("WW*WBBB");
    await expect(goal(page)).toHaveValue("BBB*WWW");
  });

  test("steppers and cups stop at their limits", async ({ page }) => {
    await visit(page, "monks=1000&monsters=0&boat=1");
    for (const name of ["Monks: one more", "Monsters: one fewer", "Boat seats: one fewer"])
      await expect(button(page, name)).toBeDisabled();
    const row = `${"W".repeat(63)}*`;
    await visit(page, `start=${row}&goal=${row}&reach=5`);
    await button(page, "More").click();
    for (const name of ["Add a cup", "Longest jump: one more"])
      await expect(button(page, name)).toBeDisabled();
  });

  test.describe("on a phone", () => {
    test.use(PHONE);

    test("a typo far along a row is shown, and can be gone to", async ({ page }) => {
      await visit(page, `start=*${"W".repeat(32)}X${"W".repeat(6)}&goal=*${"W".repeat(39)}`);
      await expect(page.locator(".typo mark")).toBeInViewport({ ratio: 1 });
      await button(page, "Select the typo").tap();
      expect(await start(page).evaluate((field) => [field.selectionStart, field.scrollLeft > 0])).toEqual([
        33,
        true,
      ]);
      await page.keyboard.type("W");
      await expect(status(page)).toContainText("0 jumps");
    });
  });
});
