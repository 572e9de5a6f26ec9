// A reader who writes code in two tabs, in a browser whose storage fills up.
import { expect } from "@playwright/test";
import { fillStorage } from "../helpers.js";

/** Runs in the page. */
function findLines(lines) {
  const stored = localStorage.getItem("hopcross.code") ?? "";
  const view = document.querySelector("hop-code");
  const isWarned = Boolean(view.querySelector(".sheet .problem"));
  return lines.filter((line) => stored.includes(line) || (isWarned && view.source.includes(line)));
}

export class Coder {
  /** Every line typed, in each tab. */
  #lines = [[], []];
  #isFull = false;

  static async open(reader, address) {
    const page = await reader.page.browser().newPage();
    page.on("pageerror", (error) => reader.errors.push(error.stack ?? `${error}`));
    await page.goto(address);
    await page.waitForSelector(".cm-content");
    await reader.page.bringToFront();
    return Object.assign(new Coder(), { tabs: [reader.page, page], reader });
  }

  /** In the river's program, which the first tab must have on show. */
  async act({ below }) {
    const [tab, isFull] = [below(2), !below(2)];
    const page = this.tabs[tab];
    await page.bringToFront();
    if (isFull !== this.#isFull) await page.evaluate(fillStorage, isFull);
    this.#isFull = isFull;
    if (!below(3)) await page.$eval('[aria-label="Back to the example"]', (button) => button.click());
    const line = `#${tab}-${this.#lines[tab].length};`;
    await page.focus(".cm-content");
    await page.keyboard.press("End");
    await page.keyboard.type(line);
    this.#lines[tab].push(line);
    for (const [index, lines] of this.#lines.entries()) {
      await this.tabs[index].bringToFront();
      const found = () => this.tabs[index].evaluate(findLines, lines);
      await expect.poll(found, "each line is stored, or its tab says that it is not").toEqual(lines);
    }
    await this.reader.page.bringToFront();
  }
}
