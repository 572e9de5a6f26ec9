import assert from "node:assert/strict";
import { test } from "node:test";
import markdownIt from "markdown-it";
import { PUZZLES } from "../../src/puzzles/index.js";
import { linkTo, readLink, readSolutionNumber, writeLink } from "../../src/session/link.js";
import { linkParameters, parametersOf } from "../../src/session/parameters.js";
import { readPastedJson } from "../../src/session/pasted-json.js";
import { seeded } from "../seeded.js";

const PAGE = "https://example.org/hopcross/";
const read = (link) => readLink(parametersOf(new URL(link, PAGE), PUZZLES, []), PUZZLES);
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

test("the API's names are read too, in any case", () => {
  for (const [link, clean] of [
    ["?kind=frogs&oneWay=true", "?puzzle=frogs&one-way=1"],
    ["?ONE_WAY=是", "?puzzle=frogs&one-way"],
    ["?checkBoat=false&Monks=5", "?banks-only=1&monks=5"],
    ["?checkBoat=true&monks=5&monks=5", "?monks=5"],
    ["?puzzle=jugs&tap=否", "?puzzle=jugs"],
    ["?puzzle=jugs&tap=０&start=&one-way=0", "?puzzle=jugs"],
  ]) {
    assert.deepEqual(read(link), { link: read(clean).link, notices: [] }, link);
  }
});

test("what cannot be used is named", () => {
  for (const [link, code, name] of [
    ["?puzzle=river&from=331", "bad-parameter", "from"],
    ["?puzzle=ferry&from=RLRXR", "bad-parameter", "from"],
    ["?puzzle=ferry&from=rlrxr", "bad-parameter", "from"],
    ["?puzzle=jugs&tap=maybe", "bad-parameter", "tap"],
    ["?checkBoat=maybe", "bad-parameter", "banks-only"],
    ["?challenge=maybe", "bad-parameter", "challenge"],
    ["?puzzle=river&start=2,2,R", "foreign-parameter", "start"],
    ["?puzzle=river&tap", "foreign-parameter", "tap"],
    ["?monks=5&reach=2", "foreign-parameter", "reach"],
    ["?puzzle=tiles&start=283164705&target=123804765", "unknown-parameter", "target"],
    ["?puzzle=tiles&grid=283164705", "unknown-parameter", "grid"],
    ["?puzzle=tiles&s=283164705", "unknown-parameter", "s"],
    ["?puzzle=ferry&from=EWEWE", "bad-parameter", "from"],
    ["?puzzle=frogs&onewy", "unknown-parameter", "onewy"],
    ["?monks=5#boats=3", "unknown-parameter", "boats"],
    ["?monks=5&Monks=4", "repeated-parameter", "Monks"],
  ]) {
    assert.deepEqual(
      read(link).notices.map((notice) => [notice.code, notice.name]),
      [[code, name]],
      link,
    );
  }
});

test("what chat apps and trackers add stays quiet", () => {
  for (const added of [
    "from=timeline&isappinstalled=0#wechat_redirect",
    "from=10B3195010&wm=3333_2001",
    "utm_source=zhihu&utm_medium=social&utm_oi=1",
    "spm=1001.2014&ops_request_misc=x&request_id=1&biz_id=0",
    "share_token=x&vd_source=y&_wv=1027&scene=1",
    "fbclid=x&gclid=y&igsh=z&mc_cid=1&ref=hn&s=09&1700000000",
  ]) {
    assert.deepEqual(read(`?monks=5&${added}`), read("?monks=5"), added);
  }
});

test("a puzzle pasted as JSON is read whole, as its link is", () => {
  const form = { puzzles: PUZZLES, definition: PUZZLES.find(({ name }) => name === "tiles") };
  for (const [puzzle, link] of [
    [{ kind: "jugs", sizes: [4, 3], goal: [2, null], tap: true }, "?sizes=4,3&goal=2,?&tap"],
    [{ start: "W*B", goal: "B*W", reach: 2, oneWay: true }, "?start=W*B&goal=B*W&reach=2&one-way"],
    [{ start: "1203", goal: null }, "?puzzle=tiles&start=1203"],
    [{ kind: "river", boats: 3 }, "?puzzle=river&boats=3"],
    [{ passengers: ["a", "b"], rowers: [] }, '?passengers=["a","b"]&rowers=[]'],
  ]) {
    assert.deepEqual(readPastedJson(JSON.stringify(puzzle), form), read(link), link);
  }
  // The puzzle's own reader knows more labels.
  for (const text of ['{"initial": "1203", "target": "1230"}', "{1, 2, 0, 3}", "{}"])
    assert.equal(readPastedJson(text, form), undefined);
});
