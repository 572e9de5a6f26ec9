import {
  button,
  dragFinger,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  holdBack,
  PHONE,
  parametersOf,
  pixelsOf,
  status,
  swap,
  test,
  visit,
} from "./helpers.js";
import { counter, footnote, openSearch, press, shownState } from "./search-helpers.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const map = (page) => page.locator("hop-map canvas");
const readout = (page) => page.locator("hop-paths .readout");
const zoomOf = (page) => page.locator("hop-map").evaluate(({ view }) => view.k);

/** Where a state of a map that has not been zoomed is on screen. */
async function pointOn(page, choose) {
  await map(page).scrollIntoViewIfNeeded();
  const state = await page.locator("hop-map").evaluate(choose);
  const { x, y, text } = await page
    .locator("hop-map")
    .evaluate(
      (element, state) => ({ ...element.pointOf({ state }), text: element.scene.atlas.texts[state] }),
      state,
    );
  const box = await map(page).boundingBox();
  return { at: [box.x + x, box.y + y], text };
}

const lowestAfter12 = ({ scene: { atlas } }) => atlas.data.order[atlas.columns[13].first - 1];
const routeOf = (page) =>
  page.locator("hop-map").evaluate(({ scene: { atlas, route } }) => route.map((state) => atlas.texts[state]));

test("all 5,274 states open fitted, and the map zooms, pans and comes back", async ({ page }) => {
  await visit(page, swap(7));
  await expect(map(page)).toHaveAccessibleName(
    /A map of 5,274 states.*12,660 shortest solutions of 44 moves/,
  );
  await expect(page.locator("hop-map canvas[width]")).toBeInViewport({ ratio: 0.9 });
  await expect(readout(page)).toHaveText("Step 0: on every solution");
  await expectAccessible(page);
  const fitted = await pixelsOf(map(page));
  await map(page).hover();
  await page.keyboard.down("Control");
  await page.mouse.wheel(0, -100);
  await page.keyboard.up("Control");
  await expect.poll(() => zoomOf(page)).toBeGreaterThan(2);
  await page.mouse.move(0, 0);
  await page.waitForTimeout(400);
  const zoomed = await pixelsOf(map(page));
  await map(page).dragTo(map(page), { sourcePosition: { x: 500, y: 60 }, targetPosition: { x: 100, y: 60 } });
  await page.mouse.move(0, 0);
  await page.waitForTimeout(400);
  expect(new Set([fitted, zoomed, await pixelsOf(map(page))]).size).toBe(3);
  expect(parametersOf(page).solution).toBeUndefined();
  await button(page, "Show all").click();
  await expect.poll(async () => (await pixelsOf(map(page))) === fitted).toBe(true);
});

test("pointing at a state counts its solutions, and a click plays one of them", async ({ page }) => {
  await visit(page, swap(5));
  await page.locator("hop-map canvas[width]").waitFor();
  const { at, text } = await pointOn(page, lowestAfter12);
  expect(await routeOf(page)).not.toContain(text);
  await page.mouse.move(...at);
  await expect(readout(page)).toHaveText(/^Step 12: on \d+ of 88 solutions$/);
  await page.mouse.dblclick(...at);
  await expect.poll(() => routeOf(page)).toContain(text);
  await page.goBack();
  await expect.poll(() => routeOf(page)).not.toContain(text);
});

test("the keys walk the map, zoom in on a card, and take a branch", async ({ page }) => {
  await visit(page, swap(5));
  await page.locator("hop-map canvas[width]").waitFor();
  for (const key of [...Array(9).fill("ArrowRight"), ...Array(30).fill("ArrowDown"), ...Array(9).fill("+")])
    await map(page).press(key);
  await expect(page.locator("hop-map [aria-live]")).toHaveText(/^Step 9\. .* on \d+ of 88 solutions$/);
  const most = await zoomOf(page);
  await map(page).press("+");
  expect([most > 4, await zoomOf(page)]).toEqual([true, most]);
  await map(page).press("Enter");
  await expect.poll(() => Number(parametersOf(page).solution)).toBeGreaterThan(1);
  expect(await zoomOf(page)).toBe(most);
});

test("a search lights the map, stands in for its long tree, and plays from any state", async ({ page }) => {
  await openSearch(page, `${swap(7)}&algorithm=bfs`);
  await press(page, "Run to the end");
  await expect(footnote(page)).toContainText(/Past step 3,000.*51,480 states can be reached/);
  const lit = () =>
    page.locator("hop-map").evaluate(({ scene }) => scene.marks.filter(Boolean).length.toLocaleString("en"));
  await expect.poll(lit).toBe(await counter(page, "States").textContent());
  await expectAccessible(page);
  const { at } = await pointOn(page, lowestAfter12);
  await page.mouse.move(...at);
  await expect(page.locator("hop-search-scene")).toContainText("Preview");
  const state = await shownState(page).textContent();
  await page.mouse.click(...at);
  await expect(page.locator("hop-play .made")).toHaveText("12");
  expect(await page.locator("hop-play").evaluate(({ parts }) => parts.game.state)).toBe(state);
});

test("Compare has a different map for each algorithm", async ({ page }) => {
  await openSearch(page, `${swap(5)}&picture=compare`);
  const maps = page.locator(".maps canvas[width]");
  await expect(maps).toHaveCount(8);
  await expect(maps.nth(1)).toHaveAccessibleName(/^Breadth-first\s2,7\d\d states reached$/);
  expect(new Set(await maps.evaluateAll((all) => all.map((canvas) => canvas.toDataURL()))).size).toBe(8);
  await maps.nth(2).click();
  await expect.poll(() => parametersOf(page)).toMatchObject({ algorithm: "bidirectional", picture: "graph" });
});

test("a challenge shows the player's route only once it is won", async ({ page }) => {
  await page.goto("index.html?start=*WWBB&goal=WWBB*&challenge=1&view=play&moves=2-1.1-2.3-1");
  await expect(page.locator("hop-play .made")).toHaveText("3");
  await expect(page.locator("hop-map")).toHaveCount(0);
  await page.locator("hop-play").evaluate(({ parts }) => parts.game.make("5>3"));
  await expect(map(page)).toHaveAccessibleName(/^Your route/);
  expect(await routeOf(page)).toEqual(["*WWBB", "W*WBB", "*WWBB", "WW*BB", "WWBB*"]);
  await expectAccessible(page);
  await button(page, "Undo").click();
  await expect(page.locator("hop-map")).toHaveCount(0);
});

test("the wheel scrolls the page when the map can zoom out no further, and dragging outlasts any zooming", async ({
  page,
}) => {
  await page.setViewportSize({ width: 800, height: 600 });
  await visit(page, swap(5));
  await page.locator("hop-map canvas[width]").hover();
  await map(page).focus();
  const top = await page.evaluate("scrollY");
  await page.mouse.wheel(0, 40);
  await expect.poll(() => page.evaluate("scrollY")).toBeGreaterThan(top);
  await map(page).hover();
  await page.keyboard.down("Control");
  for (let notch = 0; notch < 40; notch++) await page.mouse.wheel(0, -120);
  await page.keyboard.up("Control");
  await page.waitForTimeout(500);
  const leftOf = () => page.locator("hop-map").evaluate(({ view }) => view.x);
  const before = await leftOf();
  await map(page).dragTo(map(page), { sourcePosition: { x: 300, y: 60 }, targetPosition: { x: 260, y: 60 } });
  expect((await leftOf()) - before).toBeCloseTo(-40, 0);
});

test("if the map cannot be fetched, the answer stays and the map can be tried again", async ({
  page,
  errors,
}) => {
  const fullModule = /hopcross_wasm_bg.*\.wasm/;
  await page.route(fullModule, (route) => route.abort());
  await visit(page, "monks=10&monsters=8&boat=3");
  await expect(page.locator("hop-paths")).toContainText("The map could not be drawn.");
  await expect(status(page)).toContainText("17 crossings");
  await page.unroute(fullModule);
  await button(page, "Try again").click();
  await expect(page.locator("hop-map canvas[width]")).toBeVisible();
  errors.length = 0;
});

test.describe("on a phone", () => {
  test.use(PHONE);

  const awaitGestures = (page) =>
    expect.poll(() => map(page).evaluate((canvas) => "__zoom" in canvas)).toBe(true);

  test("a finger that is down before the gestures have loaded still scrolls the page", async ({ page }) => {
    const release = await holdBack(page, /gestures-.*\.js/);
    await visit(page, swap(5));
    await page.locator("hop-map canvas[width]").scrollIntoViewIfNeeded();
    const top = await page.evaluate("scrollY");
    const { x, y, width, height } = await map(page).boundingBox();
    const device = await page.context().newCDPSession(page);
    const touch = (type, up) =>
      device.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: [{ x: x + width / 2, y: y + height / 2 - up }],
      });
    await touch("touchStart", 0);
    release();
    await awaitGestures(page);
    for (const up of [30, 60, 90]) await touch("touchMove", up);
    await expect.poll(() => page.evaluate("scrollY")).toBeGreaterThan(top);
  });

  test("a swipe scrolls past the map, a pinch zooms it, and a tap takes a branch", async ({ page }) => {
    await visit(page, swap(5));
    await awaitGestures(page);
    await page.locator("hop-map canvas[width]").scrollIntoViewIfNeeded();
    await expectNoSidewaysScroll(page);
    const top = await page.evaluate("scrollY");
    await dragFinger(map(page), 0, -90);
    expect(await page.evaluate("scrollY")).toBeGreaterThan(top);
    const { at, text } = await pointOn(page, lowestAfter12);
    await page.touchscreen.tap(...at);
    await expect.poll(() => routeOf(page)).toContain(text);

    await map(page).scrollIntoViewIfNeeded();
    const { x, y, width, height } = await map(page).boundingBox();
    const device = await page.context().newCDPSession(page);
    for (const [part, type] of ["touchStart", "touchMove", "touchMove"].entries()) {
      const touchPoints = [-1, 1].map((side) => ({
        x: x + width / 2 + side * 30 * (part + 1),
        y: y + height / 2,
      }));
      await device.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect.poll(() => zoomOf(page)).toBeCloseTo(3, 1);
  });
});
