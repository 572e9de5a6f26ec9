import {
  button,
  coach,
  dragFinger,
  expect,
  PHONE,
  parametersOf,
  pixelsOf,
  spot,
  test,
  visit,
} from "./helpers.js";

/** Monks and monsters in each boat: the last of the book's four solutions. */
const CROSSINGS = ["11", "10", "02", "01", "20", "11", "20", "01", "02", "10", "11"];
const RIVER_WON = "Solved in 11 crossings! That is the fewest possible. It is shortest solution 4 of 4.";
const SAMPLE = "start=*WWBB&goal=WWBB*&view=play";

const made = (page) => page.locator(".made");
const remaining = (page) => page.locator(".remaining");
const cup = (page, number) => button(page, new RegExp(`^Cup ${number}:`));

async function cross(page, [monks, monsters], use) {
  for (const [who, count] of [
    ["monk", monks],
    ["monster", monsters],
  ]) {
    for (let aboard = 1; aboard <= count; aboard++) {
      await use(button(page, new RegExp(`^Put a ${who} aboard`)));
      await expect(button(page, `Put a ${who} ashore (${aboard} aboard)`)).toBeVisible();
    }
  }
  await use(button(page, "Row across"));
}

/** Reaches a control with the keyboard alone, and presses it. */
const byKeys = (page, key) => async (target) => {
  for (let presses = 0; !(await target.evaluate((element) => element.matches(":focus"))); presses++) {
    expect(presses).toBeLessThan(40);
    await page.keyboard.press((await page.locator("hop-stage:focus-within").count()) ? key : "Tab");
  }
  await page.keyboard.press("Enter");
};

const click = (target) => target.click();
const hands = {
  mouse: [{}, () => click],
  touch: [PHONE, () => (target) => target.tap()],
  keyboard: [{}, (page) => byKeys(page, "ArrowRight")],
};

for (const [name, [device, handOf]] of Object.entries(hands)) {
  test.describe(name, () => {
    test.use(device);

    test("wins the river", async ({ page }) => {
      await visit(page, "view=play");
      for (const [step, load] of CROSSINGS.entries()) {
        await cross(page, load, handOf(page));
        await expect(made(page)).toHaveText(`${step + 1}`);
        await expect(remaining(page)).toHaveText(`${10 - step}`);
      }
      await expect(coach(page)).toHaveText(RIVER_WON);
    });

    test("wins the frogs", async ({ page }) => {
      await visit(page, SAMPLE);
      await handOf(page)(cup(page, 3));
      await expect(coach(page)).toHaveText("White frog, cup 3 to 1. You can still win in the fewest moves.");
      await handOf(page)(cup(page, 5));
      await expect(coach(page)).toContainText("Solved in 2 jumps! That is the fewest possible.");
    });
  });
}

test("a refused move is explained in words and in the picture, and costs nothing", async ({ page }) => {
  await visit(page, "view=play");
  await button(page, "Row across").click();
  await expect(coach(page)).toContainText("The boat cannot cross empty");
  await cross(page, "20", click);
  await expect(coach(page)).toHaveText("3 monsters would outnumber 1 monk on the left bank, and eat him!");
  await expect(made(page)).toHaveText("0");
  await button(page, /^Put a monster aboard/).click();
  await expect(coach(page)).toHaveText("The boat holds only 2 passengers.");

  await visit(page, SAMPLE);
  await expect(remaining(page)).toHaveText("2");
  const before = await pixelsOf(page.locator("hop-stage canvas"));
  await cup(page, 5).click();
  await expect(coach(page)).toHaveText("That is too far. A frog jumps at most 3 cups.");
  await expect.poll(() => pixelsOf(page.locator("hop-stage canvas"))).not.toBe(before);
});

test("a frog with several empty cups waits for one to be chosen", async ({ page }) => {
  await visit(page, "start=*WB*&goal=WB**&view=play");
  await cup(page, 2).click();
  await expect(cup(page, 2)).toHaveAttribute("aria-pressed", "true");
  await cup(page, 4).click();
  await expect(coach(page)).toContainText("White frog, cup 2 to 4.");
});

for (const [name, device] of [
  ["mouse", {}],
  ["finger", PHONE],
]) {
  test.describe(`dragging by ${name}`, () => {
    test.use({ ...device, contextOptions: { reducedMotion: "reduce" } });

    const drag = async (page, from, onto) => {
      const [start, end] = [await spot(page, from).boundingBox(), await spot(page, onto).boundingBox()];
      const right = end.x + end.width / 2 - start.x - start.width / 2;
      if (name === "finger") return dragFinger(spot(page, from), right, 0);
      await spot(page, from).hover();
      await page.mouse.down();
      await page.mouse.move(start.x + start.width / 2 + right, start.y + start.height / 2);
      await page.mouse.up();
    };

    test("moves a frog, pours a jug and puts passengers aboard", async ({ page }) => {
      await visit(page, "start=*WB*&goal=WB**&view=play");
      await drag(page, "cup-2", "cup-4");
      await expect.poll(() => parametersOf(page).moves).toBe("2-4");

      await visit(page, "puzzle=jugs&view=play&moves=1-3");
      await spot(page, "jug-3").press("Enter");
      await drag(page, "jug-1", "jug-2");
      await expect.poll(() => parametersOf(page).moves).toBe("1-3.1-2");

      await visit(page, "boat=3&view=play");
      for (const aboard of [1, 2]) {
        await drag(page, "board-monster", "row");
        await expect(button(page, `Put a monster ashore (${aboard} aboard)`)).toBeVisible();
      }
      await spot(page, "row").press("Enter");
      await expect.poll(() => parametersOf(page).moves).toBe("0-2");
    });

    test("leaves the next key and the next tap to work, however late timers run", async ({ page }) => {
      await visit(page, "boat=3&view=play");
      await expect(remaining(page)).toHaveText("5");
      await page.evaluate(() => {
        window.setTimeout = () => 0;
      });
      await drag(page, "board-monster", "row");
      await expect(button(page, "Put a monster ashore (1 aboard)")).toBeVisible();
      await spot(page, "board-monster").press("Enter");
      await expect(button(page, "Put a monster ashore (2 aboard)")).toBeVisible();
      await drag(page, "board-monster", "row");
      await expect(button(page, "Put a monster ashore (3 aboard)")).toBeVisible();
      await spot(page, "row")[name === "finger" ? "tap" : "click"]();
      await expect(made(page)).toHaveText("1");
    });
  });
}

test("a presenter's remote steps through a solution and a game, wherever the focus is", async ({ page }) => {
  await visit(page, "step=0");
  await expect(page.locator("hop-moves li").first()).toBeVisible();
  const places = [
    page.locator("body"),
    page.getByRole("slider"),
    page.getByLabel("Speed"),
    page.getByLabel("Examples"),
    button(page, "More"),
  ];
  for (const [before, place] of places.entries()) {
    await place.press("PageDown");
    await expect(page.locator(".counter")).toHaveText(`${before + 1} / 11`);
  }
  await page.locator("#monks").press("PageDown");
  await page.keyboard.press("ArrowLeft");
  await button(page, "Step back").press("ArrowLeft");
  await expect(page.locator(".counter")).toHaveText("4 / 11");
  await expect(page.getByLabel("Speed")).toHaveValue("1");

  await button(page, "Play from here").click();
  await expect(made(page)).toHaveText("4");
  await page.locator("#monks").press("PageUp");
  await button(page, "Hint").press("PageUp");
  await expect(made(page)).toHaveText("3");
  await button(page, "Levels").click();
  await page.getByRole("dialog").press("PageUp");
  await page.keyboard.press("Escape");
  await page.keyboard.press("PageDown");
  await expect(made(page)).toHaveText("4");
});

test("a detour is noticed, undone, redone and compared with the optimum", async ({ page }) => {
  await visit(page, SAMPLE);
  await expect(page.locator("hop-moves li")).toHaveCount(1);
  await cup(page, 2).click();
  await expect(coach(page)).toContainText("That is a detour.");
  await button(page, "Undo").click();
  await expect(made(page)).toHaveText("0");
  await page.keyboard.press("Control+y");
  await expect(made(page)).toHaveText("1");
  await button(page, "Hint").click();
  await expect(coach(page)).toHaveText(/^Hint: \w+ frog, cup \d to 2\.$/);
  await button(page, "Solve from here").click();
  await expect(coach(page)).toHaveText("The solver finished the game: 3 jumps in all.");
  await button(page, "Undo").click();
  await expect(made(page)).toHaveText("2");
  await cup(page, 5).click();
  await expect(coach(page)).toHaveText("Solved in 3 jumps! It can be done in 2 jumps.");
  await button(page, "Restart").click();
  await expect(remaining(page)).toHaveText("2");
});

test("Try it yourself starts afresh, and any step of any solution can be taken over", async ({ page }) => {
  await visit(page);
  await expect(page.locator(".counter")).toHaveText("1 / 11");
  await button(page, "Try it yourself").click();
  await expect(made(page)).toHaveText("0");

  await visit(page, "solution=3&step=2");
  await expect(page.locator('hop-list [aria-current="true"]')).toHaveAccessibleName(/^Solution 3/);
  await button(page, "Play from here").click();
  await expect(remaining(page)).toHaveText("9");
  expect(parametersOf(page).moves).toBe("1-1.1-0");
});

test("a look at the solutions or at the other puzzle loses neither the game nor the focus", async ({
  page,
}) => {
  await visit(page, "view=play&moves=0-2.0-1.0-2");
  await button(page, "Frogs in cups").click();
  await expect(cup(page, 1)).toBeVisible();
  await button(page, "Monks and monsters").click();
  await expect(made(page)).toHaveText("3");
  await button(page, "Solutions").click();
  await button(page, "Back to your game").press("Enter");
  await expect(made(page)).toHaveText("3");
  await expect(button(page, "Play")).toBeFocused();
});

test("a double tap makes one move", async ({ page }) => {
  await visit(page, "view=play");
  await button(page, /^Put a monster aboard/).dblclick();
  await expect(button(page, "Put a monster ashore (2 aboard)")).toBeVisible();
  // Both taps are timed in the page, so that a slow machine cannot part them.
  await button(page, "Row across").evaluate(async (row) => {
    row.click();
    await new Promise((resolve) => setTimeout(resolve, 120));
    row.click();
  });
  await expect(remaining(page)).toHaveText("10");
  await page.waitForTimeout(500);
  await expect(coach(page)).toHaveText("2 monsters cross. You can still win in the fewest moves.");
});

test("an unsolvable puzzle can be played, and says that it is hopeless", async ({ page }) => {
  await visit(page, "monks=4&monsters=4&view=play");
  await expect(coach(page)).toContainText("cannot be reached");
  await expect(button(page, "Hint")).toBeDisabled();
});

test("Ctrl+Z works as soon as a link has opened, but not from a field", async ({ page }) => {
  await visit(page, "view=play&moves=0-2.0-1");
  await expect(made(page)).toHaveText("2");
  await page.keyboard.press("ControlOrMeta+z");
  await expect(made(page)).toHaveText("1");
  await page.locator("#monks").press("ControlOrMeta+z");
  await button(page, "Redo").click();
  await expect(made(page)).toHaveText("2");
});
