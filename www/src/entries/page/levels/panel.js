import { html } from "lit";
import { range } from "../../../canvas/maths.js";
import { FormPanel } from "../../../components/form-panel.js";
import { icon } from "../../../components/icons.js";
import { exampleOf } from "../../../session/fields.js";
import css from "./levels.css?inline";
import { MOST_STARS, starsFor } from "./progress.js";
import { levelStrings } from "./strings/index.js";

/** @import { Definition, Level } from "../../../session/puzzle.js" */

/** @type {Map<Definition, Level[]>} */
const loaded = new Map();

/** @param {Definition} definition */
export async function loadLevels(definition) {
  const [{ levels }] = await Promise.all([definition.loadLevels(), levelStrings.load()]);
  const example = exampleOf(definition);
  loaded.set(
    definition,
    levels.map((level) => ({ ...level, fields: { ...example, ...level.fields } })),
  );
}

/** A panel about the levels of the form's puzzle. */
export class LevelPanel extends FormPanel {
  static css = css;

  /** It hears of a switch to another puzzle before that one's levels have come. */
  shouldUpdate() {
    return loaded.has(this.editor.definition);
  }

  get strings() {
    return levelStrings.in(this.language);
  }

  get levels() {
    return loaded.get(this.editor.definition) ?? [];
  }

  /** The index of the puzzle on show, or -1. A link needs no more than the puzzle to open a level. */
  get current() {
    const shown = JSON.stringify(this.session.parts?.context.fields);
    return this.levels.findIndex(({ fields }) => JSON.stringify(fields) === shown);
  }

  /** @param {Level} level */
  keyOf({ id }) {
    return `${this.editor.definition.name}/${id}`;
  }

  /** @param {Level} level */
  savedStars(level) {
    const count = starsFor(this.keyOf(level));
    const stars = range(MOST_STARS).map(
      (at) => html`<span class=${at < count ? "earned" : ""}>${icon("star")}</span>`,
    );
    return html`<span class="saved-stars" role="img" aria-label=${this.strings.stars(count)}>${stars}</span>`;
  }

  /** @param {Level} level */
  open({ fields }) {
    const { editor, session } = this;
    editor.visit(
      { definition: editor.definition, fields, view: "play", challenge: true, notation: session.notation },
      [],
    );
  }
}
