import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const INPUT = "*WWBB\nWWBB*\n";

export const HABITS = readFileSync(new URL("habits.txt", import.meta.url), "utf8")
  .split("\n### ")
  .slice(1)
  .map((text) => ({ name: text.slice(0, text.indexOf("\n")), source: text.replace(/.*\n/, "") }));

/** What this machine's own Python does with a program. */
export function underPython3(source) {
  const cwd = mkdtempSync(join(tmpdir(), "hopcross-"));
  writeFileSync(join(cwd, "main.py"), source);
  // Through pipes, since Node gives a child sockets, which /dev/stdin cannot open.
  const command = "set -o pipefail; cat | python3 -X utf8 main.py | cat";
  const { stdout, status } = spawnSync("bash", ["-c", command], { cwd, input: INPUT, encoding: "utf8" });
  rmSync(cwd, { recursive: true });
  return { output: stdout, hasCrashed: status !== 0 };
}
