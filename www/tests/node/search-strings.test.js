import assert from "node:assert/strict";
import { test } from "node:test";
import { ALGORITHMS } from "../../src/i18n/search/algorithms.js";
import en from "../../src/i18n/search/en.js";
import zh from "../../src/i18n/search/zh.js";

/** Every string and function, by its dotted name. */
const leaves = (strings, prefix = "") =>
  Object.entries(strings).flatMap(([key, value]) =>
    typeof value === "object" ? leaves(value, `${prefix}${key}.`) : [[prefix + key, value]],
  );

test("both languages have the same strings", () => {
  const shape = (strings) => Object.fromEntries(leaves(strings).map(([name, value]) => [name, typeof value]));
  assert.deepEqual(shape(zh), shape(en));
});

test("no string is empty, or left in English", () => {
  const english = new Map(leaves(en));
  assert.deepEqual(
    [...english, ...leaves(zh)].filter(([, value]) => !value),
    [],
  );
  const alike = leaves(zh).filter(([name, value]) => value === english.get(name));
  assert.deepEqual(alike, [["algorithms.astar", "A*"]]);
});

test("every algorithm has its name, sentences and pseudocode in both languages", () => {
  for (const strings of [en, zh]) {
    for (const [name, { says, code, frontier }] of Object.entries(ALGORITHMS)) {
      const needed = [
        `algorithms.${name}`,
        `ideas.${name}`,
        frontier,
        ...Object.values(says).map((key) => `says.${key}`),
        ...code.map(([, key]) => `code.${key}`),
      ];
      const present = new Map(leaves(strings));
      assert.deepEqual(
        needed.filter((key) => !present.has(key)),
        [],
      );
    }
  }
});
