import css from "./fields.css?inline";

/** @type {(sizes: string, goal: string, hasTap?: boolean) => Record<string, string>} */
const puzzle = (sizes, goal, hasTap) => ({ sizes, goal, tap: hasTap ? "1" : "" });

/** @type {import("../../../components/puzzle-form.js").PuzzleForm<import("../words/en.js").Words>} */
export const form = {
  css,
  presets: ({ form: { presets } }) => [
    { fields: puzzle("8,5,3", "4,4,0"), name: presets.book },
    { fields: puzzle("3,5", "4", true), name: presets.tap },
    { fields: puzzle("4,3", "2,?", true), name: presets.textbook },
    { fields: puzzle("10,7,3", "5,5,0"), name: presets.oil },
    { fields: puzzle("12,8,5", "6,6,0"), name: presets.wine },
    { fields: puzzle("24,13,11,5", "8,8,8,0"), name: presets.four },
    { fields: puzzle("6,4", "3", true), name: presets.unsolvable },
  ],
  inputs: (form, { form: t }) => [
    form.textField("sizes", t.sizes, { placeholder: "8,5,3" }),
    form.switchField("tap", t.tap),
    form.textField("start", t.start, { placeholder: form.editor.fields.tap ? t.allEmpty : t.firstFull }),
    form.textField("goal", t.goal, { placeholder: t.goalPlaceholder }),
  ],
  blame: () => ["sizes"],
};
