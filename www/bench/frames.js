// How smoothly the scenes move, drawn with no graphics processor.
import { PUZZLES } from "../src/puzzles/index.js";
import { framesASecond, SCREENS, withSoftwareRendering } from "./frame-rate.js";
import { heading, row } from "./table.js";

const [white, black, colours] = ["W".repeat(31), "B".repeat(31), "WBRGYP".repeat(10)];
const SCENES = {
  "63 cups, swap": `start=${white}*${black}&goal=${black}*${white}`,
  "63 cups, six colours": `start=WB${colours}*&goal=*${[...colours].reverse().join("")}BW`,
  "River, 30 and 20": "monks=30&monsters=20&boat=3",
  ...Object.fromEntries(PUZZLES.map(({ name, titles }) => [titles.en, `puzzle=${name}`])),
};

await withSoftwareRendering(async (browser, site) => {
  heading("Frames a second", ["Scene", ...Object.keys(SCREENS)]);
  for (const [title, query] of Object.entries({ "An empty page": "", ...SCENES })) {
    const rates = [];
    for (const screen of Object.values(SCREENS)) {
      const page = await browser.newPage({ ...screen, serviceWorkers: "block" });
      if (query) {
        await page.goto(`${site}?${query}`);
        await page.getByRole("button", { name: "Pause" }).waitFor();
        await page.locator("hop-player").scrollIntoViewIfNeeded();
      }
      rates.push(await framesASecond(page));
      if (query && !(await page.getByRole("button", { name: "Pause" }).isVisible()))
        throw new Error(`${title} stopped moving while it was measured`);
      await page.close();
    }
    row([title, ...rates]);
  }
});
