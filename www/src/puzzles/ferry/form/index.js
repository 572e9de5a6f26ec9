import { html } from "lit";
import { guard } from "lit/directives/guard.js";
import { fromField, fromReminder } from "../../../components/from-field.js";
import { lookOf } from "../cast.js";
import { portraitOf } from "../scene/thumbnail.js";
import css from "./fields.css?inline";

/** @type {import("../../../components/puzzle-form.js").PuzzleForm<import("../words/en.js").Words>} */
export const form = {
  css,
  presets: (words) =>
    Object.entries(words.form.presets).map(([story, name]) => ({ fields: { story }, name })),
  inputs(form, words) {
    const { puzzle } = form.session;
    const names =
      puzzle?.kind === "ferry" && !(puzzle.story && form.editor.fields.passengers)
        ? /** @type {string[]} */ (puzzle.passengers)
        : [];
    return [
      html`<div class="cast">${guard([names], () => names.map(lookOf).map(portraitOf))}</div>`,
      form.numberField("boat", words.form.boat),
    ];
  },
  loadMore: () => import("./editor.js"),
  more: (form, words) =>
    html`<hop-ferry-editor .session=${form.session} .editor=${form.editor} .rulesField=${form.textField("rules", words.form.rulesText)}></hop-ferry-editor>
      ${fromField(form)}`,
  moreLabel: (words) => words.form.edit,
  reminder: fromReminder,
  blame: () => ["from"],
};
