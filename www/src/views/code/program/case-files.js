import { strToU8, zipSync } from "fflate";
import { runOnce } from "../../../worker/shared.js";
import { saveFile } from "../disk-files.js";

/** @import { Puzzle } from "../../../types.js" */

/**
 * Saves the cases as a zip of the files that `hopcross cases` writes.
 * @type {(kind: Puzzle["kind"], seed: number, work: import("../../../session/code/task.js").Work) => Promise<void>}
 */
export async function saveTestFiles(kind, seed, { signal }) {
  const cases = await runOnce(/** @type {Puzzle} */ ({ kind }), "cases", [seed], signal);
  const files = cases.flatMap(({ input, moves }, index) => [
    [`${index + 1}.in`, strToU8(input)],
    [`${index + 1}.out`, strToU8(`${moves ?? -1}\n`)],
  ]);
  const zip = /** @type {Uint8Array<ArrayBuffer>} */ (zipSync(Object.fromEntries(files), { level: 0 }));
  saveFile(`${kind}-tests-${seed}.zip`, zip, "application/zip");
}
