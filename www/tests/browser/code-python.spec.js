// When Python is downloaded and run, and when it must not be.
import { cpSync, readdirSync, readFileSync, statSync } from "node:fs";
import { documented } from "../documented.js";
import { test } from "./builds.js";
import { editor, inputBox, openCode, paste, press, result, run, stop } from "./code-helpers.js";
import { button, expect, publish, status, widgetScript } from "./helpers.js";

const pythonRequests = (host) => host.requests.filter((name) => name.startsWith("python/"));

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("Python comes only on request, is the stated size, and then needs no network", async ({
    page,
    host,
    errors,
  }) => {
    await openCode(page, "puzzle=frogs&code=print(1)&run=1", host.url);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await expect(editor(page)).toContainText("deque");
    await expect(page.getByRole("alert")).toContainText("“code” is not understood");
    expect(pythonRequests(host)).toEqual([]);
    const notice = await page.locator(".download").textContent();

    host.isDown = true;
    await run(page, "Run once");
    await expect(page.locator(".sheet .problem")).toContainText("could not be downloaded");
    errors.length = 0;
    host.isDown = false;
    await run(page, "Run once");
    await expect(result(page).locator(".verdict.good")).toBeVisible();
    const bytes = pythonRequests(host).reduce((sum, name) => sum + statSync(`dist/${name}`).size, 0);
    expect(notice).toContain(`${(bytes / 1e6).toFixed(1)} MB) and keeps it for offline use`);

    host.isDown = true;
    await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
    await page.reload();
    await run(page, "Run once");
    await expect(result(page).locator(".verdict.good")).toBeVisible();
    await expect(page.locator(".download")).toHaveCount(0);
  });
});

test("Python's folder has its licences", () => {
  const text = readFileSync("dist/python/licences.txt", "utf8");
  expect(text).toMatch(/^This folder holds Pyodide [\d.]+, which is CPython [\d.]+ /);
  expect(text).toMatch(/Mozilla Public License.*PYTHON SOFTWARE FOUNDATION LICENSE.*stackframe/s);
});

const POLICY = documented("docs/embedding.md", "csp")[1].replaceAll("\n", " ");

for (const [lacking, says] of [
  ["nothing", /right answer/],
  [/ 'sha256-.*?'/, /Content Security Policy/],
  [/ blob:(?=;)/, /Content Security Policy/],
]) {
  test(`under the documented policy for the page, less ${lacking}`, async ({ page, host, errors }) => {
    host.headers = { "Content-Security-Policy": POLICY.replace(lacking, "") };
    await openCode(page, "puzzle=frogs", host.url);
    await run(page, "Run once");
    await expect(page.locator(".sheet .problem, .verdict")).toContainText(says);
    errors.splice(0, Infinity, ...errors.filter((error) => !error.includes("Content Security Policy")));
  });
}

test("where there can be no offline use, none is promised", async ({ page }) => {
  // As on a plain http:// site.
  await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  await openCode(page);
  await expect(page.locator(".download")).toHaveText(/MB\)\. Your code/);
});

for (const [width, mode] of [
  [360, "Program"],
  [1024, "Program"],
  [360, "Heuristic"],
  [1024, "Heuristic"],
]) {
  test(`the notice of the download moves no button: ${mode} at ${width} px`, async ({ page }) => {
    await page.setViewportSize({ width, height: 730 });
    // The notice waits for the store, which may be slow.
    await page.addInitScript(() => {
      const held = new Promise((resolve) => (window.release = resolve));
      const open = caches.open.bind(caches);
      caches.open = (name) => held.then(() => open(name));
    });
    await openCode(page);
    await button(page, mode).click();
    await expect(status(page)).toContainText("proven");
    // The box takes its height from its input, which comes from the worker.
    if (mode === "Program") await expect(inputBox(page)).toHaveValue(/\n/);
    const place = () => page.locator(".actions").boundingBox();
    const before = await place();
    await expect(page.locator(".download")).toHaveCount(0);
    await page.evaluate(() => window.release());
    await expect(page.locator(".download")).toBeVisible();
    expect(await place()).toEqual(before);
  });
}

test("a download shows its progress, and can be stopped and begun again", async ({ page }) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route("**/pyodide.asm.wasm", (route) => held.then(() => route.continue()).catch(() => {}));
  await openCode(page);
  await page.locator(".actions .primary").dblclick();
  await expect(page.locator(".status")).toContainText(/[1-9]\.\d of \d+\.\d MB/);
  await stop(page).press("Enter");
  await expect(page.locator(".download")).toBeVisible();
  release();
  await press(page, "Run once");
  await expect(result(page).locator(".verdict.good")).toBeVisible({ timeout: 60_000 });
});

test("a copy of the site without Python's folder says so, and loses nothing", async ({
  page,
  host,
  errors,
}) => {
  host.folder = test.info().outputPath("site");
  cpSync("dist", host.folder, { recursive: true, filter: (path) => !/dist.python$/.test(path) });
  await openCode(page, "puzzle=frogs", host.url);
  await paste(page, "print(10)");
  await run(page);
  await expect(page.getByRole("alert")).toContainText(/folder python\/[\d.]+\/ is missing/);
  await expect(editor(page)).toHaveText("print(10)");
  await expect(status(page)).toContainText("10 jumps");
  expect(errors.splice(0)).toEqual([expect.stringContaining("404")]);
});

test("neither the first answer nor a widget fetches the Code view", async ({ page, host }) => {
  await page.goto(host.url);
  await expect(button(page, "Code")).toBeVisible();
  await expect(page.locator("hop-paths canvas")).toBeVisible();
  const blog = await publish(
    `<hop-cross view="code" views="solutions code"></hop-cross>${widgetScript(host.url)}`,
  );
  for (const url of [blog, `${host.url}embed.html?view=code`]) {
    await page.goto(url);
    await expect(status(page)).toContainText("11 crossings");
    await expect(page.locator("hop-player")).toBeVisible();
    await expect(button(page, "Code")).toHaveCount(0);
  }
  expect(readdirSync("dist/assets").filter((name) => name.startsWith("code-"))).toHaveLength(1);
  expect(host.requests.filter((name) => /python|assets\/code-/.test(name))).toEqual([]);
});
