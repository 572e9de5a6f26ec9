import { html } from "lit";
import { fieldsOf } from "../../../session/fields.js";
import { faultOf } from "../../../worker/connection.js";
import { runOnce } from "../../../worker/shared.js";
import { readBoard, writeBoard } from "../notation.js";
import { ANY_TILES, boardIn, inOrder, shuffled } from "./boards.js";
import css from "./fields.css?inline";

/** @import { Editor } from "../../../session/editor.js" */

/** @type {(start: string, goal?: string) => Record<string, string>} */
const boards = (start, goal = "") => ({ start, goal });

/**
 * A field drops a grid's line breaks, and a contest sample holds both boards. One board pasted as the
 * start is a whole puzzle too, so the last puzzle's goal goes.
 * @type {(editor: Editor, name: string, text: string, before: import("../../../session/puzzle.js").Fields, isPaste: boolean) => Promise<void>}
 */
async function fillFromText(editor, name, text, before, isPaste) {
  const typed = editor.fields;
  // What the user last put in the goal's field, as opposed to what came with a puzzle.
  const { memo } = editor;
  const keptGoal = typed.goal === memo.ownGoal ? typed.goal : "";
  if (name === "goal") memo.ownGoal = typed.goal;
  const both = await runOnce(ANY_TILES, "puzzleIn", [text]).catch((error) => void faultOf(error));
  const board = both || !isPaste ? undefined : await boardIn(text);
  if (editor.fields !== typed) return;
  if (both) return editor.replace(fieldsOf(editor.definition, both), before);
  if (!board) return;
  const tidy = text.trim().includes("\n") ? writeBoard(board) : text.trim();
  if (name === "goal") memo.ownGoal = tidy;
  const isCleared = name === "start" && typed.goal !== keptGoal;
  editor.replace({ goal: keptGoal, [name]: tidy }, before, isCleared ? [{ code: "goal-cleared" }] : []);
}

/** @param {import("../../../components/puzzle-form.js").FormHost} form */
async function shuffle({ editor, session }) {
  const typed = editor.fields;
  const shown =
    session.puzzle?.kind === "tiles" ? session.puzzle.start : editor.definition.fields.start.example;
  const [start, goal] = await Promise.all([typed.start, typed.goal].map(boardIn));
  const { rows, columns } = start ?? goal ?? readBoard(shown);
  const isGoalKept = goal?.rows === rows && goal.columns === columns;
  const board = await shuffled(isGoalKept ? goal : inOrder(rows, columns));
  if (board && editor.fields === typed)
    editor.replace({ start: writeBoard(board), goal: isGoalKept ? typed.goal : "" });
}

/** @type {import("../../../components/puzzle-form.js").PuzzleForm<import("../words/en.js").Words>} */
export const form = {
  css,
  presets: ({ form: { presets } }) => [
    { fields: boards("0,1,3/4,2,8/7,6,5"), name: presets.easy },
    { fields: boards("2,8,3/1,6,4/7,0,5", "1,2,3/8,0,4/7,6,5"), name: presets.nilsson },
    { fields: boards("1,2,3/4,5,6/7,8,0", "1,2,3/0,4,6/7,5,8"), name: presets.first },
    { fields: boards("1,3,5/2,4,6/7,8,0", "4,6,7/5,8,1/2,3,0"), name: presets.second },
    { fields: boards("8,6,7/2,5,4/3,0,1"), name: presets.hardest },
    { fields: boards("11,15,1,7/13,6,14,3/4,9,12,2/5,8,0,10"), name: presets.fifteen },
    { fields: boards("1,2,3,4/5,6,7,8/9,10,11,12/13,15,14,0"), name: presets.loyd },
  ],
  inputs(form, { form: t }) {
    /** @type {(name: "start" | "goal", placeholder: string) => unknown} */
    const field = (name, placeholder) =>
      form.textField(name, t[name], {
        placeholder,
        onWholeText: fillFromText.bind(undefined, form.editor, name),
      });
    return [field("start", t.placeholder), field("goal", t.inOrder)];
  },
  random: shuffle,
  loadMore: () => import("./arranger.js"),
  more: (form) =>
    html`<hop-tile-arranger .session=${form.session} .editor=${form.editor}></hop-tile-arranger>`,
  moreLabel: (words) => words.form.arrange,
  blame: () => ["goal"],
};
