// A second build is deployed while a post that holds the first is open, and cached.
import { execFile } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { promisify } from "node:util";
import serve from "serve-handler";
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

test("a host that stumbles, or answers with its front page, stops no deploy", async ({
  host,
  secondBuild,
}) => {
  const [lost] = readdirSync("dist/assets").filter((name) => name.endsWith(".wasm"));
  host.intercept = (name, response) => {
    const isFirstTry = host.requests.filter((asked) => asked === name).length === 1;
    if (name.endsWith(lost) || (name === "index.html" && isFirstTry)) return response.writeHead(503).end();
    return !existsSync(`dist/${name}`) && response.writeHead(200, { "Content-Type": "text/html" }).end("<p>");
  };
  await deploy(host, secondBuild, "second");
  const { replaced } = JSON.parse(readFileSync(`${host.folder}/earlier-files.json`));
  const expected = readdirSync("dist/assets").filter((name) => name !== lost && name !== "core.d.ts");
  expect(Object.keys(replaced).sort()).toEqual(expected.sort());
});

test("npx serve keeps the query of embed.html, and opens the page at its root", async ({ page }) => {
  const config = { ...JSON.parse(readFileSync("dist/serve.json")), public: "dist" };
  const server = createServer((request, response) => serve(request, response, config));
  await once(server.listen(0, "127.0.0.1"), "listening");
  for (const path of ["embed.html", "index.html", ""]) {
    await page.goto(`http://127.0.0.1:${server.address().port}/${path}?puzzle=frogs`);
    await expect(status(page)).toContainText("10 jumps");
  }
  await page.close();
  server.close().closeAllConnections();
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
