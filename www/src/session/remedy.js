import { runOnceWith } from "../worker/connection.js";
import { puzzleFrom } from "./fields.js";

const BUDGET_MS = 5000;

/**
 * The least value of the puzzle's `remedy` field that makes it solvable, if all below it are proven not to.
 * @type {(context: import("./parts.js").PuzzleContext, signal: AbortSignal) => Promise<number | undefined>}
 */
export async function findRemedy({ definition, kind: { remedy: name = "" }, fields, start, device }, signal) {
  const field = definition.fields[name];
  for (let value = Number(fields[name]) + 1; field?.type === "whole" && value <= field.limits[1]; value++) {
    const changed = puzzleFrom(definition, { ...fields, [name]: `${value}` });
    const { answer } = await runOnceWith(device.connect)(
      changed,
      "solve",
      [[start], 0, BUDGET_MS, false],
      signal,
    );
    if (answer.status !== "unsolvable") return answer.moves === null ? undefined : value;
  }
  return undefined;
}
