// A second build is deployed while a post that holds the first is open, and cached.
import { execFile } from "node:child_process";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { promisify } from "node:util";
import { buildOf, test } from "./builds.js";
import { button, expect, publish, status, swap, widgetScript } from "./helpers.js";

async function openPost(page, host) {
  const tag = '<div style="height:3000px"></div><hop-cross puzzle="frogs"></hop-cross>';
  await page.goto(await publish(tag + widgetScript(host.url)));
  await expect.poll(() => host.requests.some((name) => name.startsWith("assets/view-"))).toBe(true);
  await page.waitForLoadState("networkidle");
  return page.locator("hop-cross");
}

const set = (widget, query) =>
  widget.evaluate((element, query) => {
    for (const [name, value] of new URLSearchParams(query)) element.setAttribute(name, value);
  }, query);

/** As the workflow does it. */
async function deploy(host, build, name) {
  const folder = test.info().outputPath(name);
  cpSync(build, folder, { recursive: true });
  await promisify(execFile)(process.execPath, ["build/keep-earlier-files.js", host.url.slice(0, -1), folder]);
  host.folder = folder;
}

test("with the earlier files kept, the old page can still do everything", async ({
  page,
  host,
  secondBuild,
}) => {
  const widget = await openPost(page, host);
  await deploy(host, secondBuild, "second");
  await deploy(host, secondBuild, "third");
  expect(readdirSync(`${host.folder}/assets`)).toEqual(expect.arrayContaining(readdirSync("dist/assets")));
  await widget.scrollIntoViewIfNeeded();
  await set(widget, swap(11));
  await expect(status(widget)).toContainText("98 jumps");
  await set(widget, "puzzle=jugs&start=&goal=&view=search&lang=zh");
  await expect(widget.locator("hop-search hop-plane canvas")).toBeVisible();
  expect(await buildOf(page)).toBe("first");
});

test("a file is kept for thirty days", async ({ host, secondBuild }) => {
  await deploy(host, secondBuild, "second");
  const list = `${host.folder}/earlier-files.json`;
  const [recent, old] = Object.keys(JSON.parse(readFileSync(list)).replaced);
  const daysAgo = (days) => new Date(Date.now() - days * 86_400_000);
  const replaced = { [recent]: daysAgo(29), [old]: daysAgo(31), "../index.html": daysAgo(1) };
  writeFileSync(list, JSON.stringify({ version: 1, replaced }));
  await deploy(host, secondBuild, "third");
  const own = readdirSync(`${secondBuild}/assets`);
  expect(readdirSync(`${host.folder}/assets`).filter((name) => !own.includes(name))).toEqual([recent]);
});

test("with them gone, a widget below the fold still works, and a reload mends the rest", async ({
  page,
  host,
  secondBuild,
  errors,
}) => {
  const widget = await openPost(page, host);
  host.folder = secondBuild;
  for (const open of [() => {}, () => page.reload()]) {
    await open();
    await widget.scrollIntoViewIfNeeded();
    await expect(status(widget)).toContainText("10 jumps");
    await expect(widget.locator("hop-paths canvas")).toBeVisible();
    await button(widget, "Play").click();
    await expect(button(widget, /^Cup 3:/)).toBeVisible();
  }
  expect([errors, await buildOf(page)]).toEqual([[], "first"]);

  const refreshed = page.waitForResponse(/hopcross\.js/);
  await set(widget, swap(11));
  await expect(widget.getByRole("alert")).toContainText("Reloading the page may help");
  await (await refreshed).finished();
  await page.reload();
  await widget.scrollIntoViewIfNeeded();
  await set(widget, swap(11));
  await expect(status(widget)).toContainText("98 jumps");
  expect(await buildOf(page)).toBe("second");
  errors.splice(0, errors.length, ...errors.filter((error) => !error.includes("404")));
});
