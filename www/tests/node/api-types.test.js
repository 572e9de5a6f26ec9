// The shipped types, checked as a TypeScript user's compiler would check them.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import test from "node:test";
import { fileURLToPath } from "node:url";

const inWww = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

const PROGRAM = `
import init, { Search, Solutions, Solver, solve, step } from ${JSON.stringify(inWww("dist/solver.js"))};
import type { Answer, Puzzle, SearchEvent } from ${JSON.stringify(inWww("dist/solver.js"))};
await init();
const river: Puzzle = { kind: "river", boat: 3 };
const answer: Answer = solve(river, { timeMs: 100 });
const moves: number | null = new Solver(river).best().moves;
const made = step(river, answer.path[0], "1,1");
const next: string = made.ok ? made.state : made.reason.code;
const path: string[] | null | undefined = new Solutions(river, "loop-free").get(1n);
const events: SearchEvent[] = new Search(river, "astar", { estimate: "strong" }).step();
// @ts-expect-error
solve({ kind: "frogs", start: "*W" });
// @ts-expect-error
new Search(river, "dijkstra");
`;

test("the types accept right calls and refuse wrong ones", (t) => {
  const folder = mkdtempSync(join(tmpdir(), "hopcross-types-"));
  t.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "user.mts"), PROGRAM);
  const options = ["--strict", "--noEmit", "--module", "nodenext", "--target", "es2022", "user.mts"];
  const tsc = spawnSync(process.execPath, [inWww("node_modules/typescript/bin/tsc"), ...options], {
    cwd: folder,
    encoding: "utf8",
  });
  assert.equal(tsc.status, 0, tsc.stdout + tsc.stderr);
});
