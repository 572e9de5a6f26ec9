// Random actions under a slow worker, against a model of what the reader typed, played and coded.
import { expect, test } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { seeded } from "../seeded.js";
import { ACTIONS, EXAMPLES, puzzleOf, writeCode } from "./model/actions.js";
import { Coder } from "./model/coding.js";
import { Reader } from "./model/reader.js";
import { CHROMIUM_FLAGS, chromiumPath, firefoxPath, SITE } from "./setting.js";

const SEED = Number(process.env.HOPCROSS_SEED ?? 1);
const BURSTS = 18;
const CHOICES = [...Object.keys(ACTIONS), "type", "play", "play", "mendTypos", "goBack"];

class Model {
  kind = "river";
  fields = structuredClone(EXAMPLES);
  /** The last line that the reader played in each puzzle. */
  games = new Map();
  /** Each visit to an older entry may put its game in place of the latest, which Undo brings back. */
  travels = 0;

  constructor(reader, coder) {
    this.reader = reader;
    this.coder = coder;
  }

  followAddress(link) {
    this.kind = link.puzzle;
    for (const name of Object.keys(EXAMPLES[this.kind]))
      this.fields[this.kind][name] = link[name] === " " ? "" : link[name];
    this.travels++;
  }

  async checkGame() {
    const { reader } = this;
    let link = await reader.settle();
    const played = this.games.get(puzzleOf(link));
    if (link.view !== "play" || !played || (await reader.has("#fault", /\S/))) return;
    for (let undone = 0; link.moves !== played && undone < this.travels; undone++) {
      await reader.press(".controls .undo");
      link = await reader.settle();
    }
    expect(link.moves, "no move is lost").toBe(played);
  }

  async check() {
    const { reader } = this;
    await this.checkGame();
    expect(await reader.fields(), "no text is lost").toEqual(this.fields[this.kind]);
    expect(reader.errors).toEqual([]);
  }
}

const BROWSERS = {
  Chromium: {
    launch: {
      executablePath: chromiumPath(),
      args: [...CHROMIUM_FLAGS, ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])],
    },
    abilities: { touch: true, inputMethod: true },
  },
  // WebDriver BiDi has no input method.
  Firefox: {
    launch: { browser: "firefox", executablePath: firefoxPath(), timeout: 90_000 },
    abilities: { touch: true, inputMethod: false },
  },
};

for (const [offset, [name, { launch, abilities }]] of Object.entries(BROWSERS).entries()) {
  test(`in ${name}, a careless reader loses nothing, and the link opens at what is on show`, async ({
    playwright,
  }) => {
    test.skip(name === "Firefox" && !firefoxPath() && !process.env.CI, "Firefox is not installed");
    test.setTimeout(400_000);
    const random = seeded(1000 * SEED + offset);
    const executablePath = launch.executablePath ?? playwright.chromium.executablePath();
    const browser = await puppeteer.launch({ ...launch, executablePath });
    try {
      const reader = await Reader.open(browser, `${SITE}?lang=en`, abilities, seeded(SEED));
      const model = new Model(reader, await Coder.open(reader, `${SITE}?lang=en&view=code`));
      for (let burst = 0; burst < BURSTS; burst++) {
        await reader.slowWorker(random.pick([0, 30, 120]));
        const actions = [1, 2, 3].map(() => random.pick(CHOICES));
        await test.step(`${burst}: ${actions}`, async () => {
          for (const action of actions) await ACTIONS[action](reader, model, random);
          if (burst % 2) await writeCode(reader, model, random);
          await model.check();
          await reader.expectLinkToOpenAtWhatIsOnShow();
        });
      }
    } finally {
      await browser.close();
    }
  });
}
