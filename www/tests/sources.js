import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** Source files without their comments and tests. */
export function sources(folder) {
  const names = readdirSync(join(ROOT, folder), { recursive: true }).map((name) => name.replaceAll(sep, "/"));
  return names
    .filter((name) => /\.(rs|js|ts|css)$/.test(name) && !/\btests\b|conformance/.test(name))
    .map((name) => [
      name,
      readFileSync(join(ROOT, folder, name), "utf8").replace(/\/\*[\s\S]*?\*\/|\/\/.*/g, ""),
    ]);
}
