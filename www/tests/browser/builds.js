// Two builds of the site that share no hashed file, and a host to deploy them on.
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "vite";
import { staticHost } from "../static-host.js";
import { test as base } from "./helpers.js";

export const test = base.extend({
  /** The folder of the second. The first is dist. */
  secondBuild: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright requires the pattern
    async ({}, use) => {
      const outDir = mkdtempSync(join(tmpdir(), "hopcross-"));
      const rolldownOptions = { output: { hashCharacters: "hex" } };
      await build({ logLevel: "error", build: { outDir, rolldownOptions }, worker: { rolldownOptions } });
      await use(outDir);
      rmSync(outDir, { recursive: true });
    },
    { scope: "worker" },
  ],
  // biome-ignore lint/correctness/noEmptyPattern: Playwright requires the pattern
  async host({}, use) {
    const host = await staticHost("dist");
    await use(host);
    host.close();
  },
});

/** "first" or "second", if all the hashed files that the page has loaded are of that build. */
export async function buildOf(page) {
  const first = readdirSync("dist/assets");
  const loaded = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  const names = loaded.flatMap((url) => url.match(/(?<=assets\/).*/) ?? []);
  return [...new Set(names.map((name) => (first.includes(name) ? "first" : "second")))].join(" and ");
}
