// Strings are fetched for each language that is in use, and for each part that is.
/** @import { Lang } from "../types.js" */

/** @type {Set<Lang>} */
const languages = new Set();
/** @type {Set<Translations<unknown>>} */
const parts = new Set();

/**
 * Adds to a set. A new item whose loading fails is taken out again, or every later load would fail with it.
 * @type {<T>(inUse: Set<T>, item: T, loads: Promise<unknown>[]) => Promise<void>}
 */
async function addUnlessFailed(inUse, item, loads) {
  const isNew = !inUse.has(item);
  inUse.add(item);
  await Promise.all(loads).catch((error) => {
    if (isNew) inUse.delete(item);
    throw error;
  });
  // An overlapping load may have failed and taken it out.
  inUse.add(item);
}

/**
 * One part's strings in every language.
 * @template T
 */
export class Translations {
  /** @type {Partial<Record<Lang, T>>} */
  #loaded = {};
  #loaders;

  /** @param {Record<Lang, () => Promise<{ default: T }>>} loaders */
  constructor(loaders) {
    this.#loaders = loaders;
  }

  /** From now on this part is loaded in every language that is. */
  load() {
    const loads = [...languages].map((language) => this.fetch(language));
    return addUnlessFailed(parts, this, loads);
  }

  /** @param {Lang} language */
  async fetch(language) {
    this.#loaded[language] ??= (await this.#loaders[language]()).default;
    return this.in(language);
  }

  /** @param {Lang} language */
  has(language) {
    return language in this.#loaded;
  }

  /** @param {Lang} language one that has been loaded */
  in(language) {
    return /** @type {T} */ (this.#loaded[language]);
  }
}

/**
 * From now on every part is loaded in this language too.
 * @param {Lang} language
 */
export function loadLanguage(language) {
  const loads = [...parts].map((part) => part.fetch(language));
  return addUnlessFailed(languages, language, loads);
}
