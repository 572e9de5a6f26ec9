import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import test from "node:test";

const ROOT = new URL("../../../", import.meta.url);
// GitHub gives these to every repository.
const OF_GITHUB = /^\.\.\/\.\.\/(releases|deployments)/;

const prose = (file) => readFileSync(file, "utf8").replace(/^```.*?^```/gms, "");
const linksOf = (file) =>
  [
    ...prose(file)
      .replace(/`[^`\n]*`/g, "")
      .matchAll(/\]\((?!https?:)(\S+?)\)/g),
  ].map(([, link]) => link);
const anchorsOf = (file) =>
  [...prose(file).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} -]/gu, "")
      .replaceAll(" ", "-"),
  );

test("every link in the docs leads to a file, and to a heading in it", () => {
  const pages = ["", "docs/", "reference/"].flatMap((folder) =>
    readdirSync(new URL(folder, ROOT)).flatMap((name) => (name.endsWith(".md") ? folder + name : [])),
  );
  const links = pages.flatMap((page) => linksOf(new URL(page, ROOT)).map((link) => [page, link]));
  const broken = links.filter(([page, link]) => {
    const target = new URL(link, new URL(page, ROOT));
    const anchor = decodeURI(target.hash.slice(1));
    return !OF_GITHUB.test(link) && (!existsSync(target) || (anchor && !anchorsOf(target).includes(anchor)));
  });
  assert.ok(links.length > 100);
  assert.deepEqual(broken, []);
});
