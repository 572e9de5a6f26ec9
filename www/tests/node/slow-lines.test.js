// Which lines of a slow program are marked, and with what advice, in the page's real Python.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { interpreter } from "../python/interpreter.js";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const BREADTH_FIRST = read("../../src/puzzles/frogs/programs/breadth-first.py");
const BEGINNER = read("../python/beginner.py");
/** No program here finishes it. */
const INPUT = "WWWWWWWWWWWW*BBBBBBBBBBBB\nBBBBBBBBBBBB*WWWWWWWWWWWW\n";

function edited(source, ...edits) {
  for (const [from] of edits) assert.ok(source.includes(from), from);
  return edits.reduce((text, [from, to]) => text.replaceAll(from, to), source);
}

function profileOf(source) {
  const { profile, failure } = interpreter.profile(source, INPUT, 1500);
  assert.equal(failure, null);
  const lines = profile.lines.map((slow) => ({ ...slow, code: source.split("\n")[slow.line - 1] }));
  assert.ok(lines.reduce((sum, { share }) => sum + share, 0) <= 1.0001);
  return { lines, queue: profile.queue, advice: [...new Set(lines.flatMap(({ trap }) => trap?.code ?? []))] };
}

const AS_LIST = [
  ["seen = {start}", "seen = [start]"],
  ["seen.add", "seen.append"],
];
const NO_SORT = ["    open_list.sort(key=lambda node: node.jumps + misplaced(node))\n", ""];

for (const [name, source, slowest, advice] of [
  ["one long call, which samples miss", edited(BREADTH_FIRST, ...AS_LIST), "not in seen", "scan"],
  [
    "a long call after a short one of the program's own",
    edited(
      BREADTH_FIRST,
      ...AS_LIST,
      ["after not in", "same(after) not in"],
      ["def fewest", "def same(row):\n    return row\ndef fewest"],
    ),
    "not in seen",
    "scan",
  ],
  [
    "a list made for each look",
    edited(BREADTH_FIRST, ["not in seen", "not in list(seen)"]),
    "list(seen)",
    "scan",
  ],
  [
    "a scan in a generator",
    edited(BREADTH_FIRST, ["after not in seen", "not any(one == after for one in seen)"]),
    "any(",
    "scan",
  ],
  ["a sort, whose key is a function of its own", BEGINNER, "open_list.sort", "sort"],
  [
    "the least of the queue",
    edited(BREADTH_FIRST, [
      "queue.popleft()",
      "min(queue, key=lambda entry: entry[1])\n        queue.popleft()",
    ]),
    "min(queue",
    "sort",
  ],
  [
    "a scan written as a loop",
    edited(BEGINNER, NO_SORT, ["has(closed_list, row)", "has(closed_list, row) and not has(open_list, row)"]),
    "node",
    "scan",
  ],
  [
    "a scan that calls __eq__",
    edited(
      BEGINNER,
      NO_SORT,
      ["has(closed_list, row)", "(Node(row, 0, 0) in closed_list or Node(row, 0, 0) in open_list)"],
      [
        "\n\n\ndef misplaced",
        "\n    def __eq__(self, other):\n        return self.row == other.row\ndef misplaced",
      ],
    ),
    "in closed_list",
    "scan",
  ],
  [
    "deepcopy",
    edited(
      BREADTH_FIRST,
      ["cups = list(row)", "cups = copy.deepcopy(list(row))"],
      ["import deque", "import deque\nimport copy"],
    ),
    "deepcopy",
    "deepcopy",
  ],
]) {
  test(`the slowest line is found, and has its own advice alone: ${name}`, () => {
    const found = profileOf(source);
    assert.ok(found.lines[0].code.includes(slowest), found.lines[0].code);
    assert.equal(found.lines[0].trap.code, advice);
    if (!source.includes("open_list")) assert.deepEqual([found.advice, found.queue], [[advice], null]);
  });
}

test("a right search gets no advice, with a list for its queue or a sort of a few items", () => {
  for (const source of [
    BREADTH_FIRST,
    edited(BREADTH_FIRST, ["in neighbours(row):", "in sorted(neighbours(row)):"]),
    edited(
      BREADTH_FIRST,
      ["deque([(start, 0)])", "[(start, 0)]"],
      ["while queue:\n        row, jumps = queue.popleft()", "for row, jumps in queue:"],
    ),
  ]) {
    const { advice, queue } = profileOf(source);
    assert.deepEqual([advice, queue], [[], null]);
  }
});

const LATE = [
  ["                seen.add(after)\n", ""],
  ["        if row == goal:", "        seen.add(row)\n        if row == goal:"],
];
const WITH_PATHS = [
  ["(start, 0)", "(start, [])"],
  ["jumps + 1", "jumps + [after]"],
];

test("late marking is told from what the queue holds, at the line that marks if that is certain", () => {
  const nodes = [NO_SORT, ["copy.deepcopy", "list"], ["not has(closed_list, row)", "True"]];
  const withLog = [
    ["seen = {start}", "seen, log = {start}, []"],
    ["        if row == goal:", "        log.append(row)\n        if row == goal:"],
  ];
  const asksLog = ["after not in seen", "after not in seen and after != log[-1]"];
  for (const [source, name, code] of [
    [edited(BREADTH_FIRST, ...LATE, ...withLog), "queue", "seen.add(row)"],
    [edited(BREADTH_FIRST, ...LATE, ...WITH_PATHS), "queue", "seen.add(row)"],
    [edited(BREADTH_FIRST, ...LATE, ...withLog, asksLog), "queue", ".pop"],
    [edited(BEGINNER, ...nodes), "open_list", ".pop"],
  ]) {
    const { queue } = profileOf(source);
    assert.deepEqual([queue.name, queue.isMark], [name, code !== ".pop"]);
    assert.ok(source.split("\n")[queue.line - 1].includes(code), `line ${queue.line}`);
  }
});

test("late marking is told whenever the run ends, even with paths that are all as long", () => {
  // The queue then holds the rows that are seven jumps away, and no others.
  const stopAtSeven = [
    "    while queue:\n",
    "    while queue:\n        while len(queue[0][1]) == 7:\n            pass\n",
  ];
  const asText = [
    ["(start, 0)", '(start, "")'],
    ["jumps + 1", 'jumps + chr(65 + after.index("*"))'],
  ];
  for (const paths of [WITH_PATHS, asText]) {
    const { queue } = profileOf(edited(BREADTH_FIRST, ...LATE, ...paths, stopAtSeven));
    assert.deepEqual([queue?.name, queue?.isMark], ["queue", true]);
  }
});

test("a program that catches everything is still ended, and one that ends has no profile", () => {
  const stubborn =
    "while True:\n    try:\n        x = sum(range(1000))\n    except BaseException:\n        pass\n";
  assert.match(profileOf(stubborn).lines[0].code, /sum/);
  assert.equal(interpreter.profile("print(1)", "", 1500).profile, undefined);
});
