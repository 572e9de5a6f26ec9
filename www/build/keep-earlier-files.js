// Before a deploy, copies the published site's hashed files into the new build. Pages that are open
// or cached still ask for them.
//
//   node build/keep-earlier-files.js SITE_URL [FOLDER]
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { HASHED, isFrontPageInstead } from "../src/entries/service-worker/hashed-names.js";
import { PAGES, PUBLIC_MODULES } from "./site.js";

const KEEP_MS = 30 * 24 * 3600 * 1000;
/** `{ version: 1, replaced: { NAME: DATE } }`: when each kept file stopped being a part of the site. */
const LIST = "earlier-files.json";
const ENTRIES = [
  ...PAGES.map((name) => `${name}.html`),
  ...Object.keys(PUBLIC_MODULES).map((name) => `${name}.js`),
];
/** Before each try after the first. */
const PAUSES_MS = [500, 2000];

const [site, folder = "dist"] = process.argv.slice(2);
if (!site) throw new Error("give the address of the published site");

/** @param {string} path */
async function fetchOnce(path) {
  const response = await fetch(`${site.replace(/\/?$/, "/")}${path}`, {
    signal: AbortSignal.timeout(30_000),
  });
  if (response.status === 404) return undefined;
  if (!response.ok) throw new Error(`the host answered ${response.status}`);
  return isFrontPageInstead(path, response) ? undefined : Buffer.from(await response.arrayBuffer());
}

/**
 * A file that cannot be had is named and left out: an open page may then need a reload, which is no reason to stop a deploy.
 * @param {string} path
 */
async function published(path) {
  for (let tries = 0; ; tries++) {
    try {
      return await fetchOnce(path);
    } catch (error) {
      if (tries === PAUSES_MS.length) return void console.warn(`Could not fetch ${path}: ${error}`);
      await setTimeout(PAUSES_MS[tries]);
    }
  }
}

/** @returns {Promise<Record<string, string>>} */
async function earlierList() {
  const text = `${(await published(LIST)) ?? "{}"}`;
  try {
    return JSON.parse(text).replaced ?? {};
  } catch {
    console.warn(`The published ${LIST} is damaged, so only the last build's files are kept.`);
    return {};
  }
}

/** @type {Record<string, string>} */
const replaced = {};

/** @type {(name: string, bytes: Buffer | undefined, date: string) => void} */
function keep(name, bytes, date) {
  const path = join(folder, "assets", name);
  if (!bytes || existsSync(path)) return;
  writeFileSync(path, bytes);
  replaced[name] = date;
}

const paths = new Set(ENTRIES);
for (const path of paths) {
  const bytes = await published(path);
  if (!path.endsWith(".wasm")) for (const name of `${bytes}`.match(HASHED) ?? []) paths.add(`assets/${name}`);
  if (!ENTRIES.includes(path)) keep(path.replace("assets/", ""), bytes, new Date().toISOString());
}
for (const [name, date] of Object.entries(await earlierList())) {
  const isWanted = name.match(HASHED)?.[0] === name && Date.now() - Date.parse(date) < KEEP_MS;
  if (isWanted) keep(name, await published(`assets/${name}`), date);
}
writeFileSync(join(folder, LIST), `${JSON.stringify({ version: 1, replaced }, null, 2)}\n`);
console.log(`Kept ${Object.keys(replaced).length} files of earlier builds.`);
