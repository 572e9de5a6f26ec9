import assert from "node:assert/strict";
import { test } from "node:test";
import { tidyPasted } from "../../src/views/code/editor/paste.js";

const CLEAN = 'def f():\n    # 空　杯\n    return "*"\n\nprint(f())\n';

test("code from a blog or a chat is pasted as its author typed it", () => {
  for (const pasted of [
    CLEAN,
    CLEAN.replaceAll("\n", "\r\n"),
    CLEAN.replaceAll(" ", "\u00a0"),
    CLEAN.replaceAll("    ", "\u3000\u3000"),
    `\ufeff${CLEAN.replace("f()", "f\u200b()")}`,
    `\`\`\`python\n${CLEAN}\`\`\`\n`,
    CLEAN.replace(/^(?=.)/gm, "  "),
    `${CLEAN}————————————————\n版权声明：本文为博主原创文章\n原文链接：https://example.org`,
  ])
    assert.equal(tidyPasted(pasted, true), CLEAN, JSON.stringify(pasted));
});

test("lines pasted into other code keep their indentation", () => {
  assert.equal(tidyPasted("    a\n    b", false), "    a\n    b");
});
