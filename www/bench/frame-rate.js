// What the benchmarks of drawing share: a browser with no graphics processor, the screens, and a count of frames.
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import { staticHost } from "../tests/static-host.js";

/** @import { Browser, JSHandle, Page } from "@playwright/test" */

const WATCH_MS = 3000;
export const SCREENS = {
  Phone: { viewport: { width: 390, height: 664 }, deviceScaleFactor: 3 },
  Desktop: { viewport: { width: 1366, height: 768 }, deviceScaleFactor: 1 },
  "Desktop, 2×": { viewport: { width: 1366, height: 768 }, deviceScaleFactor: 2 },
};

/** @type {(page: Page, isNew?: JSHandle<() => boolean>) => Promise<number>} only those in which `isNew` says that the picture changed */
export const framesASecond = (page, isNew) =>
  page.evaluate(
    async ({ ms, isNew = () => true }) => {
      const start = await new Promise(requestAnimationFrame);
      let frames = 0;
      while ((await new Promise(requestAnimationFrame)) - start <= ms) frames += Number(isNew());
      return Math.round((1000 * frames) / ms);
    },
    { ms: WATCH_MS, isNew },
  );

/** @param {(browser: Browser, site: string) => Promise<void>} measure the script's argument may name another build's folder */
export async function withSoftwareRendering(measure) {
  const host = await staticHost(process.argv[2] ?? fileURLToPath(new URL("../dist", import.meta.url)));
  const browser = await chromium.launch({
    executablePath: process.env.HOPCROSS_CHROMIUM,
    args: ["--disable-gpu"],
  });
  try {
    await measure(browser, host.url);
  } finally {
    await browser.close();
    host.close();
  }
}
