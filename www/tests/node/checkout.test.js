// What a clone must be like to work on any system.
import assert from "node:assert/strict";
import { lstatSync, readFileSync } from "node:fs";
import test from "node:test";

const inRoot = (path) => new URL(`../../../${path}`, import.meta.url);

test("each published package has a real copy of the licence, which Windows can check out", () => {
  for (const copy of ["crates/core", "crates/judge", "crates/cli", "www"].map((at) =>
    inRoot(`${at}/LICENSE`),
  )) {
    assert.ok(lstatSync(copy).isFile());
    assert.deepEqual(readFileSync(copy), readFileSync(inRoot("LICENSE")));
  }
});

test("the crates, the npm package and its README's tag have one version", () => {
  const read = (path) => readFileSync(inRoot(path), "utf8");
  const { version } = JSON.parse(read("www/package.json"));
  const inCargo = [...read("Cargo.toml").matchAll(/^(?:hopcross-.* )?version = "(.*)"/gm)];
  assert.deepEqual(new Set(inCargo.map(([, one]) => one)), new Set([version]));
  assert.equal(read("www/README.md").match(/hopcross@(.*?)\//)[1], version);
});
