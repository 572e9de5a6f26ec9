// Programs that were written for another judge or for none, and what is shown of a slow one.
import { readFileSync } from "node:fs";
import {
  chooseExample,
  editor,
  inputBox,
  openCode,
  paste,
  press,
  result,
  run,
  runUntil,
  stop,
} from "./code-helpers.js";
import { button, expect, expectAccessible, parametersOf, said, status, test } from "./helpers.js";

const read = (path) => readFileSync(path, "utf8");
const TILES = read("../crates/cli/tests/programs/tiles-a-star.py");
const EVERY_SOLUTION = read("src/puzzles/river/programs/every-solution.py");

function edited(source, from, to) {
  expect(source).toContain(from);
  return source.replace(from, to);
}

test("the format is found and named, fills the input box, and can be changed", async ({ page }) => {
  await openCode(page, "puzzle=tiles");
  await paste(page, edited(TILES, "input(), input()", "input().replace('0', '.'), '1238.4765'"));
  await run(page);
  await expect(result(page)).toContainText(/Passed all.*It reads the format “luogu”/s);
  await expect(inputBox(page)).toHaveValue("283104765");
  await run(page, "Run once");
  await expect(said(page)).toContainText("That is the right answer.");
  await expect(status(page)).toContainText("4 slides");

  await inputBox(page).fill("123084765");
  await inputBox(page).press("ControlOrMeta+Enter");
  await expect(status(page)).toContainText("1 slide");
  await expect(said(page)).toContainText("That is the right answer.");

  await page.getByLabel("Input format").selectOption("grid");
  await expect(inputBox(page)).toHaveValue("123084765");
  await runUntil(page, /^\s*Your program may read another format/);
  await expectAccessible(page);

  await page.getByLabel("Input format").selectOption("");
  await button(page, "Back to the example").click();
  await expect(page.getByLabel("Input format").locator(":checked")).toContainText("lanqiao");
});

test("an input that is no puzzle is given as it is, and nothing is blamed", async ({ page }) => {
  await openCode(page, "puzzle=river");
  await paste(page, "print(int(input()) + int(input()))");
  await inputBox(page).fill("3\n4");
  await run(page, "Run once");
  await expect(result(page)).toContainText(/not the answer to the puzzle on show.*not understood.*7/s);
  await expect(page.locator(".verdict.bad")).toHaveCount(0);
  await expect(inputBox(page)).toHaveValue("3\n4");
});

test("the main button does the right thing for every example", async ({ page }) => {
  await openCode(page, "puzzle=river");
  await chooseExample(page, "Print every solution");
  await run(page);
  await expect(result(page)).toContainText(/Passed all.*It prints every solution/s);
  await run(page, "Run once");
  await expect(page.locator(".tally")).toContainText("You found 4 of the 4");

  for (const [puzzle, moves, example, says] of [
    ["Monks and monsters", "crossings", "Watch my search", /Your search took 15 states to reach the goal/],
    [
      "Sliding tiles",
      "slides",
      "Watch my search",
      /Your search took \d+ states to reach the goal.*no state twice/s,
    ],
    ["Water jugs", "pours", undefined, /Passed all.*“json”/s],
    ["The ferry", "crossings", undefined, /reaches the goal in 7 crossings.*fewest/s],
  ]) {
    await button(page, puzzle).click();
    // The last puzzle, whose examples have the same names, stays on show until this one has come.
    await expect(status(page)).toContainText(moves);
    if (example) await chooseExample(page, example);
    await expect(editor(page)).toContainText(example ? "The one line to add" : "json");
    await run(page);
    await expect(result(page), puzzle).toContainText(says);
  }
});

test("a program with its puzzle in its code is run once, and that puzzle can be set", async ({ page }) => {
  await openCode(page, "puzzle=river");
  const withPuzzle = (numbers) => edited(EVERY_SOLUTION, "map(int, input().split())", numbers);
  await paste(page, withPuzzle("3, 3, 2"));
  await run(page);
  await expect(page.locator(".verdict.good")).toContainText("reaches the goal in 11 crossings");
  await expect(result(page)).toContainText(/All 4 of your solutions are right.*ignores its input/s);

  await paste(page, withPuzzle("2, 2, 2"));
  await run(page);
  await expect(page.locator(".offer")).toContainText("2 monks, 2 monsters, 2 seats");
  await expect(page.locator(".verdict.bad")).toHaveCount(0);
  await button(page, "Set that puzzle").click();
  await expect(page.locator(".verdict.good")).toContainText("in 5 crossings");
  expect(parametersOf(page)).toMatchObject({ monks: "2", monsters: "2" });

  for (const [source, says] of [
    ["class Solution:\n    def solve(self, rows: List[str]):\n        return 0\n", "only defines a class"],
    ["import sys\nprint(sys.argv[1])", "as arguments"],
    ["print('Solved in 40 moves')", "not the answer to the puzzle on show"],
    ["print('Done')", "does not show which puzzle"],
  ]) {
    await paste(page, source);
    await run(page);
    await expect(result(page)).toContainText(says);
    await expect(page.locator(".verdict.bad")).toHaveCount(0);
  }
});

test("250,000 lines of a search are watched", async ({ page }) => {
  await openCode(page, "start=WWWWWWWWW*BBBBBBBBB&goal=BBBBBBBBB*WWWWWWWWW");
  await chooseExample(page, "Watch my search");
  await run(page, "Run once");
  await expect(result(page)).toContainText(/Your search took 250,000 states.*first 250,000 lines/s);
  await expect(said(page)).toContainText("takes more than");
  await expect(page.locator(".picture .counter")).toHaveText("250000 / 250000", { timeout: 90_000 });
});

/** What each piece of advice asks for, as edits of the beginner's program, to be made in this order. */
const REMEDIES = [
  [
    /needs no sorting|which do not/,
    ["import copy", "import copy\nfrom collections import deque"],
    ["[Node(start, 0, None)]", "deque([Node(start, 0, None)])"],
    [/ {4}open_list\.sort.*\n/, ""],
    ["pop(0)", "popleft()"],
  ],
  [
    /Keep the states in a set/,
    ["closed_list = []", "closed_list = set()"],
    ["closed_list.append(node)", "closed_list.add(tuple(node.row))"],
    ["not has(closed_list, row)", "tuple(row) not in closed_list"],
  ],
  [/Copy only the state/, ["copy.deepcopy(", "list("]],
  [
    /when it joins the queue/,
    [
      / {4}(closed_list\.\w+)\((.*)\)\n([^$]*)/,
      (_, add, what, rest) => {
        const joining = what === "node" ? "Node(row, 0, None)" : "tuple(row)";
        return `${rest.trimEnd()}\n                ${add}(${joining})\n`;
      },
    ],
  ],
];

test("a beginner's program goes from a time-out to a pass by what each report says", async ({ page }) => {
  test.setTimeout(600_000);
  const first = read("tests/python/beginner.py");
  await openCode(page);
  await paste(page, first);
  await run(page);
  const marked = page.locator(".cm-line.slow");
  await expect(marked).toContainText(["open_list.sort"]);
  // A line above it takes about a tenth of the time, and so is marked in some runs.
  const sort = (await marked.allTextContents()).findIndex((line) => line.includes("open_list.sort"));
  await expect(page.locator(".shares .cm-gutterElement").nth(sort)).toHaveText(/^[5-9]\d%$/);
  await expect(page.locator("hop-growth-plot circle").nth(2)).toBeVisible();
  await expect(result(page)).toContainText(/\d+ of 350 pass.*not run.*Too slow.*How the time grows/s);
  await expectAccessible(page);

  const left = new Set(REMEDIES);
  while (!(await result(page).textContent()).includes("Passed all")) {
    const advice = (await page.locator(".advice").allTextContents()).join("\n");
    const asked = [...left].filter(([says]) => says.test(advice));
    expect(asked, await result(page).textContent()).not.toEqual([]);
    for (const remedy of asked) left.delete(remedy);
    // The order of the advice depends on the machine, so each version is made from the first.
    const edits = REMEDIES.filter((remedy) => !left.has(remedy)).flatMap((remedy) => remedy.slice(1));
    await paste(
      page,
      edits.reduce((text, [from, to]) => text.replace(from, to), first),
    );
    await runUntil(page, /Where the time goes|Passed all/);
  }
});

test("failures show while the test goes on, and opening one does not end it", async ({ page }) => {
  await openCode(page, "puzzle=river");
  await paste(page, "import time; input(); time.sleep(0.05); print(1)");
  await press(page);
  await expect(result(page)).toContainText("of the first", { timeout: 60_000 });
  await button(page, "Show in the scene").first().click();
  await expect(status(page)).not.toContainText("11 crossings");
  await expect(stop(page)).toBeVisible();
  await button(page, "Answer").click();
  await expect(stop(page)).toHaveCount(0);
});
