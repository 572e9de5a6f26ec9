import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

test("the height units that Chrome 105 lacks are used only behind @supports", () => {
  const source = new URL("../../src/", import.meta.url);
  const uses = readdirSync(source, { recursive: true })
    .filter((name) => name.endsWith(".css"))
    .flatMap((name) => readFileSync(new URL(name, source), "utf8").match(/.*\d[sld]v[hw].*/g) ?? []);
  assert.deepEqual(
    uses.map((line) => line.trim()),
    ["@supports (height: 100svh) {", "--screen-height: 100svh;"],
  );
});
