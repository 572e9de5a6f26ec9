// "Check my answer" and "Watch my search", on text that is pasted into the Code view.
import { readFileSync } from "node:fs";
import { inputBox } from "./code-helpers.js";
import {
  button,
  checkAnswer,
  delayWorkers,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  fillAnswer,
  openForm,
  PHONE,
  parametersOf,
  said,
  status,
  test,
  visit,
} from "./helpers.js";

const ANSWERS = readFileSync(new URL("../../../reference/answers.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));
const answer = (name) => ANSWERS.find((row) => row.case === name).text;

const reading = (page) => page.locator(".reading select");
const lines = (page, mark) => page.locator(`.steps .pasted.${mark}`);

test("it says how it read the text, marks those lines, and takes another reading", async ({ page }) => {
  await visit(page, "view=code");
  await checkAnswer(page, `My output\n${answer("monsters listed first").replaceAll(" ", "\n")}\nBye`);
  await expect(said(page)).toContainText("Your answer is legal and reaches the goal in 11 crossings.");
  await expect(reading(page).locator(":checked")).toHaveText("states: monsters, monks, boat");
  await expect(lines(page, "read")).toHaveCount(12);
  await expect(page.getByText("12 of 14 lines read")).toBeVisible();

  await reading(page).selectOption({ label: "states: monks, monsters, boat" });
  await expect(said(page)).toContainText("Step 1, “1,3,0”");
  await expect(lines(page, "wrong")).toContainText("(1,3,0)");
  await expectAccessible(page);

  await button(page, "Solutions").click();
  await button(page, "Code").click();
  await expect(reading(page).locator(":checked")).toHaveText("states: monks, monsters, boat");
  await fillAnswer(page, "something else");
  await expect(page.locator(".report")).toHaveCount(0);
});

test("the steps stand beside their lines, with what was not checked", async ({ page }) => {
  await visit(page, "view=code");
  await checkAnswer(
    page,
    "Run 7\n(3, 3, 1) h=6\n(3, 1, 0) h=4 -> (3, 2, 1) h=5\n(2, 1, 0) h=3\n(2, 2, 1) h=4\n(0, 2, 0) h=2\n(0, 3, 1) h=3",
  );
  await expect(page.locator(".steps .meaning")).toHaveText([
    "",
    "3,3,L",
    "(0,2) → 3,1,R",
    "(0,1) → 3,2,L",
    "2,1,R",
    "",
    "",
    "",
  ]);
  await expect(page.locator(".steps .step.wrong")).toHaveText("3");
  await expect(page.locator(".steps small").nth(1)).toHaveText("Not checked: h=4, h=5");
  await expectAccessible(page);
});

test("a right path beside something that disagrees is doubtful, and that line is quoted", async ({
  page,
}) => {
  await visit(page, "view=code");
  await checkAnswer(page, `${answer("loads in letters")}Path length: 99`);
  await expect(said(page)).toContainText(
    "The steps of your answer reach the goal in 11 crossings, but something else may disagree. Line 12, “Path length: 99”: The solution has 11 moves, not 99.",
  );
  await expect(page.locator(".verdict:is(.good, .bad)")).toHaveCount(0);
  await expect(lines(page, "doubtful")).toHaveText("Path length: 99");
});

test("two close readings are a question", async ({ page }) => {
  await visit(page, "view=code");
  await checkAnswer(page, "(3,3,1) (1,3,0)");
  await expect(page.getByRole("alert")).toHaveText("Monks first, or monsters first?");
  await expect(page.locator(".example")).toHaveCount(0);
  await expectAccessible(page);
  await button(page, "states: monks, monsters, boat").click();
  await expect(said(page)).toContainText("Step 1, “1,3,0”");
  await reading(page).selectOption({ label: "states: monsters, monks, boat" });
  await expect(said(page)).toContainText("Every step of your answer is legal");
});

test("the order of a search is called that", async ({ page }) => {
  await visit(page, "view=code");
  await checkAnswer(page, "3,3,L 3,2,R 3,1,R 2,2,R 3,2,L 3,0,R 3,1,L 1,1,R");
  await expect(said(page)).toContainText("Your search took 8 states");
  await button(page, "Check it as an answer").click();
  await expect(said(page)).toContainText("the order of a search, not a path");
});

test("a full-size paste is checked, and typing ends its check", async ({ page }) => {
  test.slow();
  await visit(page, "view=code");
  const text = `${answer("printed from the goal back")}\n`.repeat(6000);
  // Typing so many lines would take Playwright minutes.
  const paste = async () => {
    await fillAnswer(page, "");
    await page.locator(".pasted-text").evaluate((field, value) => {
      field.value = value;
      field.dispatchEvent(new Event("input"));
    }, text);
    await page.locator(".actions .primary").click();
  };
  await paste();
  await expect(page.locator(".actions .stop")).toBeVisible();
  await fillAnswer(page, "11");
  await page.locator(".actions .primary").click();
  await expect(said(page)).toContainText("That is the right answer.");
  await paste();
  await expect(page.locator(".tally")).toContainText("All 6,000 of your solutions are right.", {
    timeout: 60_000,
  });
});

test("each of several solutions is judged, counted and can be replayed", async ({ page }) => {
  await visit(page, "view=code");
  const two = answer("two solutions as loads");
  await checkAnswer(
    page,
    `${two}Solution 3:\n(0,2) (0,1) (0,2) (0,1) (1,1) (1,1) (2,0) (0,1) (0,2) (1,0) (1,1)`,
  );
  await expect(said(page)).toContainText("Solution 3, step 5");
  await expect(page.locator(".tally")).toHaveText(
    "2 of your 3 solutions are right. You found 2 of the 4 shortest solutions.",
  );
  await expect(button(page, "Solution 3: wrong")).toHaveAttribute("aria-pressed", "true");
  await button(page, "Solution 2: right").click();
  await expect(said(page)).toContainText("Your solution 2 is legal");
  await expect(page.locator(".steps .meaning").filter({ hasText: "→" }).first()).toContainText("(1,1)");
  await expect(said(page)).toContainText(/It is shortest solution \d of 4/);
  await expectAccessible(page);

  await checkAnswer(page, two + two);
  await expect(page.locator(".tally")).toContainText("2 repeat an earlier one. You found 2 of the 4");
});

test("a count is too high or too low, whatever surrounds it", async ({ page }) => {
  await visit(page, "view=code");
  for (const [text, verdict] of [
    ["Minimum steps: 13\n\nProcess finished with exit code 0", "too high"],
    ["最少需要9步", "too low"],
    ["No solution", "there is a solution"],
  ]) {
    await checkAnswer(page, text);
    await expect(said(page)).toContainText(verdict);
  }
});

for (const puzzle of ["river", "frogs", "jugs", "tiles", "ferry"]) {
  test(`${puzzle}: text that cannot be read gets an example that can`, async ({ page }) => {
    await visit(page, `puzzle=${puzzle}&view=code`);
    await checkAnswer(page, "Segmentation fault (core dumped)");
    await expect(said(page)).toContainText("could not be read");
    await checkAnswer(page, await page.locator(".example pre").innerText());
    await expect(said(page)).toContainText("Every step of your answer is legal");
  });
}

const SAMPLE = "start=*WWBB&goal=WWBB*&view=code";

test("an answer is replayed in the scene, and leaves the game alone", async ({ page }) => {
  await visit(page, "view=play&moves=1-1");
  await checkAnswer(page, "[[3, 3, 0, 0, 0], [3, 1, 0, 2, 1], [3, 2, 0, 1, 0], [1, 2, 2, 1, 1], [9, 9]]");
  await expect(said(page)).toContainText(
    "Step 3, “1, 2, 2, 1, 1”: 2 monsters would outnumber 1 monk on the left bank, and eat him!",
  );
  await expect(page.locator(".picture .counter")).toHaveText("2 / 2");
  await expect(page.locator(".picture .caption code")).toHaveText("3,2,L");
  await button(page, "Play").click();
  await expect.poll(() => parametersOf(page).moves).toBe("1-1");
});

test("a verdict is only ever about the puzzle on show", async ({ page }) => {
  await visit(page, SAMPLE);
  await checkAnswer(page, "答案：２ 步");
  await expect(said(page)).toContainText("is the right");
  await button(page, "Monks and monsters").click();
  await expect(status(page)).toContainText("11 crossings");
  await expect(said(page)).toHaveCount(0);
  await page.locator("button.summary").click();
  await page.locator("#monks").fill("x");
  await expect(button(page, "Share")).toBeDisabled();
  await page.locator(".actions .primary").click();
  await expect(page.locator(".result .problem")).toHaveText("Correct the puzzle above first.");
});

test("nothing and too much are refused, and the text is kept", async ({ page }) => {
  await visit(page, SAMPLE);
  await checkAnswer(page, " ");
  await expect(page.getByRole("alert")).toContainText("Paste the states or moves");
  const endless = "2>1 1>2 ".repeat(2600);
  await checkAnswer(page, endless);
  await expect(page.getByRole("alert")).toContainText("The limit is 5,000 moves");
  await button(page, "Solutions").click();
  await button(page, "Code").click();
  await expect(page.getByRole("textbox", { name: "Check my answer" })).toHaveValue(endless);
});

test("the answer to another puzzle comes with an offer to set that", async ({ page }) => {
  await visit(page, "puzzle=frogs&view=code");
  await checkAnswer(page, "*WWBB\nWW*BB\nWWBB*");
  await expect(page.locator(".offer")).toContainText("*WWBB → WWBB*");
  await button(page, "Set that puzzle").dblclick();
  await expect(said(page)).toContainText("reaches the goal in 2 jumps");
  await expect(status(page)).toContainText("2 jumps");
});

test("an edited input, or one pasted with its answer, leads to its puzzle", async ({ page }) => {
  await visit(page, "puzzle=frogs&view=code");
  await checkAnswer(page, "*WWBB\nWWBB*\n2");
  await expect(page.locator(".offer")).toContainText(/input of this puzzle.*\*WWBB → WWBB\*/s);
  await fillAnswer(page, "1");
  await inputBox(page).fill("W*\n*W");
  await page.keyboard.press("ControlOrMeta+Enter");
  await expect(status(page)).toContainText("1 jump");
  await expect(said(page)).toContainText("is the right");
});

test("a hard case is copied in the chosen format, and is then the puzzle", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await visit(page, "puzzle=tiles&view=code");
  await fillAnswer(page, "31");
  await page.getByLabel("Input format").selectOption("grid");
  await button(page, "31 slides").click();
  await expect(status(page)).toContainText("31 slides");
  await expect(button(page, "Copied")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("8 6 7\n2 5 4\n3 0 1");
  await page.locator(".actions .primary").click();
  await expect(said(page)).toContainText("is the right");
  await expectAccessible(page);

  // This format has another goal.
  await page.getByLabel("Input format").selectOption("luogu");
  await expect(page.locator(".input-box")).toContainText("A sample input");
  await button(page, "Copy").click();
  await expect(status(page)).toContainText("4 slides");
  await button(page, "Program").click();
  await expect(page.getByLabel("Input format")).toHaveValue("");
});

test.describe("where the browser refuses to copy", () => {
  const selected = (page) =>
    inputBox(page).evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd));
  const withoutClipboard = (page) => page.addInitScript(() => void delete Navigator.prototype.clipboard);

  test("a hard case is selected once it is in the box, with a word on why", async ({ page }) => {
    await withoutClipboard(page);
    await page.addInitScript(delayWorkers, 100);
    await visit(page, "puzzle=tiles&view=code");
    await fillAnswer(page, "31");
    await page.getByLabel("Input format").selectOption("grid");
    await button(page, "31 slides").click();
    await expect.poll(() => selected(page)).toBe("8 6 7\n2 5 4\n3 0 1");
    await expect(page.getByRole("alert")).toContainText("Copy the input by hand");
    await expect(inputBox(page)).toBeFocused();
    await expect(button(page, "Copied")).toHaveCount(0);
  });

  test("an input that was too long to show is shown", async ({ page }) => {
    await withoutClipboard(page);
    await visit(page, "puzzle=custom&edges=a+b&start=a&goal=b");
    await openForm(page);
    await page.locator("#edges").fill(`a b\n${`# ${"a remark ".repeat(20)}\n`.repeat(120)}b last`);
    await page.locator("#goal").fill("last");
    await expect(status(page)).toContainText("2 moves");
    await fillAnswer(page, "2");
    await expect(page.getByPlaceholder("Too long to show")).toHaveValue("");
    await button(page, "Copy").click();
    await expect.poll(() => selected(page)).not.toBe("");
    expect(JSON.parse(await selected(page))).toMatchObject({ kind: "custom", goal: ["last"] });
  });

  test("a refusal that comes after the reader has left is no error", async ({ page }) => {
    await page.addInitScript(() => {
      navigator.clipboard.writeText = () => new Promise((_, refuse) => Object.assign(window, { refuse }));
    });
    await visit(page, "view=code");
    await fillAnswer(page, "11");
    await button(page, "Copy").click();
    await button(page, "Heuristic").click();
    await expect(page.locator(".input-box")).toHaveCount(0);
    await page.evaluate(() => window.refuse(new DOMException("", "NotAllowedError")));
    await expect(page.getByRole("alert")).toHaveCount(0);
  });
});

test("a search is watched on the map, with its repeats and what no move reaches", async ({ page }) => {
  await visit(page, "view=code");
  await fillAnswer(page, "Searching\n(3,3,1)\n(3,2,0)\n(3,1,0)\n(3,3,1)\n(2,2,0)\n(1,3,0)\n(3,2,1)");
  await button(page, "Watch my search").click();
  await expect(said(page)).toContainText(/took 7 states.*Breadth-first search takes 15\./s);
  await expect(page.locator(".findings li")).toContainText([
    /1 state twice.*line 5.*3,3,1/s,
    /1 state that no legal move.*line 7.*1,3,0/s,
  ]);
  await expect(page.locator(".result")).toContainText("such as line 1, “Searching”");
  await expect(page.locator("hop-search-player hop-map canvas")).toBeVisible();
  for (const [index, caption] of ["Taken before, at step 1", "No legal move leads here"].entries()) {
    await button(page, "Show").nth(index).click();
    await expect(page.locator(".picture .caption")).toContainText(caption);
  }
  await expectAccessible(page);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("in Chinese, it reads pours in words and fits the screen", async ({ page }) => {
    await visit(page, "puzzle=jugs&view=code&lang=zh");
    const pours = ["85", "53", "38", "53", "85", "53", "38"].map(
      ([from, to]) => `从${from}升桶倒入${to}升桶`,
    );
    await checkAnswer(page, `${"很长".repeat(300)}\n${pours.join("\n")}`);
    await expect(said(page)).toContainText("你的答案合乎规则");
    await expect(page.locator(".reading")).toContainText("走法：文字描述、用容量称呼各桶");
    await expectNoSidewaysScroll(page);
  });
});
