// How soon the maps appear and how smoothly they move, drawn with no graphics processor.
import { framesASecond, SCREENS, withSoftwareRendering } from "./frame-rate.js";
import { heading, median, row } from "./table.js";

/** @import { Browser, Page } from "@playwright/test" */

const RUNS = 5;
/** @param {number} each */
const swap = (each) =>
  `start=${"W".repeat(each)}*${"B".repeat(each)}&goal=${"B".repeat(each)}*${"W".repeat(each)}`;
const SPACE = "puzzle=tiles&start=867254301&goal=123456780&view=search&picture=graph";
const MAPS = {
  "15-cup swap, all paths": swap(7),
  "25-cup swap, all paths": swap(12),
  "8-puzzle, all states, A*": `${SPACE}&algorithm=astar&estimate=strong`,
  "8-puzzle, all states, breadth-first": `${SPACE}&algorithm=bfs&speed=20000`,
};

/** Runs in the page: notes when the answer is proven and when the map has been painted, and the size of the worker's wasm memory. */
function watch() {
  const seen = { answer: 0, map: 0, wasmBytes: 0 };
  Object.assign(window, { seen });
  window.Worker = class extends Worker {
    /** @param {ConstructorParameters<typeof Worker>} given */
    constructor(...given) {
      super(...given);
      this.addEventListener("message", ({ data }) => {
        seen.wasmBytes = Math.max(seen.wasmBytes, data?.value?.heapBytes ?? 0);
      });
    }
  };
  const look = () => {
    if (/proven/.test(document.querySelector("[role=status]")?.textContent ?? ""))
      seen.answer ||= performance.now();
    if (document.querySelector("hop-map canvas[width]")) seen.map = performance.now();
    else requestAnimationFrame(look);
  };
  requestAnimationFrame(look);
}

/** Runs in the page: the baseline, which only lists the 8-puzzle's states. */
function plainSearchMs() {
  const began = performance.now();
  const seen = new Set(["867254301"]);
  for (const board of seen) {
    const gap = board.indexOf("0");
    for (const to of [gap - 3, gap % 3 ? gap - 1 : -1, gap % 3 < 2 ? gap + 1 : -1, gap + 3]) {
      const tile = board[to];
      if (tile) seen.add(board.replace(tile, "_").replace("0", tile).replace("_", "0"));
    }
  }
  return performance.now() - began;
}

/** @type {(browser: Browser, screen: object, url: string) => Promise<Page>} */
async function openMap(browser, screen, url) {
  const page = await browser.newPage({ ...screen, serviceWorkers: "block" });
  await page.addInitScript(watch);
  await page.goto(url);
  await page.waitForFunction("seen.map", undefined, { polling: 200 });
  return page;
}

/** @type {(browser: Browser, url: string) => Promise<Record<string, number>>} */
async function measureOpening(browser, url) {
  const page = await openMap(browser, SCREENS.Desktop, url);
  // The search runs on to its end, and its log takes memory too.
  if (url.includes("view=search")) await page.locator(".count", { hasText: " of " }).waitFor();
  const { answer, map, wasmBytes } = await page.evaluate("seen");
  const tools = await page.context().newCDPSession(page);
  await tools.send("HeapProfiler.collectGarbage");
  const { usedSize, backingStorageSize } = await tools.send("Runtime.getHeapUsage");
  const baseline = await page.evaluate(plainSearchMs);
  await page.close();
  const [wasm, own] = [wasmBytes, usedSize + backingStorageSize].map((bytes) => bytes / 2 ** 20);
  return { ms: map - answer, ratio: (map - answer) / baseline, wasm, own };
}

/** @type {(canvas: Element, gesture: string) => void} runs in the page, and goes on for ever with an event in each frame */
function keepMoving(canvas, gesture) {
  const { x, y, width, height } = canvas.getBoundingClientRect();
  const middle = { clientX: x + width / 2, clientY: y + height / 2, view: window, bubbles: true };
  /** @param {number} deltaY */
  const zoom = (deltaY) =>
    canvas.dispatchEvent(new WheelEvent("wheel", { ...middle, deltaY, ctrlKey: true }));
  if (gesture === "pan") {
    zoom(-50);
    canvas.dispatchEvent(new MouseEvent("mousedown", middle));
  }
  /** @param {number} frame */
  const move = (frame) => {
    const [clientX, clientY] = [
      middle.clientX + 120 * Math.sin(frame / 15),
      middle.clientY + 60 * Math.cos(frame / 15),
    ];
    if (gesture === "pan") window.dispatchEvent(new MouseEvent("mousemove", { ...middle, clientX, clientY }));
    else zoom(frame % 120 < 60 ? -5 : 5);
    requestAnimationFrame(() => move(frame + 1));
  };
  move(0);
}

/** @param {HTMLCanvasElement} canvas runs in the page. Gives a function that says whether it has been painted since the last call */
function noteEachPainting(canvas) {
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const clear = context.clearRect.bind(context);
  let isPainted = false;
  context.clearRect = (...box) => {
    isPainted = true;
    clear(...box);
  };
  return () => {
    const was = isPainted;
    isPainted = false;
    return was;
  };
}

/** @type {(browser: Browser, screen: object, url: string, motion: string) => Promise<number>} */
async function measureMotion(browser, screen, url, motion) {
  const page = await openMap(browser, screen, url);
  const canvas = page.locator("hop-map canvas");
  if (url.includes("view=search")) await page.locator(".count", { hasText: " of " }).waitFor();
  else await page.getByRole("button", { name: "Pause" }).click();
  if (motion === "search") await page.getByRole("button", { name: "Play the search" }).click();
  await canvas.scrollIntoViewIfNeeded();
  if (motion !== "search") await canvas.evaluate(keepMoving, motion);
  const rate = await framesASecond(page, await canvas.evaluateHandle(noteEachPainting));
  await page.close();
  return rate;
}

await withSoftwareRendering(async (browser, site) => {
  heading("Maps", ["Map", "After the answer, ms", "÷ a plain search", "Wasm, MiB", "Page, MiB"]);
  for (const [title, query] of Object.entries(MAPS)) {
    /** @type {Record<string, number>[]} */
    const runs = [];
    while (runs.length < RUNS) runs.push(await measureOpening(browser, `${site}?${query}`));
    const [ms, ratio, wasm, own] = ["ms", "ratio", "wasm", "own"].map((name) =>
      median(runs.map((run) => run[name])),
    );
    row([title, Math.round(ms), `${ratio.toFixed(1)}×`, Math.round(wasm), Math.round(own)]);
  }

  heading("Maps, frames a second", ["Map", "While", ...Object.keys(SCREENS)]);
  for (const [title, query] of Object.entries(MAPS).filter(([title]) => !title.includes("A*"))) {
    const isSearch = query.includes("view=search");
    for (const [motion, name] of Object.entries({
      pan: "panning",
      zoom: "zooming",
      ...(isSearch && { search: "searching" }),
    })) {
      const rates = [];
      for (const screen of Object.values(SCREENS))
        rates.push(
          await measureMotion(browser, screen, `${site}?${query}${isSearch ? "&step=300000" : ""}`, motion),
        );
      row([title, name, ...rates]);
    }
  }
});
