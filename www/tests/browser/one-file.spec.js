// hopcross.html, alone in a folder, with the network cut.
import { once } from "node:events";
import { copyFileSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import puppeteer from "puppeteer-core";
import { oneFile } from "../../build/release/one-file.js";
import { PUZZLES } from "../../src/puzzles/index.js";
import { staticHost } from "../static-host.js";
import { editor, result } from "./code-helpers.js";
import {
  button,
  checkAnswer,
  expect,
  expectAccessible,
  parametersOf,
  said,
  status,
  swap,
} from "./helpers.js";
import { ADDRESSES, test as base, RELEASE } from "./release-files.js";
import { firefoxPath } from "./setting.js";

const FILE = join(RELEASE, "hopcross.html");
const LEVEL = "start=*WWBB&goal=WWBB*&challenge";

const test = base.extend({
  /** The address of a copy, under the name that a second download gets. It must ask for nothing else. */
  async file({ folder, context }, use) {
    const path = join(folder, "hopcross (1).html");
    copyFileSync(FILE, path);
    const address = pathToFileURL(path).href;
    const asked = [];
    context.on("request", (request) => asked.push(request.url()));
    await context.setOffline(true);
    await use(address);
    expect(asked.filter((url) => !url.startsWith(address) && !/^(blob|data):/.test(url))).toEqual([]);
  },
});

async function win(scope) {
  for (const [step, cup] of [3, 5].entries()) {
    await scope.locator(`[data-target="cup-${cup}"]`).click();
    await expect(scope.locator("hop-moves li")).toHaveCount(step + 2);
  }
  await expect(scope.locator(".stars .earned")).toHaveCount(3);
}

async function downloaded(page, name) {
  const started = page.waitForEvent("download");
  await button(page, name).click();
  return readFileSync(await (await started).path());
}

test("it is small, and solves, draws and searches every puzzle in both languages", async ({ page, file }) => {
  expect(statSync(FILE).size).toBeLessThanOrEqual(2_500_000);
  await page.goto(file);
  await expect(status(page)).toContainText("11 crossings");
  expect(await page.locator("h1 img").evaluate((logo) => logo.naturalWidth)).toBeGreaterThan(0);
  await button(page, "中文").click();
  for (const { titles } of PUZZLES) {
    await button(page, titles.zh).click();
    await button(page, "解法").click();
    await expect(status(page)).toContainText("已证明");
    await expect(page.locator("hop-paths canvas")).toBeVisible();
    await button(page, "算法演示").click();
    await expect(page.locator("hop-search hop-plane canvas")).toBeVisible();
  }
  await page.goto(`${file}?${swap(12)}`);
  await expect(status(page)).toContainText("最少跳 115 次");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a game, its stars and Back work, and an answer can be checked", async ({ page, file }) => {
  await page.goto(`${file}?${LEVEL}`);
  await win(page);
  await expect.poll(() => parametersOf(page).moves).toBe("3-1.5-3");
  await page.reload();
  await expect(page.locator("hop-challenge-name .earned")).toHaveCount(3);
  await button(page, "Water jugs").click();
  await expect.poll(() => parametersOf(page).puzzle).toBe("jugs");
  await page.goBack();
  await expect(status(page)).toContainText("2 jumps");

  await page.goto(`${file}?start=*WWBB&goal=WWBB*&view=play`);
  await checkAnswer(page, "*WWBB\nWW*BB\nWWBB*");
  await expect(said(page)).toContainText("reaches the goal in 2 jumps");
});

test("it says that it has no Python, and still gives the tests, pictures and licences", async ({
  page,
  file,
}) => {
  await page.goto(`${file}?puzzle=frogs&view=code`);
  await expect(result(page)).toContainText(/no code can run here.*Check my answer.*-- python3 frogs\.py/s);
  await editor(page).press("ControlOrMeta+Enter");
  await expect(page.locator(".coding :is(.actions, .download)")).toHaveCount(0);
  expect(
    Object.keys(unzipSync(await downloaded(page, "Download tests for a school judge"))).length,
  ).toBeGreaterThan(10);
  await expect(page.locator("footer")).toContainText("need the full site");
  await expectAccessible(page);

  await button(page, "Water jugs").click();
  await expect(result(page)).toContainText(/no code can run here.*judge jugs/s);
  await button(result(page), "Check my answer").click();
  await page.getByLabel("Input format").selectOption("json");
  await expect(page.locator(".input-box textarea")).toHaveValue(/"kind":"jugs"/);

  await page.locator("footer summary").click();
  await expect(page.locator("footer pre")).toContainText(/^MIT License.*lit-html.*num-bigint/s);
  await button(page, "Share").click();
  await button(page, "Embed").click();
  await button(page, "Files").click();
  await expect(button(page, "Download: This figure as GIF")).toBeEnabled();
  expect((await downloaded(page, "Download: This figure as GIF")).toString("latin1", 0, 3)).toBe("GIF");
});

test("it shares no link into the user's folders", async ({ page, file }) => {
  writeFileSync(new URL(file), await oneFile({ site: "", repository: "" }));
  await page.goto(`${file}?${LEVEL}`);
  await win(page);
  await expect(button(page, "Next level")).toBeVisible();
  await expect(button(page, "Challenge a friend")).toHaveCount(0);
  await expect(page.getByRole("link")).toHaveCount(0);
  const dialog = page.getByRole("dialog");
  await button(page, "Share").click();
  await expect(dialog).toContainText("no link that others can open");
  await expect(dialog.locator("textarea")).toHaveCount(0);
  await button(dialog, "Embed").click();
  await expect(dialog).toContainText(/this page is a single file.*hopcross-site\.zip/);
  await expect(status(dialog.locator("hop-cross"))).toHaveText("Challenge");
  await expect(dialog.getByRole("link")).toHaveCount(0);
  await expect(dialog.locator("textarea")).toHaveCount(0);
});

test("where the build knows the site, its links and snippets lead there", async ({ page, file }) => {
  const { site, repository } = ADDRESSES;
  writeFileSync(new URL(file), await oneFile(ADDRESSES));
  await page.goto(`${file}?puzzle=tiles&view=code`);
  await expect(result(page).getByRole("link")).toHaveCount(2);
  const links = await page.getByRole("link").evaluateAll((all) => all.map(({ href }) => href));
  expect(links).toEqual([
    expect.stringContaining(`${site}?puzzle=tiles&`),
    `${repository}releases/latest`,
    `${site}post.html`,
    `${site}post-frogs.html`,
    `${site}post-hanoi.html`,
    `${repository}releases/latest`,
    repository,
    site,
  ]);
  await button(page, "Share").click();
  const texts = () => page.locator("dialog textarea").evaluateAll((all) => all.map(({ value }) => value));
  const toSite = expect.stringContaining(site);
  await expect.poll(texts).toEqual([toSite, toSite]);
  await button(page, "Embed").click();
  await expect.poll(texts).toEqual([toSite, toSite, toSite]);
  expect(`${await texts()}`).not.toContain("file:");
});

test("it works where an app gives an attachment an address of its own", async ({ page }) => {
  await page.goto("embed.html");
  const address = await page.evaluate(
    (html) => URL.createObjectURL(new Blob([html], { type: "text/html" })),
    readFileSync(FILE, "utf8"),
  );
  const attachment = await page.context().newPage();
  const errors = [];
  attachment.on("pageerror", (error) => errors.push(error));
  await attachment.goto(`${address}#${LEVEL}`);
  await win(attachment);
  await expect.poll(() => attachment.url()).toContain("moves=3-1.5-3");
  await attachment.reload();
  await expect(attachment.locator("hop-moves li")).toHaveCount(3);
  await button(attachment, "Share").click();
  await button(attachment, "Embed").click();
  await expect(status(attachment.locator("hop-cross"))).toHaveText("Challenge");
  expect(errors).toEqual([]);
});

test("on a web server it shares its own address, unless that has a query of the host's", async ({
  page,
  folder,
}) => {
  writeFileSync(join(folder, "index.html"), await oneFile(ADDRESSES));
  const host = await staticHost(folder);
  const attachment = `${host.url}?id=42&token=a%20b`;
  try {
    for (const [opened, kept, shared] of [
      [`${host.url}?puzzle=jugs`, `${host.url}?`, host.url],
      [`${attachment}&puzzle=jugs`, `${attachment}#`, ADDRESSES.site],
    ]) {
      await page.goto(opened);
      await expect(status(page)).toContainText("proven");
      await button(page, "Frogs in cups").click();
      await expect.poll(() => page.url()).toContain(`${kept}puzzle=frogs`);
      await page.reload();
      await expect(status(page)).toContainText("10 jumps");
      await button(page, "Share").click();
      expect(await page.locator("dialog textarea").first().inputValue()).toContain(`${shared}?puzzle=frogs`);
    }
  } finally {
    host.close();
  }
});

test("it works in a sandboxed preview, which has no storage", async ({ page }) => {
  await page.setContent('<iframe sandbox="allow-scripts" width="1200" height="700"></iframe>');
  await page
    .locator("iframe")
    .evaluate((frame, srcdoc) => Object.assign(frame, { srcdoc }), readFileSync(FILE, "utf8"));
  const preview = page.frameLocator("iframe");
  await expect(status(preview)).toContainText("11 crossings");
  await button(preview, "Frogs in cups").click();
  await expect(status(preview)).toContainText("10 jumps");
});

test.describe("with no scripts", () => {
  test.use({ javaScriptEnabled: false });

  test("it says to open it in a browser", async ({ page, file }) => {
    await page.goto(file);
    await expect(page.getByText("save the file and open it")).toBeVisible();
  });
});

test("it works in Firefox", async ({ file }) => {
  test.skip(!firefoxPath() && !process.env.CI, "Firefox is not installed");
  // Firefox's only way out is a proxy that hangs up.
  const deadEnd = createServer((socket) => socket.destroy());
  await once(deadEnd.listen(0, "127.0.0.1"), "listening");
  const proxy = ["http", "ssl"].flatMap((name) => [
    [`network.proxy.${name}`, "127.0.0.1"],
    [`network.proxy.${name}_port`, deadEnd.address().port],
  ]);
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: firefoxPath(),
    timeout: 90_000,
    extraPrefsFirefox: {
      ...Object.fromEntries(proxy),
      "network.proxy.type": 1,
      // As users have it; Puppeteer relaxes it.
      "security.fileuri.strict_origin_policy": true,
    },
  });
  try {
    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error));
    await page.setViewport({ width: 1280, height: 720 });
    const read = (selector) => page.$eval(selector, ({ textContent }) => textContent).catch(() => "");

    await page.goto(`${file}?${swap(12)}`);
    await expect.poll(() => read("[role=status]")).toContain("115 jumps");
    await page.goto(`${file}?${LEVEL}&lang=zh`);
    for (const [step, cup] of [3, 5].entries()) {
      await page.locator(`[data-target="cup-${cup}"]`).click();
      await expect.poll(() => page.$$eval("hop-moves li", (all) => all.length)).toBe(step + 2);
    }
    await expect.poll(() => read(".coach")).toContain("这就是最少的步数");
    await expect.poll(() => page.evaluate(() => location.search)).toContain("moves=3-1.5-3");
    await expect.poll(() => page.evaluate(() => localStorage["hopcross.stars"])).toContain("frogs");
    await page.goto(`${file}?view=search&algorithm=bfs&step=5`);
    await page.waitForSelector("hop-search hop-plane canvas");
    await page.goto(`${file}?view=code&lang=zh`);
    await expect.poll(() => read(".result")).toContain("单文件版");
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
    deadEnd.close();
  }
});
