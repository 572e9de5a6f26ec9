import { html } from "lit";
import { iconButton } from "../../../components/icons.js";
import { clipped } from "../../../i18n/format.js";
import { exampleOf, fieldsOf } from "../../../session/fields.js";
import { faultOf } from "../../../worker/connection.js";
import { runOnce } from "../../../worker/shared.js";
import { ANY_FROGS } from "./any-frogs.js";
import css from "./fields.css?inline";
import { randomRows } from "./random.js";

const FIRST_SAMPLE = { start: "*WWBB", goal: "WWBB*" };

/** @param {number} each frogs of each colour */
const swap = (each) => ({
  start: `${"W".repeat(each)}*${"B".repeat(each)}`,
  goal: `${"B".repeat(each)}*${"W".repeat(each)}`,
});

const CLASSIC = { ...swap(3), reach: "2", "one-way": "1" };

/**
 * A contest sample holds both rows. Pasted, it is a whole puzzle, with the usual rules unless it sets others.
 * @param {import("../../../session/editor.js").Editor} editor
 * @param {string} text
 * @param {import("../../../session/puzzle.js").Fields} before what Undo should bring back
 * @param {boolean} isPaste
 */
async function fillFromSample(editor, text, before, isPaste) {
  const { fields: typed, definition } = editor;
  const puzzle = await runOnce(ANY_FROGS, "puzzleIn", [text]).catch((error) => void faultOf(error));
  if (!puzzle || editor.fields !== typed) return;
  const stated = Object.entries(fieldsOf(definition, puzzle)).filter(([name, text]) =>
    name === "one-way" ? "oneWay" in puzzle : text,
  );
  editor.replace({ ...(isPaste && exampleOf(definition)), ...Object.fromEntries(stated) }, before);
}

/** @type {import("../../../components/puzzle-form.js").PuzzleForm<import("../words/en.js").Words>} */
export const form = {
  css,
  presets: ({ form: { presets } }) => [
    { fields: FIRST_SAMPLE, name: presets.first },
    { fields: swap(3), name: presets.second },
    { fields: swap(7), name: presets.fifteen },
    { fields: swap(12), name: presets.large },
    { fields: CLASSIC, name: presets.oneWay },
    { fields: { start: "RRGG**YYPP", goal: "PPYY**GGRR" }, name: presets.colours },
    { fields: { ...swap(2), reach: "1" }, name: presets.unsolvable },
  ],
  inputs(form, { form: t }) {
    const { editor } = form;
    const onWholeText = fillFromSample.bind(undefined, editor);
    return [
      form.textField("start", t.start, { placeholder: t.placeholder, onWholeText }),
      iconButton("swap", t.swap, () =>
        editor.replace({ start: editor.fields.goal, goal: editor.fields.start }),
      ),
      form.textField("goal", t.goal, { placeholder: t.placeholder, onWholeText }),
      html`<p class="key soft">${t.key}</p>`,
    ];
  },
  async random({ editor, session }) {
    const typed = editor.fields;
    await editor.caughtUp();
    if (editor.fields !== typed) return;
    const { definition, start = "" } = session.parts?.context ?? {};
    const row = definition === editor.definition ? start : editor.definition.fields.start.example;
    editor.replace(randomRows(Math.max(3, row.length)));
  },
  noteOn: ({ start, goal, reach, "one-way": oneWay }, words) =>
    start === FIRST_SAMPLE.start && goal === FIRST_SAMPLE.goal && reach === "3" && !oneWay
      ? words.form.misprint
      : undefined,
  loadMore: () => Promise.all([import("./cups.js"), import("./tools.js")]),
  more: (form, words) =>
    html`${form.switchField("one-way", words.form.oneWay)}
      <hop-frog-cups .session=${form.session} .editor=${form.editor}></hop-frog-cups>
      <hop-frog-tools .session=${form.session} .editor=${form.editor} .reach=${form.numberField("reach", words.form.reach)}></hop-frog-tools>`,
  reminder({ editor }, { form: t }) {
    const reach = editor.definition.fields.reach.example;
    if (editor.fields["one-way"])
      return html`<p class="note reminder">
        <button class="quiet" @click=${() => editor.replace({ reach, "one-way": "" })}>${t.resetRules}</button>
      </p>`;
    if (editor.fields.reach.trim() === reach) return undefined;
    return html`<p class="note reminder">
      ${t.otherReach(clipped(editor.fields.reach), reach)}
      <button class="quiet" @click=${() => editor.replace({ reach })}>${t.resetReach(reach)}</button>
    </p>`;
  },
  blame: (fault) => ("row" in fault ? [fault.row === 1 ? "start" : "goal"] : ["start", "goal"]),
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
