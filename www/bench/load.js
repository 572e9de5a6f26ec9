// How soon the built site answers on a slow phone line. The argument may name another build's folder.
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import { PUZZLES } from "../src/puzzles/index.js";
import { staticHost } from "../tests/static-host.js";
import { heading, median, row } from "./table.js";

/** @import { Page } from "@playwright/test" */

const LINE = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 90_000 };
const RUNS = 5;

/** Runs in the page: notes when the answer, and then the whole first screen, is first there to be painted. */
function watch() {
  /** @type {(value: Record<string, number>) => void} */
  let finish;
  Object.assign(window, { times: new Promise((resolve) => (finish = resolve)) });
  let answer = 0;
  const look = () => {
    const root = document.querySelector("hop-cross")?.shadowRoot ?? document;
    if (/\d/.test(root.querySelector("[role=status]")?.textContent ?? "")) answer ||= performance.now();
    // A widget has no lists.
    const parts = [
      "hop-stage canvas[width]",
      "hop-paths canvas[width]",
      ...(root === document ? ["hop-moves li + li", "hop-list li"] : []),
    ];
    if (!answer || !parts.every((part) => root.querySelector(part))) return void requestAnimationFrame(look);
    const files = /** @type {PerformanceResourceTiming[]} */ (
      ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type))
    ).filter(({ responseEnd }) => responseEnd <= answer);
    const bytes = files.reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0);
    finish({ answer, screen: performance.now(), bytes });
  };
  requestAnimationFrame(look);
}

/** @type {(page: Page, url: string) => Promise<Record<string, number>>} */
async function load(page, url) {
  await page.goto(url, { waitUntil: "commit" });
  return page.evaluate("window.times");
}

/** @param {string} path */
async function measure(path) {
  const page = await browser.newPage({ viewport: { width: 390, height: 664 } });
  const tools = await page.context().newCDPSession(page);
  await tools.send("Network.enable");
  await tools.send("Network.emulateNetworkConditions", LINE);
  await page.addInitScript(watch);
  const first = await load(page, host.url + path);
  await page.waitForLoadState("networkidle");
  const again = await load(page, host.url + path);
  await page.close();
  return { ...first, again: again.answer };
}

const host = await staticHost(process.argv[2] ?? fileURLToPath(new URL("../dist", import.meta.url)));
const browser = await chromium.launch({ executablePath: process.env.HOPCROSS_CHROMIUM });
try {
  const columns = [
    "KB",
    "First answer, ms",
    "÷ bare download",
    "First screen, ms",
    "Next visit's answer, ms",
  ];
  heading("Loading on a slow line", ["Address", ...columns]);
  const paths = [...PUZZLES.map(({ name }) => `?puzzle=${name}`), "?puzzle=frogs&lang=zh", "embed.html"];
  for (const path of paths) {
    /** @type {Record<string, number>[]} */
    const runs = [];
    while (runs.length < RUNS) runs.push(await measure(path));
    const [bytes, answer, screen, again] = ["bytes", "answer", "screen", "again"].map((name) =>
      median(runs.map((run) => run[name])),
    );
    const bareMs = LINE.latency + (1000 * bytes) / LINE.downloadThroughput;
    const figures = [bytes / 1000, answer].map(Math.round);
    row([`\`${path}\``, ...figures, `${(answer / bareMs).toFixed(1)}×`, ...[screen, again].map(Math.round)]);
  }
} finally {
  await browser.close();
  host.close();
}
