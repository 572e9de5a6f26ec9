// The Code view's programs, in real Python.
import { readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { initSync, solve } from "../../generated/hopcross_wasm.js";
import {
  chooseExample,
  editor,
  FAULTS,
  inputBox,
  openCode,
  paste,
  press,
  printed,
  result,
  run,
  runUntil,
  stop,
} from "./code-helpers.js";
import {
  button,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  PHONE,
  parametersOf,
  status,
  test,
} from "./helpers.js";

const HEADLINES = {
  "too-high": "too high",
  "too-low": "too low",
  solvable: "there is a solution",
  unsolvable: "there is no solution",
  crashed: "It crashed",
};

for (const puzzle of ["frogs", "tiles", "river"]) {
  test(`${puzzle}: the example passes, and faulty programs do not`, async ({ page }) => {
    test.setTimeout(400_000);
    await openCode(page, `puzzle=${puzzle}`);
    await run(page);
    await expect(result(page)).toContainText(/Passed all \d{3} cases/);
    // The frogs have every kind of fault. The command's tests run the whole table.
    const isRun = ({ fault }) =>
      puzzle === "frogs" ? !/hardest|visited/.test(fault) : /A\*|empty|wraps/.test(fault);
    for (const { fault, source, verdict } of FAULTS.filter((one) => one.puzzle === puzzle && isRun(one))) {
      await paste(page, source);
      await runUntil(page, HEADLINES[verdict], fault);
    }
  });
}

test("a failing case opens in the scene, and its report outlasts Back and other views", async ({ page }) => {
  await openCode(page, "start=WW*BB&goal=BB*WW&reach=2&one-way=1");
  await chooseExample(page, "Why is it wrong?");
  await run(page);
  await expect(result(page).locator(".verdict")).toHaveText(/\d+ of 350 pass/);
  const report = await printed(page);
  expect(Number(report["It printed"])).toBeGreaterThan(Number(report["Right answer"]));
  const top = async (part) => (await page.locator(`.coding ${part}`).boundingBox()).y;
  expect(await top(".result")).toBe(await top(".sheet"));
  await button(page, "Show in the scene").click();
  await expect(page.locator("hop-code-scene")).toBeInViewport({ ratio: 1 });
  await expect(status(page)).toContainText(`${report["Right answer"]} jumps`);
  const [start, goal] = report.Input.split("\n");
  await expect(page.locator("hop-code-scene .caption code")).toHaveText(goal);
  expect(parametersOf(page)).toEqual({ puzzle: "frogs", start, goal, reach: "3", view: "code" });
  await expectAccessible(page);

  await page.goBack();
  await expect(status(page)).toContainText("8 jumps");
  await button(page, "Solutions").click();
  await button(page, "Code").click();
  await expect.poll(() => printed(page)).toEqual(report);
});

test("a traceback points at its line, and what is printed stays text", async ({ page }) => {
  await openCode(page);
  const markup = "<img src=x onerror=alert(1)>";
  await paste(page, `def main():\n    print("${markup}")\n    raise ValueError("${markup}")\n\nmain()\n`);
  await run(page);
  await expect(page.locator(".traceback")).toContainText(/line 5.*line 3.*ValueError: <img/s);
  expect((await printed(page))["It printed"]).toBe(markup);
  await expect(page.locator(".coding img")).toHaveCount(0);
  await expect(page.locator(".blamed")).toContainText("raise");
  await button(page, "Go to line 3").click();
  await page.keyboard.type("  # here");
  await expect(editor(page).locator(".cm-line").nth(2)).toHaveText(/raise.*# here/);
  await expect(result(page)).toContainText("The code has changed");

  for (const [source, says] of [
    ["x = 1\nif x\n    pass", /cannot read this code.*line 2/s],
    ["print（1）", /cannot read this code.*full-width/s],
    ["print 1", /Python 2/],
    ["raw_input()", /Python 2/],
    ["if 1:\n\tx = 1\n        y = 2", /same indent/],
    ["input(); input(); print(0); input('Press Enter')", /more lines than/],
    ["int('3 3 2')", /on one line/],
    ["int(input() and '3 3 2')", /^\s*Your program may read another format.*on one line/s],
    ["set().add(list(input()))", /^\s*✗.*unhashable.*tuple\(state\)/s],
    ["#include <cstdio>\nint main() { return 0; }", /not Python.*hopcross judge frogs -- \.\/a\.out/s],
    ["public class Main {\n}", /not Python.*-- java Main/s],
    ["import colections", /It crashed.*colections/s],
    ["import Queue", /It crashed.*Python 2/s],
    ["import threading; threading.Thread(target=lambda: 1 / 0).start()", /It crashed.*ZeroDivisionError/s],
    ["import os; os._exit(3)", /It crashed.*exit status 3/s],
    ["def f(n): return f(n + 1)\nf(0)", /RecursionError.*setrecursionlimit/s],
    ["input()\nwhile True: print(1)", /far too much/],
    ["input(); print('hello')", /may read another format.*No answer could be read/s],
    ["input(); print(1 / 2)", /whole number/],
    ["input(); print(0); print(2)", /several numbers/],
    ["input(); print(2)", /already the goal/],
    [
      readFileSync("src/puzzles/frogs/programs/breadth-first.py", "utf8").replace("print(", "print(1 + "),
      /Every answer is 1 too high(?!.*already the goal)/s,
    ],
    ["input()", /printed nothing/],
  ]) {
    await paste(page, `${source}\n`);
    await runUntil(page, says, source);
  }
});

test("a failure is not blamed on the wrong thing", async ({ page }) => {
  await openCode(page, "puzzle=river");
  const verdict = result(page).locator(".verdict");
  const example = readFileSync("src/puzzles/river/programs/breadth-first.py", "utf8");
  for (const [instead, says] of [
    ["return 'hello'", /fails only where there is no solution.*may still be right/s],
    ["while True: pass", "no solution, and the program never ends"],
  ]) {
    await paste(page, example.replace("return -1", instead));
    await runUntil(page, says);
    await expect(page.locator("hop-growth-plot")).toHaveCount(0);
  }

  await openCode(page, "puzzle=frogs&reach=2");
  await run(page, "Run once");
  await expect(verdict).toHaveText("That is not the answer to the puzzle on show");

  await openCode(page, "puzzle=tiles&start=1,2,3/4,0,5");
  await paste(page, "import json; print(json.loads(input())['start'].count('/'))");
  await expect(inputBox(page)).toHaveValue(/"kind":"tiles"/);
  await run(page, "Run once");
  await expect(verdict).toContainText("right answer");

  await openCode(page, "puzzle=jugs");
  await paste(page, "#include <cstdio>\nint main() { return 0; }");
  await run(page);
  await expect(result(page)).toContainText(/^\s*This is not Python.*paste what it prints/s);
  await button(page, "Share").click();
  await expect(page.getByRole("dialog")).toContainText("Your code and your heuristic are not shared");

  await openCode(page, "puzzle=river&monks=2&monsters=3");
  await expect(button(page, "Run once")).toBeDisabled();
  await expect(button(page, "Test my program")).toBeEnabled();
});

test("Stop ends a program that never would, and so does a change of mind", async ({ page }) => {
  await openCode(page);
  const isRunning = () => page.workers().some((worker) => worker.url().startsWith("blob:null"));
  await paste(page, "print('begun')\nwhile True:\n    try: print(end='')\n    except BaseException: pass\n");
  for (const end of [
    () =>
      stop(page)
        .click()
        .then(() => expect(result(page)).toContainText(/Stopped after.*begun/s)),
    () => button(page, "Water jugs").click(),
  ]) {
    await press(page, "Run once");
    await expect(page.locator(".status")).toContainText("Running");
    await expect(result(page)).toContainText("begun");
    expect(isRunning()).toBe(true);
    await end();
    await expect(stop(page)).toHaveCount(0);
    await expect.poll(isRunning).toBe(false);
  }
});

for (const [name, path, answer] of [
  ["Download tests for a school judge", (number) => `${number}`, "out"],
  ["For DOMjudge", (number) => `data/secret/${`${number}`.padStart(2, "0")}`, "ans"],
]) {
  test(`“${name}” is a short zip, with no need of Python`, async ({ page }) => {
    const requests = [];
    page.on("request", (request) => requests.push(request.url()));
    await openCode(page);
    const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
    const files = unzipSync(readFileSync(await download.path()));
    const count = Object.keys(files).filter((file) => file.endsWith(".in")).length;
    expect(count).toBeGreaterThan(30);
    expect(count).toBeLessThan(50);
    initSync({ module: readFileSync("generated/hopcross_wasm_bg.wasm") });
    for (let number = 1; number <= count; number++) {
      const [start, goal] = strFromU8(files[`${path(number)}.in`]).split("\n");
      const { moves } = solve({ kind: "frogs", start, goal });
      expect(strFromU8(files[`${path(number)}.${answer}`])).toBe(`${moves}\n`);
    }
    expect(requests.filter((url) => url.includes("/python/"))).toEqual([]);
  });
}

test.describe("on a phone", () => {
  test.use({ ...PHONE, colorScheme: "dark" });

  test("the button is on the first screen, and the verdict comes into view", async ({ page }) => {
    for (const lang of ["en", "zh"]) {
      await openCode(page, `puzzle=frogs&lang=${lang}`);
      await expect(page.locator(".actions .primary")).toBeInViewport({ ratio: 1 });
      const tops = await page
        .locator(".bar > :is(.choices, button)")
        .evaluateAll((all) => all.map((it) => it.offsetTop));
      expect(tops).toEqual([tops[0], tops[0]]);
    }
    await page.locator(".files select").selectOption({ index: 2 });
    await page.locator(".actions .primary").tap();
    await expect(page.locator(".verdict")).toBeInViewport({ ratio: 1, timeout: 60_000 });
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
  });
});
