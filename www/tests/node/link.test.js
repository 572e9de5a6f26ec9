import assert from "node:assert/strict";
import { test } from "node:test";
import markdownIt from "markdown-it";
import { PUZZLES } from "../../src/puzzles/index.js";
import {
  linkParameters,
  linkTo,
  parametersOf,
  readLink,
  readSolutionNumber,
  writeLink,
} from "../../src/session/link.js";
import { seeded } from "../seeded.js";

const PAGE = "https://example.org/hopcross/";
const read = (link) => readLink(parametersOf(new URL(link, PAGE)), PUZZLES);
const write = (place) => linkTo(PAGE, writeLink(place));

const PIECES = [
  ..."0 1 2 17 -1 1e9 99999999999999999999 ３ 1,000 W B * _ ＊ 4-1 0,2 . - > frogs river play search loop-free astar strong graph".split(
    " ",
  ),
  ...["", " ", "%", "%2", "%FF", "&", "&amp;", "=", "#", "+", "<b>", "__proto__", "\u0000", "\ud800", "蛙"],
];

test("any link can be read, and what is read survives being written", () => {
  const { pick, below } = seeded(7);
  const several = (most, make) => Array.from({ length: below(most) }, make);
  for (let round = 0; round < 5000; round++) {
    const pairs = several(
      8,
      () => `${pick(linkParameters(PUZZLES))}=${several(4, () => pick(PIECES)).join("")}`,
    );
    const link = write(read(`?${pairs.join("&")}`).link);
    const again = read(link);
    assert.deepEqual(again.notices, [], link);
    assert.equal(write(again.link), link, pairs.join("&"));
  }
});

test("a link stays whole in Markdown, bare or in brackets", () => {
  const link = write(read("?start=*WW*B&goal=B*WW*&view=play&moves=2-1.3-2").link);
  for (const text of [`see *this*: ${link}.`, `[a](${link})`]) {
    assert.ok(
      markdownIt({ linkify: true })
        .render(text)
        .includes(`href="${link.replaceAll("&", "&amp;")}"`),
    );
  }
});

test("links are read as they arrive from chat and from HTML source", () => {
  const clean = read("?puzzle=river&monks=5&view=play&moves=0-2.0-1");
  for (const link of [
    "?puzzle=River&amp;monks=5&amp;view=PLAY&amp;moves=0-2.0-1",
    "?monks=5&view=play&moves=0,2.0,1&utm_source=x",
    "?monks=5&view=play&moves=0-2.0-1.",
  ]) {
    assert.deepEqual(read(link), clean, link);
  }
});

test("a solution's number may be grouped, but not be a fraction, zero or endless", () => {
  for (const text of ["1234567", "1,234,567", "1 234 567", "#1234567", "１，２３４，５６７"])
    assert.equal(readSolutionNumber(text), 1234567n);
  for (const text of ["", "0", "1.5", "1,5", "-3", "1e3", "9".repeat(10_001)])
    assert.equal(readSolutionNumber(text), undefined);
});

test("a challenge is always played, and a link with neither it nor a view opens solved", () => {
  for (const link of ["?challenge", "?challenge=1&view=solutions", "?challenge=true&view=search"])
    assert.deepEqual(writeLink(read(link).link), {
      puzzle: "river",
      monks: "3",
      monsters: "3",
      boat: "2",
      challenge: "1",
    });
  assert.equal(read("?challenge&view=search").link.view, "play");
  for (const link of ["", "?challenge=0", "?challenge=false"]) {
    const { view, challenge } = read(link).link;
    assert.deepEqual({ view, challenge }, { view: "solutions", challenge: false });
  }
});
