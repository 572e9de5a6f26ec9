// Each puzzle's form, its fold and its levels, each fetched when it is first shown.
import { onDemand } from "../../components/on-demand.js";

/** @import { PuzzleForm } from "../../components/puzzle-form.js" */
/** @import { Definition } from "../../session/puzzle.js" */

/** @type {Map<Definition, PuzzleForm>} */
const forms = new Map();
/** @type {Map<object, ReturnType<typeof onDemand>>} */
const loaders = new Map();

/** @param {Definition} definition */
export async function loadForm(definition) {
  const [{ form }] = await Promise.all([definition.loadForm(), definition.words.load()]);
  forms.set(definition, form);
}

/** @param {Definition} definition one whose form has been loaded */
export const formOf = (definition) => /** @type {PuzzleForm} */ (forms.get(definition));

/** @type {(key: object, load: () => Promise<unknown>) => ReturnType<typeof onDemand>} */
function loaderFor(key, load) {
  const loader = loaders.get(key) ?? onDemand(load);
  loaders.set(key, loader);
  return loader;
}

/** @type {(definition: Definition) => ReturnType<typeof onDemand>} */
export const withForm = (definition) =>
  forms.has(definition) ? (_, content) => content() : loaderFor(definition, () => loadForm(definition));

/** @param {PuzzleForm} form */
export const withFold = (form) => loaderFor(form, async () => form.loadMore?.());

/** @param {Definition} definition */
export const withLevels = (definition) =>
  loaderFor(definition.loadLevels, async () => (await import("./levels/index.js")).loadLevels(definition));
