// A reader's hands and eyes, over Puppeteer, which drives both browsers.
import { expect } from "@playwright/test";
import { delayWorkers } from "../helpers.js";

/** Runs in the page: counts the messages that a worker has yet to answer. */
function countUnanswered() {
  window.unanswered = 0;
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (...args) {
    window.unanswered++;
    this.onmessage ??= () => window.unanswered--;
    postMessage.apply(this, args);
  };
}

/** Runs in the page: counts its entries in the history, so that Back never leaves it. */
function countEntries() {
  window.entry = 0;
  const { pushState } = history;
  history.pushState = (...args) => {
    window.entry++;
    pushState.apply(history, args);
  };
}

/** Runs in the page: all that a link should restore, in the page or in the frame that opened its link. */
function readOut(inFrame) {
  const { document, location } = inFrame ? window.frames[0] : window;
  const all = (selector, read) => [...document.querySelectorAll(selector)].map(read);
  const text = (element) => element.textContent.trim();
  // A link holds rows in capitals.
  const fields = all(".fields input", ({ name, value }) => [name, value.trim().toUpperCase()]);
  const tabs = all('header [aria-pressed="true"], .bar [aria-pressed="true"]', text);
  const [fault] = all("#fault", text);
  if (fault) return { fields, tabs, fault };
  // A solution that nobody has touched has no step in its link, and plays by itself.
  const steps = location.search.includes("step=") ? ".counter, " : "";
  return {
    fields,
    tabs,
    texts: all(`${steps}[role=status], .made, .sentence, hop-list [aria-current="true"] .number`, text),
    moves: all("hop-moves .move", text),
    menus: all("hop-app select:not(.coding *, hop-player *)", ({ value }) => value),
    // At the usual speed, the menu waits until the player is used.
    speed: document.querySelector("hop-player select")?.value ?? "1",
  };
}

export class Reader {
  /** @param {{ touch: boolean, inputMethod: boolean }} abilities of the driver */
  static async open(browser, address, abilities, random) {
    const page = await browser.newPage();
    const reader = Object.assign(new Reader(), { page, abilities, random, errors: [] });
    page.on("pageerror", (error) => reader.errors.push(error.stack ?? `${error}`));
    await page.setViewport({ width: 1100, height: 1300 });
    await page.evaluateOnNewDocument(`(${delayWorkers})(0); (${countUnanswered})(); (${countEntries})()`);
    await page.goto(address);
    await page.waitForSelector("hop-list");
    return reader;
  }

  slowWorker(workerDelayMs) {
    return this.page.evaluate((ms) => void Object.assign(window, { workerDelayMs: ms }), workerDelayMs);
  }

  has(selector, pattern) {
    return this.page.$eval(selector, (element) => element.textContent).then((text) => pattern.test(text));
  }

  /** Presses a control if it is there. The page may shift under the finger, and then it is pressed again. */
  async press(selector, index = 0) {
    const control = (await this.page.$$(selector))[index];
    const byTouch = this.abilities.touch && this.random.below(2);
    if (!control) return;
    await control.evaluate((element) => {
      window.pressed = false;
      element.addEventListener("click", () => void Object.assign(window, { pressed: true }), { once: true });
      const ignoreMiss = (event) => {
        if (event.composedPath().includes(element)) return;
        event.stopImmediatePropagation();
        event.preventDefault();
      };
      window.aim = new AbortController();
      window.addEventListener("click", ignoreMiss, { capture: true, signal: window.aim.signal });
    });
    const isDone = () => control.evaluate((element) => window.pressed || !element.isConnected);
    await expect(async () => {
      if (await isDone()) return;
      await (byTouch ? control.tap() : control.click());
      await expect.poll(isDone, { timeout: 1000, intervals: [20] }).toBe(true);
    }).toPass({ timeout: 20_000, intervals: [0] });
    await this.page.evaluate(() => window.aim.abort());
  }

  async tapTarget(id) {
    await this.page.waitForSelector(`[data-target="${id}"]`);
    await this.press(`[data-target="${id}"]`);
  }

  async choose(selector, value) {
    await this.page.waitForSelector(selector);
    return this.page.select(selector, value);
  }

  key(name) {
    return this.page.keyboard.press(name);
  }

  async type(selector, text, { composed = false } = {}) {
    await this.page.waitForSelector(selector);
    await this.page.$eval(selector, (field) => {
      field.focus();
      field.select();
    });
    await this.key("Backspace");
    if (!composed || !this.abilities.inputMethod || !text) return this.page.keyboard.type(text);
    const devtools = await this.page.createCDPSession();
    await devtools.send("Input.imeSetComposition", { text: "w'b", selectionStart: 3, selectionEnd: 3 });
    await devtools.send("Input.insertText", { text });
    await devtools.detach();
  }

  async address() {
    const search = await this.page.evaluate(() => location.search);
    return Object.fromEntries(new URLSearchParams(search));
  }

  /** Back or Forward. @returns whether there was an entry of the page to go to */
  travel(way) {
    return this.page.evaluate(async (way) => {
      if (window.entry + way < 0) return false;
      window.entry += way;
      const arrived = new Promise((resolve) => addEventListener("popstate", resolve, { once: true }));
      history.go(way);
      return Boolean(await arrived);
    }, way);
  }

  /** Pauses what plays, waits for the worker and the address, and gives the address. */
  async settle() {
    await this.page.waitForFunction(
      async () => {
        document.querySelector('[aria-label="Pause"]')?.click();
        const isQuiet = () =>
          window.unanswered === 0 && !document.querySelector(".awaited, [aria-busy=true]");
        if (!isQuiet()) return false;
        await new Promise((resolve) => setTimeout(resolve, 50));
        const { address, session } = document.querySelector("hop-page");
        return isQuiet() && !session.isMoving && address.link === location.href;
      },
      { polling: 20 },
    );
    return this.address();
  }

  fields() {
    return this.page.$$eval(".fields input", (all) =>
      Object.fromEntries(all.map(({ name, value }) => [name, value])),
    );
  }

  /** Opens the address as it stands in a frame of its own, and compares the two. */
  async expectLinkToOpenAtWhatIsOnShow() {
    await this.page.evaluate(() => {
      const frame = Object.assign(document.createElement("iframe"), { src: location.href });
      frame.style.cssText = "position:fixed;top:0;width:1100px;height:900px;opacity:0;pointer-events:none";
      document.body.append(frame);
    });
    const shown = await this.page.evaluate(readOut, false);
    await expect.poll(() => this.page.evaluate(readOut, true), { intervals: [100] }).toEqual(shown);
    await this.page.evaluate(() => document.querySelector("iframe").remove());
  }
}
