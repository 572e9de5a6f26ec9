// Runs the benchmark's jobs on the built site in Chromium: a line of JSON in, a line of JSON out.
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";

// Every request is answered from disk, so nothing listens here.
const ORIGIN = "http://localhost";

const browser = await chromium.launch({ executablePath: process.env.HOPCROSS_CHROMIUM });
console.error(`Wasm runs in Chromium ${browser.version()}`);
try {
  for await (const line of createInterface({ input: process.stdin })) {
    // Wasm memory never shrinks, so each job needs a page of its own to show its peak.
    const page = await browser.newPage();
    await page.route("**/*", (route) => {
      const { pathname } = new URL(route.request().url());
      if (pathname === "/") return route.fulfill({ contentType: "text/html", body: "" });
      return route.fulfill({ path: fileURLToPath(new URL(`..${pathname}`, import.meta.url)) });
    });
    await page.goto(ORIGIN);
    const run = `import("/bench/measure.js").then(({ measure }) => measure("/dist/solver.js", ${line}))`;
    const outcome = await page.evaluate(run);
    await page.close();
    console.log(JSON.stringify(outcome));
  }
} finally {
  await browser.close();
}
