// Before a deploy, copies the published site's hashed files into the new build. Pages that are open
// or cached still ask for them.
//
//   node build/keep-earlier-files.js SITE_URL [FOLDER]
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PAGES, PUBLIC_MODULES } from "./site.js";

const KEEP_MS = 30 * 24 * 3600 * 1000;
/** `{ version: 1, replaced: { NAME: DATE } }`: when each kept file stopped being a part of the site. */
const LIST = "earlier-files.json";
const ENTRIES = [
  ...PAGES.map((name) => `${name}.html`),
  ...Object.keys(PUBLIC_MODULES).map((name) => `${name}.js`),
];
const HASHED = /\w[\w.-]*-[\w-]{8}\.(?:js|css|svg|wasm)\b/g;

const [site, folder = "dist"] = process.argv.slice(2);
if (!site) throw new Error("give the address of the published site");

/** @param {string} path */
async function published(path) {
  const response = await fetch(`${site.replace(/\/?$/, "/")}${path}`);
  if (response.status === 404) return undefined;
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
  return Buffer.from(await response.arrayBuffer());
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
const earlier = JSON.parse(`${(await published(LIST)) ?? "{}"}`).replaced ?? {};
for (const [name, date] of Object.entries(earlier)) {
  const isWanted = name.match(HASHED)?.[0] === name && Date.now() - Date.parse(date) < KEEP_MS;
  if (isWanted) keep(name, await published(`assets/${name}`), date);
}
writeFileSync(join(folder, LIST), `${JSON.stringify({ version: 1, replaced }, null, 2)}\n`);
console.log(`Kept ${Object.keys(replaced).length} files of earlier builds.`);
