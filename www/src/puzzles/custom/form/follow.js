// Whoever puts their own edges in place of another graph's is left with its start, goal and estimates.
// Those follow the new edges, and the form says so. What the user typed for the new graph is never changed.
import { exampleOf, puzzleFrom } from "../../../session/fields.js";
import { isAnother } from "../../../session/own-puzzles.js";
import { faultOf, runOnceWith } from "../../../worker/connection.js";
import { MISLEADING, ROMANIA } from "../examples.js";

/** @import { Editor } from "../../../session/editor.js" */
/** @import { Fields } from "../../../session/puzzle.js" */
/** @import { Session } from "../../../session/session.js" */

/** @typedef {{ start?: string, goal?: string, h?: string }} Followed what was put in those fields for the user */

/** @param {string} name a comma in it would make it two goals */
const asGoal = (name) => (/^\[|[,，、;；]/.test(name) ? JSON.stringify([name]) : name);

/** @type {(text: string, names: string[]) => boolean} whether it is one of them, or a list of them */
const isAmong = (text, names) =>
  names.some((name) => name === text || asGoal(name) === text) ||
  text.split(/[,，、;；]/).every((part) => names.includes(part.replace(/["[\]]/g, "").trim()));

/** @param {string} text */
const wordsOf = (text) => text.split(/[\s,:;="'(){}[\]，、；：（）]+/).filter(Boolean);

/** @type {(estimates: string, names: string[]) => boolean} in whatever form they are written */
function namesAny(estimates, names) {
  const words = new Set(wordsOf(estimates));
  return names.some((name) => wordsOf(name).every((word) => words.has(word)));
}

/** @type {(editor: Editor, edges: string) => Fields | undefined} the graph that these edges, or those typed just before, are put in place of */
function replacedBy({ memo, fields }, edges) {
  const last = /** @type {Fields | undefined} */ (memo.followed);
  const ongoing =
    last?.edges === fields.edges ? /** @type {Fields | undefined} */ (memo.replaced) : undefined;
  return isAnother(fields.edges, edges) ? fields : (ongoing ?? (fields.edges.trim() ? undefined : fields));
}

/** @param {Editor} editor */
const examplesOf = ({ definition }) => [exampleOf(definition), MISLEADING, ROMANIA];

/** @type {(editor: Editor) => Followed} those that still hold it, with the edges that they followed */
export function followedIn({ memo, fields }) {
  const { edges, ...followed } = /** @type {Fields} */ (memo.followed ?? {});
  const entries = Object.entries(followed).filter(([name, text]) => fields[name] === text);
  return edges === fields.edges ? Object.fromEntries(entries) : {};
}

/** @type {(session: Session, editor: Editor, start: string) => Promise<string[] | undefined>} as the core reads the edges, if it can */
async function namesIn(session, editor, start) {
  const puzzle = puzzleFrom(editor.definition, { ...editor.fields, start, goal: "[]", h: "", show: "" });
  try {
    return (await runOnceWith(session.device.connect)(puzzle, "describe", [])).table?.names;
  } catch (error) {
    const fault = faultOf(error);
    const nearest = fault?.code === "unknown-state" && fault.nearest;
    return nearest && nearest !== start ? namesIn(session, editor, nearest) : undefined;
  }
}

/** @type {(session: Session, editor: Editor, edges: string, how: { isPaste?: boolean, isComposing?: boolean }) => Promise<void>} */
export async function typeEdges(session, editor, edges, { isPaste = false, isComposing = false }) {
  const { memo } = editor;
  const examples = examplesOf(editor);
  const followed = followedIn(editor);
  const replaced = replacedBy(editor, edges);
  memo.replaced = replaced;
  const estimates = followed.h === "" ? memo.clearedEstimates : editor.fields.h;
  const lines = examples.find(({ h }) => h === estimates)?.edges.split("\n") ?? [];
  const kept = lines.filter((line) => edges.includes(line)).length;
  /** @type {Fields} */
  const changes = { edges };
  if (kept < lines.length / 2) [followed.h, changes.h, memo.clearedEstimates] = ["", "", estimates];
  // The example's edges were only cut, and are back.
  else if (followed.h === "" && kept > 0 && kept === lines.length) {
    changes.h = `${estimates}`;
    delete followed.h;
  }
  // A graph that is typed from nothing ends at its newest name. One that was pasted is finished, and its ends stay.
  memo.isGrowing = !isPaste && (!edges.includes("\n") || memo.isGrowing);
  memo.followed = { ...followed, edges };
  editor.type(changes, isComposing);

  const typed = editor.fields;
  /** @param {string} name */
  const isExample = (name) => examples.some((example) => example[name] === typed[name]);
  /** @param {string} name */
  const isLeftOver = (name) => Boolean(typed[name]) && typed[name] === replaced?.[name] && !isExample(name);
  const loose = /** @type {const} */ (["start", "goal"]).filter(
    (name) => name in followed || !typed[name] || isExample(name) || isLeftOver(name),
  );
  const mayFollow = (loose.length > 0 || isLeftOver("h")) && !isComposing;
  const names = mayFollow && (await namesIn(session, editor, typed.start || "S"));
  if (!names || editor.fields !== typed) return;
  /** @type {(name: "start" | "goal", otherwise: string) => string} the last graph's, or S and G, where the edges have them */
  const choose = (name, otherwise) =>
    [replaced?.[name], examples[0][name]].find((text) => text && isAmong(text, names)) ?? otherwise;
  const guesses = {
    start: choose("start", names[0]),
    goal: choose("goal", asGoal(names[names.length - 1])),
    h: "",
  };
  /** @type {(keyof Followed)[]} */
  const changed = loose.filter(
    (name) =>
      guesses[name] !== typed[name] && (!isAmong(typed[name], names) || (name in followed && memo.isGrowing)),
  );
  if (isLeftOver("h") && !namesAny(typed.h, names)) {
    changed.push("h");
    memo.clearedEstimates = undefined;
  }
  for (const name of changed) followed[name] = guesses[name];
  memo.followed = { ...followed, edges };
  if (!memo.isGrowing) memo.replaced = undefined;
  if (changed.length) editor.type(followed, false, changed.some(isLeftOver) ? replaced : undefined);
}
