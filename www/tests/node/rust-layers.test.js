// Rust lets the modules of a crate import each other in circles. This does not.
import assert from "node:assert/strict";
import test from "node:test";
import { sources } from "../sources.js";

/** Each crate's top-level modules. One may import only those before it. */
const LAYERS = {
  core: "cost error refusal path text parameters budget rules graph solve puzzle solutions trace problem explore map puzzles",
  judge: "check grading programs puzzles",
};

/** The first name of each path in `{a::b, c::{d, e}}`, or of the one path. */
function firstNames(paths) {
  if (!paths.startsWith("{")) return [paths.match(/^(\w+|\*)/)[0]];
  let flat = paths.slice(1);
  while (/^[^{}]*\{/.test(flat)) flat = flat.replace(/\{[^{}]*\}/, "");
  return flat.split("}")[0].match(/(?<=^\s*|,\s*)\w+/g);
}

/** The names that a file takes from the root of its crate, by `crate::` or by enough of `super::`. */
function namesFromRoot(file, code) {
  const depth = file.replace("/mod.rs", "").split("/").length;
  const paths = code.matchAll(new RegExp(`\\b(?:crate::|(?:super::){${depth}})(?=([^;]*))`, "g"));
  return [...paths].flatMap((path) => firstNames(path[1]));
}

/** Each import of a later module, as "file: module". */
function laterImports(files, layers) {
  const exports = new Map(files).get("lib.rs").matchAll(/pub use (?:self::|crate::)?(\w+)::([^;]*)/g);
  const homes = new Map(
    [...exports].flatMap(([, home, names]) => firstNames(names).map((name) => [name, home])),
  );
  return files
    .filter(([file]) => file !== "lib.rs")
    .flatMap(([file, code]) => {
      const allowed = layers.slice(0, layers.indexOf(file.match(/^\w+/)[0]) + 1);
      const imported = namesFromRoot(file, code).map((name) => homes.get(name) ?? name);
      return imported.filter((module) => !allowed.includes(module)).map((module) => `${file}: ${module}`);
    });
}

for (const [name, layers] of Object.entries(LAYERS)) {
  test(`${name}: each module imports only earlier ones, so none imports a puzzle`, () => {
    const files = sources(`crates/${name}/src`);
    const modules = new Set(files.map(([file]) => file.match(/^\w+/)[0]));
    assert.deepEqual(modules, new Set(["lib", ...layers.split(" ")]));
    assert.deepEqual(laterImports(files, layers.split(" ")), []);
  });
}

test("an import of a later module is found however it is written", () => {
  for (const [file, code] of [
    ["low.rs", "use crate::high::Thing;"],
    ["low.rs", "use crate::{\n    low::{a, b::{c}},\n    Thing,\n};"],
    ["low/mod.rs", "use super::high;"],
    ["low/deep.rs", "fn f() { super::super::high::g() }"],
  ]) {
    const files = [
      ["lib.rs", "pub use high::{Other, Thing};"],
      [file, code],
    ];
    assert.deepEqual(laterImports(files, ["low", "high"]), [`${file}: high`]);
  }
});
