// What a clone must be like to work on any system.
import assert from "node:assert/strict";
import { lstatSync, readFileSync } from "node:fs";
import test from "node:test";

const inRoot = (path) => new URL(`../../../${path}`, import.meta.url);

test("each published crate has a real copy of the licence, which Windows can check out", () => {
  for (const copy of ["crates/core/LICENSE", "crates/cli/LICENSE"].map(inRoot)) {
    assert.ok(lstatSync(copy).isFile());
    assert.deepEqual(readFileSync(copy), readFileSync(inRoot("LICENSE")));
  }
});
