// The graphs that the user has typed, as the Examples menu lists them.
import { clipped } from "../../../i18n/format.js";

/** @import { FormHost, Preset } from "../../../components/puzzle-form.js" */
/** @import { Fields } from "../../../session/puzzle.js" */

/** @type {WeakMap<Fields, string[]>} a large graph is not split again for each key */
const rows = new WeakMap();

/** @param {Fields} fields its edges may be lines, or the items of a list in JSON */
function rowsIn(fields) {
  const found = rows.get(fields) ?? fields.edges.split(/[\n;]|[}\]],/).filter((row) => /[^\s[\]]/.test(row));
  rows.set(fields, found);
  return found;
}

/** @type {(form: Pick<FormHost, "editor" | "requestUpdate">, t: import("../words/en.js").Words["form"]) => Preset[]} latest first. A large one follows once it has been read */
export function savedGraphs(form, t) {
  const { ownPuzzles, definition } = form.editor;
  ownPuzzles.readLarge(definition).then((hasMore) => hasMore && form.requestUpdate());
  return ownPuzzles.texts(definition).flatMap((fields) => {
    const { length, 0: first } = fields ? rowsIn(fields) : [];
    if (!fields || !first) return [];
    const ends = [fields.start, fields.goal].map((name) => clipped(name.trim() || "?")).join(" → ");
    return { fields, name: t.savedName(ends, length, clipped(first.trim())) };
  });
}
