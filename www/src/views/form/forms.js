// Each puzzle's form and its fold, each fetched when it is first shown.
import { onDemandEach } from "../../components/on-demand.js";

/** @import { PuzzleForm } from "../../components/puzzle-form.js" */
/** @import { Definition } from "../../session/puzzle.js" */

/** @type {Map<Definition, PuzzleForm>} */
const forms = new Map();
const loaderFor = onDemandEach();

/** @param {Definition} definition */
export async function loadForm(definition) {
  const [{ form }] = await Promise.all([definition.loadForm(), definition.words.load()]);
  forms.set(definition, form);
}

/** @param {Definition} definition one whose form has been loaded */
export const formOf = (definition) => /** @type {PuzzleForm} */ (forms.get(definition));

/** @type {(definition: Definition) => ReturnType<typeof loaderFor>} */
export const withForm = (definition) =>
  forms.has(definition) ? (_, content) => content() : loaderFor(definition, () => loadForm(definition));

/** @param {PuzzleForm} form */
export const withFold = (form) => loaderFor(form, async () => form.loadMore?.());
