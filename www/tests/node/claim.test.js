import assert from "node:assert/strict";
import { test } from "node:test";
import { judgeClaim, readClaim } from "../../src/ui/play/claim.js";

test("a bare number is a claim, and a move or a state is not", () => {
  for (const text of ["11", " 11\n", "１１", "Answer: 11", "11 crossings.", "答案是11次渡河。", "最少 11 步"])
    assert.equal(readClaim(text), 11, text);
  for (const text of ["", "1,1", "4>1", "3 1", "1.5", "[3, 3, 0, 0, 0]"])
    assert.equal(readClaim(text), undefined, text);
});

test("a claim is called right or wrong only with proof", () => {
  const judge = (answer) => [-1, 95, 96, 102, 103].map((claim) => judgeClaim(claim, answer)).join(" ");
  assert.equal(judge({ status: "solved", moves: 96, lowerBound: 96 }), "wrong wrong right wrong wrong");
  assert.equal(
    judge({ status: "unsolvable", moves: null, lowerBound: null }),
    "right wrong wrong wrong wrong",
  );
  assert.equal(judge({ status: "bounded", moves: 102, lowerBound: 96 }), "wrong wrong open open wrong");
  assert.equal(judge({ status: "bounded", moves: null, lowerBound: 96 }), "open wrong open open open");
});
