// How smoothly the scenes move, drawn with no graphics processor.
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import { PUZZLES } from "../src/puzzles/index.js";
import { staticHost } from "../tests/static-host.js";
import { heading, row } from "./table.js";

/** @import { Page } from "@playwright/test" */

const WATCH_MS = 3000;
const SCREENS = {
  Phone: { viewport: { width: 390, height: 664 }, deviceScaleFactor: 3 },
  Desktop: { viewport: { width: 1366, height: 768 }, deviceScaleFactor: 1 },
  "Desktop, 2×": { viewport: { width: 1366, height: 768 }, deviceScaleFactor: 2 },
};
const [white, black, colours] = ["W".repeat(31), "B".repeat(31), "WBRGYP".repeat(10)];
const SCENES = {
  "63 cups, swap": `start=${white}*${black}&goal=${black}*${white}`,
  "63 cups, six colours": `start=WB${colours}*&goal=*${[...colours].reverse().join("")}BW`,
  "River, 30 and 20": "monks=30&monsters=20&boat=3",
  ...Object.fromEntries(PUZZLES.map(({ name, titles }) => [titles.en, `puzzle=${name}`])),
};

/** @type {(page: Page) => Promise<number>} */
const framesASecond = (page) =>
  page.evaluate(async (ms) => {
    const start = await new Promise(requestAnimationFrame);
    let frames = 0;
    while ((await new Promise(requestAnimationFrame)) - start <= ms) frames += 1;
    return (1000 * frames) / ms;
  }, WATCH_MS);

const host = await staticHost(process.argv[2] ?? fileURLToPath(new URL("../dist", import.meta.url)));
const browser = await chromium.launch({
  executablePath: process.env.HOPCROSS_CHROMIUM,
  args: ["--disable-gpu"],
});
try {
  heading("Frames a second", ["Scene", ...Object.keys(SCREENS)]);
  for (const [title, query] of Object.entries({ "An empty page": "", ...SCENES })) {
    const rates = [];
    for (const screen of Object.values(SCREENS)) {
      const page = await browser.newPage({ ...screen, serviceWorkers: "block" });
      if (query) {
        await page.goto(`${host.url}?${query}`);
        await page.getByRole("button", { name: "Pause" }).waitFor();
        await page.locator("hop-player").scrollIntoViewIfNeeded();
      }
      rates.push(Math.round(await framesASecond(page)));
      if (query && !(await page.getByRole("button", { name: "Pause" }).isVisible()))
        throw new Error(`${title} stopped moving while it was measured`);
      await page.close();
    }
    row([title, ...rates]);
  }
} finally {
  await browser.close();
  host.close();
}
