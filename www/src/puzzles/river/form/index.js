import { html } from "lit";
import { fieldOf } from "../../../ui/shared/controls.js";
import "./map.js";
import { formStrings } from "./strings.js";

/** @type {Record<string, [number, number]>} */
const LIMITS = { monks: [0, 1000], monsters: [0, 1000], boat: [1, 20] };

/** @type {(monks: number, monsters: number, boat: number) => Record<string, string>} */
const party = (monks, monsters, boat) => ({ monks: `${monks}`, monsters: `${monsters}`, boat: `${boat}` });

/** @type {import("../../../page/puzzle-form.js").PuzzleForm} */
export const riverForm = {
  presets: [
    { fields: party(3, 3, 2), name: { en: "The book’s puzzle", zh: "书中的原题" } },
    { fields: party(4, 4, 2), name: { en: "Four of each: unsolvable", zh: "各四个：无解" } },
    { fields: party(3, 3, 3), name: { en: "A boat for three", zh: "三人船" } },
    { fields: party(5, 5, 3), name: { en: "Five of each, boat for three", zh: "各五个，三人船" } },
    { fields: party(30, 20, 3), name: { en: "A crowd of fifty", zh: "五十人的大队伍" } },
  ],
  inputs: (form) =>
    /** @type {const} */ (["monks", "monsters", "boat"]).map((name) =>
      form.numberField(name, formStrings[form.language][name], LIMITS[name]),
    ),
  more: ({ session, editor, language }) =>
    html`<label class="switch">
        <input
          type="checkbox"
          .checked=${Boolean(editor.fields["banks-only"])}
          @change=${(/** @type {Event} */ event) => editor.replace({ "banks-only": fieldOf(event).checked ? "1" : "" })}
        />
        ${formStrings[language].banksOnly}
      </label>
      <hop-river-map .session=${session} .editor=${editor}></hop-river-map>`,
  blame: (fault) => (fault.code === "out-of-range" ? [fault.field] : ["monks", "monsters"]),
};
