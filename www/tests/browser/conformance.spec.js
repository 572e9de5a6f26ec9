// What must hold for every registered puzzle, with no test of its own.
import { statSync } from "node:fs";
import { PUZZLES } from "../../src/puzzles/index.js";
import {
  button,
  checkAnswer,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  PHONE,
  parametersOf,
  publish,
  said,
  status,
  test,
  visit,
  widgetScript,
} from "./helpers.js";
import { plane, press, sentence } from "./search-helpers.js";

const ALGORITHMS = [
  "Depth-first",
  "Breadth-first",
  "Bidirectional",
  "Iterative deepening",
  "Greedy best-first",
  "A*",
];

/** Those whose example has moves that cannot be undone, and so no search from the goal. */
const ONE_WAY_PUZZLES = ["jugs"];

/** Runs in the page: the targets to tap for the hinted move, found by trying the scene's gestures. */
function tapsForHint(stage) {
  const { game, context } = stage.session.parts;
  const { captions } = stage.words;
  const waiting = [{ selection: undefined, taps: [] }];
  for (const { selection, taps } of waiting) {
    const frame = { ...stage.size, captions, state: game.state, play: { ...game.play, selection } };
    for (const target of context.scene.targets(frame)) {
      const gesture = context.scene.tap(target, frame);
      if (gesture.move === game.hint) return [...taps, target.id];
      if (gesture.selection && !waiting.some((other) => other.selection === gesture.selection))
        waiting.push({ selection: gesture.selection, taps: [...taps, target.id] });
    }
  }
}

test.use({ contextOptions: { reducedMotion: "reduce" } });

for (const definition of PUZZLES) {
  const { name, titles } = definition;

  test.describe(name, () => {
    test.describe("on a phone", () => {
      test.use(PHONE);

      test("is won by tapping what the hints say, and the link opens at the win", async ({ page }) => {
        await visit(page, `puzzle=${name}&view=play&notation=short`);
        const answer = await status(page).textContent();
        // Where moves have costs, the answer begins with their sum.
        const [fewest, hasCosts] = [Number(answer.match(/\d+/g).at(-1)), answer.startsWith("Cost")];
        for (let made = 1; made <= fewest; made++) {
          await button(page, "Hint").tap();
          await expect(page.locator(".coach")).toContainText("Hint: ");
          for (const id of await page.locator("hop-stage").evaluate(tapsForHint))
            await page.locator(`[data-target="${id}"]`).tap();
          if (hasCosts) await expect(page.locator("hop-moves code")).toHaveCount(made + 1);
          else await expect(page.locator(".made")).toHaveText(`${made}`);
        }
        await expect(page.locator(".coach")).toContainText(/! That is the (fewest|cheapest) possible\./);
        await expectNoSidewaysScroll(page);
        await expectAccessible(page);
        const moves = await page.locator("hop-moves code").allTextContents();
        await expect.poll(() => parametersOf(page).moves?.split(".").length).toBe(fewest);
        await page.reload();
        await expect(page.locator("hop-moves code")).toHaveText(moves);

        await checkAnswer(page, moves.join("\n"));
        await expect(said(page)).toContainText("Your answer is legal and reaches the goal");
      });
    });

    test("every preset opens, is shown as chosen, and survives its link", async ({ page }) => {
      await visit(page, `puzzle=${name}`);
      const menu = page.getByLabel("Examples");
      for (let preset = (await menu.locator("option").count()) - 2; preset >= 0; preset--) {
        await menu.selectOption(`${preset}`);
        await expect(menu).toHaveValue(`${preset}`);
        await expect(status(page)).toContainText(/proven (shortest|cheapest)|Unsolvable/);
        await expect(menu).toHaveValue(`${preset}`);
        await page.reload();
        await expect(menu).toHaveValue(`${preset}`);
      }
    });

    test("every search runs to a solution or says why it cannot, in each picture", async ({ page }) => {
      await visit(page, `puzzle=${name}&view=search`);
      for (const algorithm of ALGORITHMS) {
        await press(page, algorithm);
        await expect(plane(page)).toBeVisible();
        await press(page, "Next solution");
        const cannotRun = algorithm === "Bidirectional" && ONE_WAY_PUZZLES.includes(name);
        await expect(sentence(page).locator(".kind")).toHaveText(cannotRun ? "Cannot run" : "Solution");
      }
      await press(page, "State graph");
      await expect(page.locator(".footnote")).toContainText("can be reached");
      const said = await sentence(page).textContent();
      await page.reload();
      await expect(sentence(page)).toHaveText(said);
      await button(page, "Compare").click();
      await expect(page.getByRole("table", { name: "Compare" })).toHaveAttribute("aria-busy", "false");
    });

    test("its pictures are made, and its widget opens from the snippet", async ({ page }) => {
      await visit(page, `puzzle=${name}&step=2`);
      await expect(page.locator("hop-paths canvas")).toBeVisible();
      const [answer, state] = [
        await status(page).textContent(),
        await page.locator("hop-stage canvas").getAttribute("aria-label"),
      ];
      await button(page, "Share").click();
      await button(page, "Files").click();
      for (const format of ["Every step as PNG", "All paths as PNG"]) {
        const started = page.waitForEvent("download");
        await button(page, `Download: ${format}`).click();
        expect(statSync(await (await started).path()).size).toBeGreaterThan(10_000);
      }
      await button(page, "Embed").click();
      await button(page, "Whole puzzle").click();
      await page.getByLabel("Autoplay").uncheck();
      await page.goto(
        await publish(await page.getByRole("textbox", { name: "Tag", exact: true }).inputValue()),
      );
      await expect(status(page)).toHaveText(answer);
      await expect(page.locator("hop-stage canvas")).toHaveAccessibleName(state);
    });

    test("in Chinese, loads neither English nor another puzzle", async ({ page }) => {
      const scripts = new Set();
      page.on("request", (request) => request.url().endsWith(".js") && scripts.add(request.url()));
      for (const view of ["solutions", "play", "search"]) {
        await visit(page, `puzzle=${name}&lang=zh&view=${view}`);
        await expect(page.locator("hop-stage canvas")).toHaveAccessibleName(/\p{Script=Han}/u);
        await expect(page).toHaveTitle(`${titles.zh} · Hopcross`);
        await page.waitForLoadState("networkidle");
      }
      const texts = [...scripts].map(async (url) => (await page.request.get(url)).text());
      const loaded = (await Promise.all(texts)).join("");
      for (const other of PUZZLES) {
        for (const language of ["en", "zh"]) {
          const { source } = await other.words.fetch(language);
          expect(loaded.includes(source), source).toBe(other === definition && language === "zh");
        }
      }
      expect(loaded).not.toContain("proven shortest");
    });
  });
}

test("a puzzle or a language that cannot be fetched says so, and comes on a second try", async ({
  page,
  errors,
}) => {
  const [first, second] = PUZZLES;
  await visit(page);
  await expect(page.locator("hop-list")).toBeVisible();
  await page.route(/\.js$/, (route) => route.abort());
  await button(page, "中文").click();
  await expect(page.getByRole("alert")).toContainText("That language could not be loaded");
  await button(page, second.titles.en).click();
  await expect(page.locator(".problem")).toHaveText([/puzzle could not be downloaded/]);
  await page.unroute(/\.js$/);
  await button(page, "Try again").click();
  await expect(status(page)).toContainText("proven shortest");
  await expect(page.locator(`hop-form .fields.${second.name}`)).toBeVisible();
  await button(page, "中文").click();
  await expect(button(page, first.titles.zh)).toBeVisible();

  await page.route(/\/en-[\w-]+\.js$/, (route) => route.abort());
  await page.goto(await publish(`<hop-cross></hop-cross>${widgetScript()}`));
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  await page.unrouteAll();
  await button(page, "Try again").click();
  await expect(status(page)).toContainText("proven shortest");
  errors.splice(0, errors.length, ...errors.filter((error) => !error.includes("ERR_FAILED")));
});
