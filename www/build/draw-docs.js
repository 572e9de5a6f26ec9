// Takes the tour's steps in the built site, and saves the pictures of the tour and the READMEs.
//
//   node build/draw-docs.js
import { chromium, expect } from "@playwright/test";
import { CHROMIUM_FLAGS, chromiumPath } from "../tests/browser/setting.js";
import { documented } from "../tests/documented.js";
import { staticHost } from "../tests/static-host.js";

/** @import { Page } from "@playwright/test" */

const ENDINGS = { en: "", zh: ".zh-CN" };
const TESTING_MS = 200_000;

/** @type {Record<string, { query: string, height: number, act: (page: Page, tour: string) => Promise<void> }>} */
const PICTURES = {
  page: {
    query: "start=WWWWWWW*BBBBBBB&goal=BBBBBBB*WWWWWWW&solution=9001&step=17",
    height: 880,
    act: (page) => page.locator("hop-map canvas").first().waitFor(),
  },
  embed: {
    query: "start=WW*BB&goal=BB*WW&step=2",
    height: 760,
    async act(page) {
      await page.locator("button.share").click();
      await page.getByRole("button", { name: /^(Embed|嵌入)$/ }).press("Enter");
      await page.locator("hop-plate canvas").first().waitFor();
    },
  },
  slow: {
    query: "puzzle=frogs&view=code",
    height: 800,
    async act(page) {
      await page.locator(".files select").selectOption({ index: 1 });
      await page.locator(".actions .primary").press("Enter");
      await expect(page.locator("hop-growth-plot")).toBeVisible({ timeout: TESTING_MS });
      await expect(page.locator(".actions .stop")).toHaveCount(0, { timeout: TESTING_MS });
    },
  },
  graph: {
    query: "puzzle=custom",
    height: 800,
    async act(page, tour) {
      await page.locator("#edges").fill(documented(tour, "text")[0]);
      await expect(page).toHaveURL(/goal=(School|%E5%AD%A6%E6%A0%A1)/);
      await page.locator("#edges").blur();
    },
  },
};

const host = await staticHost("dist");
const browser = await chromium.launch({ executablePath: chromiumPath(), args: CHROMIUM_FLAGS });
for (const [language, ending] of Object.entries(ENDINGS)) {
  for (const [name, { query, height, act }] of Object.entries(PICTURES)) {
    const viewport = { width: 1280, height };
    const page = await browser.newPage({
      viewport,
      deviceScaleFactor: 1.5,
      reducedMotion: "reduce",
      serviceWorkers: "block",
    });
    // At the docs' own address, so that the snippets are not those of a local server.
    await page.context().route("https://example.org/**", async (route) => {
      const url = route.request().url().replace("https://example.org/hopcross/", host.url);
      await route.fulfill({ response: await route.fetch({ url }) });
    });
    await page.goto(`https://example.org/hopcross/?${query}&lang=${language}`);
    await act(page, `docs/tour${ending}.md`);
    await page.waitForTimeout(2000);
    await page.screenshot({ path: `../docs/pictures/${name}${ending}.png` });
    await page.close();
  }
}
await browser.close();
host.close();
