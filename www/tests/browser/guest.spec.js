// The widget as a guest on someone else's page.
import { documented } from "../documented.js";
import { button, expect, publish, status, test, widgetScript } from "./helpers.js";
import { BARE_SITE, BLOG, SITE, UNTYPED_SITE } from "./setting.js";

const TAG = "<hop-cross></hop-cross>";
const HARD = `<hop-cross start="${"W".repeat(25)}*${"B".repeat(25)}" goal="${"B".repeat(25)}*${"W".repeat(25)}"></hop-cross>`;
const ORIGIN = new URL(SITE).origin;

const countFrames = (page) =>
  page.addInitScript(() => {
    window.frames_ = 0;
    const { clearRect } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.clearRect = function (...box) {
      window.frames_++;
      clearRect.apply(this, box);
    };
  });

async function framesDrawnIn(page, ms) {
  const before = await page.evaluate(() => window.frames_);
  await page.waitForTimeout(ms);
  return (await page.evaluate(() => window.frames_)) - before;
}

/** All that decides how the widget looks. Unlike two screenshots, two of these say where they differ. */
const appearance = (page) =>
  page.locator("hop-frame").evaluate((frame) =>
    [frame, ...frame.querySelectorAll("*")].map((element) => {
      const style = getComputedStyle(element);
      return {
        tag: element.localName,
        box: element.getBoundingClientRect().toJSON(),
        pixels: element.toDataURL?.(),
        ...Object.fromEntries(
          [...style]
            .filter((name) => !name.startsWith("--"))
            .map((name) => [name, style.getPropertyValue(name)]),
        ),
      };
    }),
  );

test("hostile CSS does not change how it looks, and its own does not leak", async ({ page, context }) => {
  const open = async (tab, css) => {
    const style = `#box { position: fixed; top: 0; left: 0; width: 680px; padding: 0 !important } ${css}`;
    const body = `<div id="box">${TAG}</div><p class="card soft">Text</p>`;
    await tab.goto(await publish(`<style>${style}</style>${body}${widgetScript()}`));
    await expect(tab.locator("hop-paths canvas")).toBeVisible();
  };
  await open(page, "");
  expect(await page.locator("body > p").evaluate((text) => getComputedStyle(text).borderTopWidth)).toBe(
    "0px",
  );
  expect(await page.evaluate(() => document.adoptedStyleSheets.length + document.styleSheets.length)).toBe(1);
  const hostile = await context.newPage();
  await open(
    hostile,
    `html { font-size: 62.5% }
    * { font: italic 40px/3 cursive !important; color: red !important; letter-spacing: 9px !important; text-align: right !important;
        text-transform: uppercase !important; direction: rtl; white-space: pre !important; --ink: red; --card: blue; --natural-height: 9px }
    button, canvas, input, a, p { display: none !important }`,
  );
  // Either may still be drawing.
  await expect(async () => expect(await appearance(hostile)).toEqual(await appearance(page))).toPass({
    timeout: 20_000,
  });
});

test("it leaves the host's address, keys, scrolling, storage and layout alone, and calls nobody else", async ({
  page,
}) => {
  const requested = new Set();
  page.on("request", (request) => requested.add(new URL(request.url()).origin));
  await page.addInitScript(() => {
    window.shift = 0;
    new PerformanceObserver((list) => {
      const isHosts = ({ node }) => node?.getRootNode() === document;
      for (const entry of list.getEntries()) if (entry.sources.some(isHosts)) window.shift += entry.value;
    }).observe({ type: "layout-shift", buffered: true });
  });
  const address = await publish(
    `<hop-cross autoplay style="display:block;height:480px"></hop-cross><p style="height:3000px">After</p>${widgetScript()}`,
  );
  await page.goto(address);
  await expect(page.locator(".counter")).toHaveText("2 / 11");
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await page.locator("hop-paths canvas").hover();
  await page.mouse.wheel(0, 50);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(50);
  await page.keyboard.press("ArrowDown");
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
  await button(page, "Play").click();
  await button(page, "Hint").click();
  expect(page.url()).toBe(address);
  const traces = await page.evaluate(() => [
    localStorage.length,
    sessionStorage.length,
    document.cookie,
    window.shift,
  ]);
  expect(traces).toEqual([0, 0, "", 0]);
  expect([...requested].sort()).toEqual([ORIGIN, new URL(BLOG).origin].sort());
});

test("nothing is solved before it is seen, and nothing is drawn when idle or off screen", async ({
  page,
}) => {
  await countFrames(page);
  await page.goto(
    await publish(`<div style="height:3000px"></div><hop-cross autoplay></hop-cross>${widgetScript()}`),
  );
  expect(await framesDrawnIn(page, 500)).toBe(0);
  expect(page.workers()).toEqual([]);

  await page.locator("hop-cross").scrollIntoViewIfNeeded();
  await expect(page.locator(".counter")).toHaveText("1 / 11");
  expect(await framesDrawnIn(page, 500)).toBeGreaterThan(0);
  await page.evaluate(() => scrollTo(0, 0));
  await expect.poll(() => framesDrawnIn(page, 500)).toBe(0);
  await expect(button(page, "Pause")).toHaveCount(1);
  await button(page, "Pause").click();
  await expect.poll(() => framesDrawnIn(page, 500)).toBe(0);
});

test("twenty share one worker and their downloads, a hard one starves none, and the last ends the worker", async ({
  page,
}) => {
  const wasm = [];
  page.context().on("request", (request) => request.url().endsWith(".wasm") && wasm.push(request));
  await page.setViewportSize({ width: 1800, height: 2000 });
  const twice = widgetScript() + widgetScript().replace(".js", ".js?again") + widgetScript(UNTYPED_SITE);
  await page.goto(
    await publish(
      `<div style="display:grid;grid-template-columns:repeat(5,1fr)">${HARD}${TAG.repeat(19)}</div>${twice}`,
    ),
  );
  await expect(status(page).filter({ hasText: "11 crossings" })).toHaveCount(19);
  await expect(status(page).first()).toContainText("searching for a proof");
  const modules = wasm.map((request) => request.url().match(/assets\/([a-z]+)/)[1]);
  expect([modules.sort(), page.workers().length]).toEqual([["frogs", "hopcross", "river"], 1]);

  const [worker] = page.workers();
  await worker.evaluate(() => addEventListener("message", () => (self.messages = (self.messages ?? 0) + 1)));
  const messagesIn = async (ms) => {
    await worker.evaluate(() => (self.messages = 0));
    await page.waitForTimeout(ms);
    return worker.evaluate(() => self.messages).catch(() => 0);
  };
  await page
    .locator("hop-cross")
    .first()
    .evaluate((element) => element.remove());
  await expect.poll(() => messagesIn(300).catch(() => 0), { timeout: 4000 }).toBe(0);
  await page.evaluate(() => document.querySelector("div").remove());
  await expect.poll(() => page.workers().length).toBe(0);
});

test("it works with the wasm served as application/octet-stream", async ({ page }) => {
  const response = page.waitForResponse(/\.wasm$/);
  await page.goto(await publish(TAG + widgetScript(UNTYPED_SITE)));
  expect((await response).headers()["content-type"]).toBe("application/octet-stream");
  await expect(status(page)).toContainText("11 crossings");
});

test.describe("under a Content Security Policy", () => {
  const policy = documented("docs/embedding.md", "csp")[0]
    .replaceAll("https://example.org", ORIGIN)
    .replaceAll("\n", " ");
  const open = async (page, allowed) => {
    const tag = '<hop-cross views="solutions play search"></hop-cross>';
    await page.goto(
      await publish(tag + widgetScript(), { "Content-Security-Policy": `default-src 'none'; ${allowed}` }),
    );
  };

  test("the documented one is enough for every view", async ({ page }) => {
    await open(page, policy);
    await expect(page.locator("hop-paths canvas")).toBeVisible();
    await button(page, "Play").click();
    await button(page, /^Put a monk aboard/).click();
    await expect(button(page, /^Put a monk ashore/)).toBeVisible();
    await button(page, "Algorithms").click();
    await expect(page.locator("hop-search hop-stage canvas")).toBeVisible();
  });

  for (const needed of ["'wasm-unsafe-eval'", "blob:", `connect-src ${ORIGIN}`]) {
    test(`without ${needed.split(" ")[0]} it says so in place, with the link`, async ({ page, errors }) => {
      await open(page, policy.replace(needed, ""));
      await expect(page.getByRole("alert")).toContainText(
        needed.startsWith("connect-src") ? "could not be downloaded" : "The solver could not start",
      );
      await expect(page.getByRole("link", { name: "Open in Hopcross" })).toHaveAttribute("href", /monks=3/);
      errors.splice(0, errors.length, ...errors.filter((error) => !/Content Security Policy/.test(error)));
    });
  }
});

test.describe("embed.html", () => {
  const frame = (site, sandbox) =>
    `<iframe src="${site}embed.html?start=*WWBB&goal=WWBB*&view=play&lang=zh" width="680" height="480" ${sandbox}></iframe>`;

  for (const [name, site, sandbox] of [
    ["from a host with no CORS", BARE_SITE, ""],
    ["in a sandbox, given CORS", SITE, 'sandbox="allow-scripts"'],
  ]) {
    test(`can be played ${name}`, async ({ page }) => {
      await page.goto(await publish(frame(site, sandbox)));
      const inside = page.frameLocator("iframe");
      await button(inside, /^3 号杯/).click();
      await button(inside, /^5 号杯/).click();
      await expect(inside.locator(".coach")).toContainText("！这就是最少的步数");
      expect(await inside.locator("html").evaluate((root) => root.scrollHeight)).toBe(480);
    });
  }

  test("the documented sandbox is not passed on to the full page", async ({ page }) => {
    const iframe = documented("docs/embedding.md", "html").find((html) => html.includes("sandbox"));
    await page.goto(await publish(iframe.replace("https://example.org/hopcross/", SITE)));
    const opened = page.waitForEvent("popup");
    await page.frameLocator("iframe").getByRole("link", { name: "Open in Hopcross" }).click();
    const full = await opened;
    await button(full, "中文").click();
    expect(await full.evaluate(() => localStorage.getItem("hopcross.lang"))).toBe("zh");
  });

  test("says so when its script cannot load", async ({ page, errors }) => {
    await page.goto(await publish(frame(BARE_SITE, 'sandbox="allow-scripts"')));
    await expect(page.frameLocator("iframe").getByText("script has not loaded")).toBeVisible();
    errors.splice(0, errors.length, ...errors.filter((error) => !/CORS|ERR_FAILED/.test(error)));
  });
});
