import { en } from "./en.js";
import { zh } from "./zh.js";

/** @import { Lang } from "../types.js" */

export const strings = { en, zh };

/** What HTML's `lang` attribute should say. */
export const LANGUAGE_TAGS = { en: "en", zh: "zh-CN" };

/**
 * The first language that we have among those wished for, such as "zh-TW" or "en_GB".
 * @param {readonly (string | null | undefined)[]} wishes
 * @returns {Lang | undefined}
 */
export function chooseLanguage(wishes) {
  const codes = wishes.map((wish) => wish?.trim().toLowerCase().split(/[-_]/)[0]);
  return /** @type {Lang | undefined} */ (codes.find((code) => code && Object.hasOwn(strings, code)));
}
