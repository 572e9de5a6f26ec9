import { html } from "lit";
import { fromField, fromReminder } from "../../../components/from-field.js";
import css from "./fields.css?inline";

/** @type {(monks: number, monsters: number, boat: number) => Record<string, string>} */
const party = (monks, monsters, boat) => ({ monks: `${monks}`, monsters: `${monsters}`, boat: `${boat}` });

/** @type {import("../../../components/puzzle-form.js").PuzzleForm<import("../words/en.js").Words>} */
export const form = {
  css,
  presets: ({ form: { presets } }) => [
    { fields: party(3, 3, 2), name: presets.book },
    { fields: party(4, 4, 2), name: presets.unsolvable },
    { fields: party(3, 3, 3), name: presets.three },
    { fields: party(5, 5, 3), name: presets.five },
    { fields: party(30, 20, 3), name: presets.crowd },
  ],
  inputs: (form, words) =>
    /** @type {const} */ (["monks", "monsters", "boat"]).map((name) =>
      form.numberField(name, words.form[name]),
    ),
  loadMore: () => import("./map.js"),
  more: (form, words) =>
    html`${form.switchField("banks-only", words.form.banksOnly)} ${fromField(form)}
      <hop-river-map .session=${form.session} .editor=${form.editor}></hop-river-map>`,
  reminder: fromReminder,
  blame: ({ code }, { from }) =>
    from.trim() && code !== "nobody-to-carry" ? ["from"] : ["monks", "monsters"],
};
