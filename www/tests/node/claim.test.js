import assert from "node:assert/strict";
import { test } from "node:test";
import { readClaim } from "../../src/views/play/claim.js";

test("a bare number is a claim, and a move or a state is not", () => {
  for (const text of ["11", " 11\n", "１１", "Answer: 11", "11 crossings.", "答案是11次渡河。", "最少 11 步"])
    assert.equal(readClaim(text), 11, text);
  for (const text of ["", "1,1", "4>1", "3 1", "1.5", "[3, 3, 0, 0, 0]"])
    assert.equal(readClaim(text), undefined, text);
});
