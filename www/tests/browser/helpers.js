import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test as base, expect } from "@playwright/test";
import { BLOG, SITE } from "./setting.js";

export { expect };

/** Any console error or uncaught exception fails the test, unless the test takes it out of `errors`. */
export const test = base.extend({
  errors: [
    async ({ page }, use) => {
      const errors = [];
      page.on("pageerror", (error) => errors.push(error.stack));
      page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

export const status = (scope) => scope.getByRole("status");
export const button = (scope, name) => scope.getByRole("button", { name, exact: typeof name === "string" });
/** A part of the scene that Play lets one tap. */
export const spot = (page, id) => page.locator(`[data-target="${id}"]`);
export const parametersOf = (page) => Object.fromEntries(new URL(page.url()).searchParams);
/** A panel hears of a new size in one frame and draws in the next, so the picture is read in the third. */
export const pixelsOf = (canvas) =>
  canvas.evaluate(async (element) => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    return element.toDataURL();
  });

/** The query for the puzzle in which `each` white frogs change places with as many black ones. */
export const swap = (each) =>
  `start=${"W".repeat(each)}*${"B".repeat(each)}&goal=${"B".repeat(each)}*${"W".repeat(each)}`;

/** Opens the page and waits for the solver's first word. */
export async function visit(page, query = "") {
  await page.goto(`index.html?${query}`);
  await expect(status(page)).not.toHaveText(/Solving|正在求解/);
}

/** Puts a post on the blog's origin and gives its address. */
export async function publish(body, headers = {}) {
  const html = `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><title>Post</title><body>${body}`;
  const response = await fetch(BLOG, { method: "POST", body: JSON.stringify({ html, headers }) });
  return BLOG + (await response.text());
}

export const widgetScript = (site = SITE) => `<script type="module" src="${site}hopcross.js"></script>`;

const axe = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** WCAG 2.2 AA, by axe-core. */
export async function expectAccessible(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe);
  const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  const { violations } = await page.evaluate(
    (runOnly) => window.axe.run({ runOnly, resultTypes: ["violations"] }),
    runOnly,
  );
  expect(
    violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`)),
  ).toEqual([]);
}

export async function expectNoSidewaysScroll(page) {
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
    page.viewportSize().width,
  );
}

/** Keeps requests waiting, and gives the function that lets them go. */
export async function holdBack(page, pattern) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(pattern, (route) => released.then(() => route.continue()));
  return release;
}

/** Runs in a page: every message to a worker then waits `window.workerDelayMs`, and keeps its order. */
export function delayWorkers(ms) {
  window.workerDelayMs = ms;
  const { postMessage } = Worker.prototype;
  let queue = Promise.resolve();
  Worker.prototype.postMessage = function (...args) {
    const due = new Promise((resolve) => setTimeout(resolve, window.workerDelayMs));
    queue = queue.then(() => due).then(() => postMessage.apply(this, args));
  };
}

export const setWorkerDelay = (page, ms) =>
  page.evaluate((workerDelayMs) => void Object.assign(window, { workerDelayMs }), ms);

/** Makes the worker's clock leap, so that each slice does the least work, however fast the machine. */
export const shortenSlices = (page) =>
  page
    .workers()
    .at(-1)
    .evaluate(() => {
      let now = performance.now();
      performance.now = () => (now += 1000);
    });

export const coach = (page) => page.locator(".coach p");

/** Opens the form, where it is folded into its summary. */
export async function openForm(page) {
  await page
    .locator("button.summary")
    .or(page.locator("hop-form"))
    .filter({ visible: true })
    .first()
    .waitFor();
  if (!(await page.locator("hop-form").isVisible())) await page.locator("button.summary").click();
}

/** Drags a finger from the middle of an element. */
export async function dragFinger(element, right, down) {
  const device = await element.page().context().newCDPSession(element.page());
  const { x, y, width, height } = await element.boundingBox();
  for (const [part, type] of ["touchStart", "touchMove", "touchMove", "touchMove"].entries()) {
    const touchPoints = [{ x: x + width / 2 + (right * part) / 3, y: y + height / 2 + (down * part) / 3 }];
    await device.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  // It rests before it lifts. After a fling, Chrome takes the next tap as "stop" and sends no click.
  await element.page().waitForTimeout(150);
  await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

/** Goes to the Code view's Answer, in either language, and types into it. */
export async function fillAnswer(page, text) {
  await page.locator(".bar .choices button").last().press("Enter");
  await page.locator(".files .choices button", { hasText: /Answer|答案/ }).press("Enter");
  await page.locator(".pasted-text").fill(text);
}

export async function checkAnswer(page, text) {
  await fillAnswer(page, text);
  await page.locator(".actions .primary").press("Enter");
}

/** The verdict on an answer. */
export const said = (page) => page.locator(".result .said");

/** Runs in a page: leaves no room in its storage, or makes room again. */
export function fillStorage(isFull = true) {
  localStorage.removeItem("filler");
  let filler = "";
  for (let size = 1 << 23; isFull && size >= 1; size /= 2) {
    try {
      localStorage.setItem("filler", filler + "x".repeat(size));
      filler += "x".repeat(size);
    } catch {}
  }
}
