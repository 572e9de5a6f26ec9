import { html } from "lit";
import { faultOf, runOnce } from "../../../engine/connection.js";
import { clipped } from "../../../i18n/format.js";
import { iconButton } from "../../../ui/shared/icons.js";
import { frogs } from "../index.js";
import "./cups.js";
import { formStrings } from "./strings.js";
import "./tools.js";

/** @param {number} each frogs of each colour */
const swap = (each) => ({
  start: `${"W".repeat(each)}*${"B".repeat(each)}`,
  goal: `${"B".repeat(each)}*${"W".repeat(each)}`,
});

/**
 * A pasted contest sample holds both rows.
 * @param {import("../../../page/editor.js").Editor} editor
 * @param {string} text
 */
async function fillFromSample(editor, text) {
  // A reach that came with a preset is not the reader's choice, and would spoil the sample's answer.
  const isPreset = frogsForm.presets.some(
    ({ fields }) => fields.start === editor.fields.start && fields.reach === editor.fields.reach,
  );
  const { reach } = isPreset ? frogs.example : editor.fields;
  const rows = await runOnce({ kind: "frogs", start: "*", goal: "*" }, "readRows", [text]).catch(
    (error) => void faultOf(error),
  );
  if (rows?.length !== 2 || editor.kind !== "frogs") return;
  // A stray space in one row must not cost the reader the other.
  if (rows[0].length !== rows[1].length && !/[\r\n]/.test(text)) return;
  editor.edit({ start: rows[0], goal: rows[1], reach });
}

/** @type {import("../../../page/puzzle-form.js").PuzzleForm} */
export const frogsForm = {
  presets: [
    { fields: { start: "*WWBB", goal: "WWBB*" }, name: { en: "Contest sample 1", zh: "蓝桥杯样例 1" } },
    {
      fields: swap(3),
      name: { en: "Contest sample 2", zh: "蓝桥杯样例 2" },
      note: {
        en: {
          title: "A common misprint",
          text: "Some copies of the contest statement repeat *WWBB / WWBB* as the second sample, with the answer 10. Those rows take 2 jumps. The real second sample is this one.",
        },
        zh: {
          title: "这个样例常被印错",
          text: "有些题面把样例 2 也印成了 *WWBB / WWBB*，答案却写 10。那两行其实只需 2 步，这里才是真正的样例 2。",
        },
      },
    },
    { fields: swap(7), name: { en: "The 15-cup swap", zh: "15 个杯子对调" } },
    { fields: swap(12), name: { en: "The 25-cup swap", zh: "25 个杯子对调" } },
    {
      fields: { start: "RRGG**YYPP", goal: "PPYY**GGRR" },
      name: { en: "Four colours, two empty cups", zh: "四种颜色，两个空杯" },
    },
    {
      fields: { start: "WW*BB", goal: "BB*WW", reach: "1" },
      name: { en: "No hopping: unsolvable", zh: "不许跨越：无解" },
    },
  ],
  inputs(form) {
    const { editor } = form;
    const t = formStrings[form.language];
    const onWholeText = (/** @type {string} */ text) => fillFromSample(editor, text);
    return [
      form.textField("start", t.start, { placeholder: t.placeholder, onWholeText }),
      iconButton("swap", t.swap, () => editor.edit({ start: editor.fields.goal, goal: editor.fields.start })),
      form.textField("goal", t.goal, { placeholder: t.placeholder, onWholeText }),
    ];
  },
  more: (form) =>
    html`<hop-frog-cups .session=${form.session} .editor=${form.editor}></hop-frog-cups>
      <hop-frog-tools .session=${form.session} .editor=${form.editor} .reach=${form.numberField("reach", formStrings[form.language].reach)}></hop-frog-tools>`,
  reminder({ editor, language }) {
    const { reach } = frogs.example;
    if (editor.fields.reach.trim() === reach) return undefined;
    const t = formStrings[language];
    return html`<p class="note reminder">
      ${t.otherReach(clipped(editor.fields.reach), reach)}
      <button class="quiet" @click=${() => editor.edit({ reach })}>${t.resetReach(reach)}</button>
    </p>`;
  },
  blame(fault) {
    if (fault.code === "out-of-range") return [fault.field];
    return "row" in fault ? [fault.row === 1 ? "start" : "goal"] : ["start", "goal"];
  },
};
