import { html } from "lit";
import { faultOf, runOnce } from "../../../engine/connection.js";
import { clipped } from "../../../i18n/format.js";
import { iconButton } from "../../../ui/shared/icons.js";
import { frogs } from "../index.js";
import "./cups.js";
import { ANY_FROGS } from "./rows.js";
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
 * @param {import("../../../session/link.js").Fields} before what Undo should bring back
 */
async function fillFromSample(editor, text, before) {
  const typed = editor.fields;
  // A reach that came with a preset is not the reader's choice, and would spoil the sample's answer.
  const isPreset = frogsForm.presets.some(
    ({ fields }) => fields.start === before.start && fields.reach === before.reach,
  );
  const { reach } = isPreset ? frogs.example : typed;
  const rows = await runOnce(ANY_FROGS, "findBothRows", [text]).catch((error) => void faultOf(error));
  if (rows && editor.fields === typed) editor.replace({ start: rows[0], goal: rows[1], reach }, before);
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
    const onWholeText = fillFromSample.bind(undefined, editor);
    return [
      form.textField("start", t.start, { placeholder: t.placeholder, onWholeText }),
      iconButton("swap", t.swap, () =>
        editor.replace({ start: editor.fields.goal, goal: editor.fields.start }),
      ),
      form.textField("goal", t.goal, { placeholder: t.placeholder, onWholeText }),
    ];
  },
  more: (form) =>
    html`<hop-frog-cups .session=${form.session} .editor=${form.editor}></hop-frog-cups>
      <hop-frog-tools .session=${form.session} .editor=${form.editor} .reach=${form.numberField("reach", formStrings[form.language].reach, [1, 5])}></hop-frog-tools>`,
  reminder({ editor, language }) {
    const { reach } = frogs.example;
    if (editor.fields.reach.trim() === reach) return undefined;
    const t = formStrings[language];
    return html`<p class="note reminder">
      ${t.otherReach(clipped(editor.fields.reach), reach)}
      <button class="quiet" @click=${() => editor.replace({ reach })}>${t.resetReach(reach)}</button>
    </p>`;
  },
  blame(fault) {
    if (fault.code === "out-of-range") return [fault.field];
    return "row" in fault ? [fault.row === 1 ? "start" : "goal"] : ["start", "goal"];
  },
  locate(fault, fields) {
    if (fault.code !== "unknown-symbol") return undefined;
    const name = fault.row === 2 && fields.goal.trim() ? "goal" : "start";
    // Spaces and labels can only put it later in the text than its cup is in the row.
    const typo = [...fields[name].matchAll(/./gu)]
      .slice(fault.cup - 1)
      .find(([typed]) => typed === fault.symbol || typed.normalize("NFKC") === fault.symbol);
    return typo && { name, start: typo.index, end: typo.index + typo[0].length };
  },
};
