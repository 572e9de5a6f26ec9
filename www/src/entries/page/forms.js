// Each puzzle's form, fetched when the puzzle is first chosen.
import { onDemand } from "../../components/on-demand.js";

/** @import { PuzzleForm } from "../../components/puzzle-form.js" */
/** @import { Definition } from "../../session/puzzle.js" */

/** @type {Map<Definition, PuzzleForm>} */
const forms = new Map();
/** @type {Map<Definition, ReturnType<typeof onDemand>>} */
const loaders = new Map();

/** @param {Definition} definition */
export async function loadForm(definition) {
  const [{ form }] = await Promise.all([definition.loadForm(), definition.words.load()]);
  forms.set(definition, form);
}

/** @param {Definition} definition one whose form has been loaded */
export const formOf = (definition) => /** @type {PuzzleForm} */ (forms.get(definition));

/** @type {(definition: Definition) => ReturnType<typeof onDemand>} */
export function withForm(definition) {
  if (forms.has(definition)) return (_, content) => content();
  const loader = loaders.get(definition) ?? onDemand(() => loadForm(definition));
  loaders.set(definition, loader);
  return loader;
}

/** @type {Map<PuzzleForm, ReturnType<typeof onDemand>>} */
const foldLoaders = new Map();

/** @type {(form: PuzzleForm) => ReturnType<typeof onDemand>} */
export function withFold(form) {
  const loader = foldLoaders.get(form) ?? onDemand(async () => form.loadMore?.());
  foldLoaders.set(form, loader);
  return loader;
}
